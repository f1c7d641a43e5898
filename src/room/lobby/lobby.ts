import type { Address, Network } from '../../protocol/api.ts';
import { MAX_DATAGRAM_BYTES, PROTOCOL_VERSION } from '../../protocol/frame.ts';
import { openFirstFree, SEARCH_PORTS } from '../../protocol/ports.ts';
import { HostRateLimit, RateLimit } from '../../protocol/rate-limit.ts';
import { cleanText } from '../../protocol/text.ts';
import { Feed } from '../feed.ts';
import type { Activity, Lobby, LobbyCommand, LobbyEvent, LobbyRefusal, LobbyView, Person } from './api.ts';
import { Challenges } from './challenges.ts';
import { HOST_HEARING_RATE, LOBBY_HEARING_RATE, MAX_LINE_LENGTH, SPEAKING_RATE } from './limits.ts';
import { type Letter, Mail } from './mail.ts';
import { findPerson, labelOf, type Named, named, plainNickname } from './names.ts';
import type { Peer } from './peer.ts';
import { Presence } from './presence.ts';
import { Voice } from './voice.ts';

/** Announces this person to the LAN until it is closed. Throws a `NetworkError` when no socket can be had. */
export function openLobby(network: Network, nickname: string): Lobby {
  return new OpenLobby(network, plainNickname(nickname));
}

const activityOf = ({ state }: Pick<Voice, 'state'>): Activity => (state === 'playing' ? 'playing' : 'idle');

class OpenLobby implements Lobby {
  private readonly feed = new Feed<LobbyView, LobbyEvent>((log) => ({
    people: this.listPeople(),
    ...this.challenges.view(),
    log,
  }));
  readonly view = this.feed.view;
  readonly subscribe = this.feed.subscribe;
  readonly onEvent = this.feed.onEvent;
  private readonly emit = this.feed.emit;
  private readonly network: Network;
  private readonly you: Named;
  private readonly voice: Voice;
  private readonly mail: Mail;
  private readonly presence: Presence;
  private readonly challenges: Challenges;
  /** Everyone present, you included, under the nickname that they came in with. */
  private readonly everyone = new Map<string, Named>();
  private readonly speaking = new RateLimit(SPEAKING_RATE.perSecond, SPEAKING_RATE.burst);
  private readonly hearing = new HostRateLimit(LOBBY_HEARING_RATE, HOST_HEARING_RATE);
  private readonly otherVersions = new Set<number>();
  private closed: Promise<void> | null = null;

  constructor(network: Network, nickname: string) {
    this.network = network;
    const { clock } = network;
    const socket = openFirstFree(network, SEARCH_PORTS);
    this.mail = new Mail(socket, clock, {
      ownId: () => this.you.id,
      person: (id) => this.presence.people.get(id),
      received: (peer, letter) => this.read(peer, letter),
      strangerAt: (address) => this.presence.greet(address, MAX_DATAGRAM_BYTES),
    });
    this.voice = new Voice(clock, nickname, this.mail.key);
    this.you = named(this.voice.id, nickname);
    this.everyone.set(this.you.id, this.you);
    this.challenges = new Challenges(clock, {
      nameOf: (peer) => this.nameOf(peer),
      write: (peer, letter) => this.mail.send(peer, letter),
      emit: this.emit,
    });
    this.presence = new Presence(network, socket, this.voice, {
      joined: (peer) => {
        this.everyone.set(peer.id, named(peer.id, peer.beacon.name));
        this.emit({ event: 'joined', name: this.nameOf(peer), activity: activityOf(peer.beacon), you: false });
      },
      left: (peer) => this.personLeft(peer),
      changed: (peer) => this.emit({ event: 'activity', name: this.nameOf(peer), activity: activityOf(peer.beacon) }),
      moved: (peer) => this.mail.follow(peer),
      said: (peer, text) => {
        if (text && this.listensTo(peer)) this.emit({ event: 'chat', from: this.nameOf(peer), text });
      },
      otherVersion: (version, from) => this.reportVersion(version, from),
    });
    this.emit({ event: 'joined', name: nickname, activity: 'idle', you: true });
  }

  readonly send = (command: LobbyCommand): void => {
    const code = this.closed ? null : this.run(command);
    if (code) this.emit({ event: 'error', code });
  };

  close(): Promise<void> {
    this.closed ??= new Promise((done) => {
      this.challenges.withdraw();
      this.challenges.declineAll();
      this.presence.leave();
      this.mail.close(done);
    });
    return this.closed;
  }

  private run(command: LobbyCommand): LobbyRefusal | null {
    if (command.type === 'say') return this.speak(command.text, (text) => this.say(text));
    if (command.type === 'withdraw') return this.challenges.withdraw() ? null : 'no-challenge';
    if (command.type === 'activity') return this.setActivity(command.activity);
    if ((command.type === 'accept' || command.type === 'decline') && command.who === '') {
      return this.challenges.answer(command.type) ? null : 'no-challenge';
    }
    const person = findPerson(command.who, this.view().people);
    if (typeof person === 'string') return person;
    const peer = this.presence.people.get(person.id);
    if (!peer) return 'no-such-person';
    switch (command.type) {
      case 'whisper':
        return this.speak(command.text, (text) => this.whisper(peer, text));
      case 'challenge':
        return this.challenge(peer, command.room);
      case 'accept':
      case 'decline':
        return this.challenges.answer(command.type, peer) ? null : 'no-challenge';
      case 'mute':
      case 'unmute':
        peer.muted = command.type === 'mute';
        if (peer.muted) this.challenges.answer('decline', peer);
        this.emit({ event: peer.muted ? 'muted' : 'unmuted', name: person.name });
        return null;
    }
  }

  private speak(typed: string, deliver: (text: string) => void): LobbyRefusal | null {
    const text = cleanText(typed, MAX_LINE_LENGTH);
    if (text !== cleanText(typed, 2 * MAX_LINE_LENGTH)) return 'chat-too-long';
    if (text === '') return null;
    if (!this.speaking.take(this.network.clock.now())) return 'too-fast';
    deliver(text);
    return null;
  }

  private say(text: string): void {
    this.presence.announce(this.voice.add(text));
    this.emit({ event: 'chat', from: this.nameOf(this.you), text });
  }

  private whisper(peer: Peer, text: string): void {
    const to = this.nameOf(peer);
    const sent = this.mail.send(peer, { kind: 'whisper', text });
    const from = this.nameOf(this.you);
    this.emit(sent ? { event: 'whisper', from, to, text, yours: true } : { event: 'undelivered', to, text });
  }

  private challenge(peer: Peer, room: Extract<LobbyCommand, { type: 'challenge' }>['room']): LobbyRefusal | null {
    if (this.challenges.outgoing) return 'already-challenging';
    if (peer.beacon.state === 'playing') return 'person-playing';
    if (!this.speaking.take(this.network.clock.now())) return 'too-fast';
    const { id, port, game, details } = room;
    this.challenges.issue(peer, { kind: 'challenge', room: id, port, game, details });
    return null;
  }

  private setActivity(activity: Activity): null {
    if (activity === this.voice.state) return null;
    this.voice.state = activity;
    this.presence.announce();
    if (activity === 'playing') this.challenges.declineAll();
    this.emit();
    return null;
  }

  private read(peer: Peer, letter: Letter): void {
    if (letter.kind !== 'whisper') this.challenges.receive(peer, letter, !peer.muted && this.voice.state === 'idle');
    else if (letter.text && this.listensTo(peer)) {
      const { text } = letter;
      this.emit({ event: 'whisper', from: this.nameOf(peer), to: this.nameOf(this.you), text, yours: false });
    }
  }

  private listensTo(peer: Peer): boolean {
    const now = this.network.clock.now();
    return !peer.muted && peer.hearing.take(now) && this.hearing.take(peer.address.host, now);
  }

  private personLeft(peer: Peer): void {
    const name = this.nameOf(peer);
    this.challenges.personLeft(peer);
    this.everyone.delete(peer.id);
    for (const letter of this.mail.abandon(peer)) {
      if (letter.kind === 'whisper') this.emit({ event: 'undelivered', to: name, text: letter.text });
    }
    this.emit({ event: 'left', name });
  }

  private reportVersion(theirs: number, { host }: Address): void {
    if (this.otherVersions.has(theirs) || this.otherVersions.size >= 3) return;
    this.otherVersions.add(theirs);
    this.emit({ event: 'mismatch', ours: PROTOCOL_VERSION, theirs, address: host });
  }

  private nameOf({ id }: { readonly id: string }): string {
    return labelOf(this.everyone.get(id) ?? named(id, ''), [...this.everyone.values()]);
  }

  private listPeople(): Person[] {
    const others = [...this.presence.people.values()].map((peer) => ({
      id: peer.id,
      name: this.nameOf(peer),
      isYou: false,
      activity: activityOf(peer.beacon),
      muted: peer.muted,
    }));
    const { you, voice } = this;
    return [
      { id: you.id, name: this.nameOf(you), isYou: true, activity: activityOf(voice), muted: false },
      ...others.sort((a, b) => a.name.localeCompare(b.name)),
    ];
  }
}
