import { ownAddresses } from '../discovery/address.ts';
import { type Advertisement, advertise } from '../discovery/advertise.ts';
import type { Cancel, Endpoint, Link } from '../protocol/api.ts';
import { createEndpoint } from '../protocol/endpoint.ts';
import { RateLimit } from '../protocol/rate-limit.ts';
import { ChatLog } from './chat-log.ts';
import type { Connection } from './connection.ts';
import { Door } from './door.ts';
import { asResumed, type HostedRoom, type HostRoomOptions } from './hosting.ts';
import { newId } from './ids.ts';
import { MAX_MEMBERS, RESULT_DELIVERY_MS, SILENT_MEMBER_MS } from './limits.ts';
import { listingOf } from './listing.ts';
import type { GuestMessage, HostInRequest, HostMessage, Member, Request, RoomChange, RoomState } from './messages.ts';
import { type HostCommand, Room } from './room.ts';
import { isSeatHeld, mayStart, openSeat, reseat } from './seating.ts';
import { applyChange, HOST_ID, isInPlay, memberById, nextRound, phaseOf, seated, uniqueName } from './state.ts';
import type { Dismissal, RoomRefusal, RoomView } from './view.ts';
import { type Visitor, Visitors } from './visitors.ts';

/** A dialler repeats its hello many times a second; the host need hear of a mismatch only now and then. */
const MISMATCH_NOTICES_PER_SECOND = 0.1;
const ANNOUNCE_EVERY_MS = 200;

/** The member whose copy of the room is the true one. It lets people in and puts all changes in order. */
export class HostRoom extends Room {
  state: RoomState;
  readonly secret: Uint8Array;
  private readonly options: HostRoomOptions;
  private readonly visitors: Visitors;
  private readonly door: Door;
  private readonly connections = new Map<number, Connection>();
  /** Whoever comes from where someone was removed must knock, since a new key costs nothing. */
  private readonly suspectHosts = new Set<string>();
  private readonly chat = new ChatLog();
  private endpoint: Endpoint | null = null;
  private advertiser: Advertisement | null = null;
  private cancelAnnouncing: Cancel | null = null;
  private seatOnOffer = false;
  private roundEndedAt = Number.NEGATIVE_INFINITY;
  private closed = false;

  constructor(options: HostRoomOptions) {
    super(options.network.clock);
    this.options = options;
    this.state = options.room.state;
    this.secret = options.room.secret;
    const ids = [...this.state.members, ...options.room.keys].map(({ id }) => id);
    this.visitors = new Visitors(options.room.keys, Math.max(...ids));
    this.door = new Door(this.clock, options.game, {
      judge: (link, request) => this.judge(link, request),
      enter: (connection, request) => this.enter(connection, request),
      knocksChanged: (knock) => {
        if (knock) this.notify({ event: 'knock', ...knock });
        this.tell((listener) => listener.changed?.());
      },
    });
  }

  open(): void {
    const { network, socket, game, details } = this.options;
    const mismatches = new RateLimit(MISMATCH_NOTICES_PER_SECOND, 1);
    this.endpoint = createEndpoint({
      socket,
      clock: this.clock,
      secret: this.secret,
      onLink: (link) => this.door.receive(link),
      onVersionMismatch: ({ ours, theirs, address }) => {
        if (mismatches.take(this.clock.now())) this.notify({ event: 'mismatch', ours, theirs, address: address.host });
      },
    });
    this.advertiser = advertise(network, socket, () => listingOf(this.state, game, details, this.seatOnOffer));
    this.notify({ event: 'hosting', room: this.state.name, port: socket.port, addresses: ownAddresses(network) });
    this.dropDeparted();
  }

  /** Tells the player on that machine where the room is now, until they are back. */
  announceTo(host: string): void {
    if (this.closed || this.state.members.every(({ present }) => present)) return;
    this.advertiser?.announceTo(host);
    this.cancelAnnouncing = this.clock.after(ANNOUNCE_EVERY_MS, () => this.announceTo(host));
  }

  /** Lists an absent player's seat as free, for a listener that frees it on `seatWanted`. */
  offerSeat(offered: boolean): void {
    this.seatOnOffer = offered;
    this.advertiser?.changed();
  }

  get port(): number {
    return this.options.socket.port;
  }

  saved(): HostedRoom {
    const { state, secret } = this;
    // A spectator who was admitted need not knock again.
    const known = [...(state.private ? state.members : seated(state)), ...(state.round?.players ?? [])];
    return { secret, state: asResumed(state, HOST_ID), keys: this.visitors.keysOf(known.map(({ id }) => id)) };
  }

  view(): RoomView {
    const shared = this.sharedView((id) => {
      const link = this.connections.get(id)?.link;
      return link ? { ...link.stats, address: link.address } : null;
    });
    return {
      ...shared,
      status: this.closed ? 'closed' : 'open',
      closure: this.closed ? { reason: 'left' } : null,
      name: this.state.name,
      hosting: true,
      port: this.port,
      knocks: this.door.knocks(),
      link: shared.members.find(({ seat, link }) => seat !== null && link)?.link ?? null,
      hostAway: false,
    };
  }

  silence(id: number): number {
    return this.connections.get(id)?.link.silence() ?? 0;
  }

  /** Sends a message of the game's own to every member whose id is not in `except`. */
  broadcast(body: unknown, except?: ReadonlySet<number>): void {
    this.sendToAll({ type: 'game', body }, except);
  }

  sendTo(id: number, body: unknown): void {
    this.connections.get(id)?.send({ type: 'game', body });
  }

  /** For state that the next call replaces, and that is not worth repeating. */
  sendLatestTo(id: number, body: unknown): void {
    this.connections.get(id)?.link.sendLatest({ type: 'game', body });
  }

  /** May be called again if the result changes. */
  endRound(id: string, winners: readonly number[]): void {
    const { round } = this.state;
    if (round?.id !== id || (round.winners !== null && String(round.winners) === String(winners))) return;
    this.roundEndedAt = this.clock.now();
    this.change({ type: 'round', round: { ...round, winners: [...winners] } });
    this.dropDeparted();
  }

  /** Takes back a round's result. It goes on unless a player has lost their seat, or another round has begun. */
  reopenRound(id: string): void {
    const { round } = this.state;
    if (round?.id !== id || round.winners === null) return;
    this.change({ type: 'round', round: { ...round, winners: phaseOf(this.state) === 'over' ? null : [] } });
  }

  close(): Promise<void> {
    if (this.closed) return Promise.resolve();
    this.closed = true;
    this.cancelAnnouncing?.();
    this.advertiser?.stop();
    // With no last word the members wait for the host to resume. One of them may be at the door, on a new link.
    const suspended = isSeatHeld(this.state, this.options.seating, HOST_ID);
    const lastWord = suspended ? undefined : ({ type: 'dismiss', reason: 'host-left' } as const);
    this.door.close(lastWord);
    for (const connection of this.connections.values()) connection.close(lastWord);
    this.connections.clear();
    return new Promise((resolve) => (this.endpoint ? this.endpoint.close(resolve) : resolve()));
  }

  protected request(request: Request): RoomRefusal | null {
    return this.grant(HOST_ID, request);
  }

  protected rule({ type, name }: HostCommand): RoomRefusal | null {
    if (type !== 'remove') return this.door.answer(name, type === 'admit') ? null : 'nobody-knocking';
    const member = this.otherMember(name);
    if (!member) return 'no-such-member';
    if (this.hasResultAtStake(member.id)) return 'still-playing';
    this.expel(member.id, 'removed');
    return null;
  }

  /** Removing such a player would decide their game, or keep its result from them. */
  private hasResultAtStake(id: number): boolean {
    const { seating, awaitsResult } = this.options;
    if (isInPlay(this.state, id)) return !seating.dropIn;
    return this.clock.now() - this.roundEndedAt < RESULT_DELIVERY_MS && awaitsResult?.(id) === true;
  }

  private judge(link: Link, { role }: HostInRequest): 'enter' | 'knock' | Dismissal {
    const visitor = this.visitors.find(link.peerKey);
    if (visitor?.removed) return 'removed';
    if (visitor && memberById(this.state, visitor.id)) return 'enter';
    if (role === 'player' && !this.findSeat()) return 'full';
    if (this.state.members.length >= MAX_MEMBERS) return 'crowded';
    return !visitor && (this.state.private || this.suspectHosts.has(link.address.host)) ? 'knock' : 'enter';
  }

  private findSeat(): boolean {
    const found = (): boolean => openSeat(this.state, this.options.seating) !== null;
    if (!found()) this.tell((listener) => listener.seatWanted?.());
    return found();
  }

  private enter(connection: Connection, request: HostInRequest): void {
    const heard = this.chat.lastNumber;
    const key = connection.link.peerKey;
    const visitor = this.visitors.find(key) ?? this.visitors.add(key, heard, (id) => !!memberById(this.state, id));
    const { id } = visitor;
    // Lines are numbered afresh in each of the host's runs.
    const heardBefore = visitor.run === null ? 0 : request.heard;
    const restarted = visitor.run !== request.run;
    if (restarted) Object.assign(visitor, { run: request.run, lastRequest: 0 });
    this.disconnect(id, restarted ? 'replaced' : undefined);
    const member: Member = memberById(this.state, id) ?? {
      id,
      name: uniqueName(request.name, this.state.members),
      seat: request.role === 'spectator' ? null : openSeat(this.state, this.options.seating),
      ready: false,
      present: true,
    };
    this.change({ type: 'member', member: { ...member, present: true } });
    this.connections.set(id, connection);
    connection.handlers = {
      message: (message) => this.receive(visitor, connection, message),
      presence: (present) => this.setPresent(id, present),
      lost: (closed) => this.lose(id, closed),
    };
    const missed = this.chat.after(Math.max(heardBefore, visitor.cameAfter));
    connection.send({ type: 'HOST_IN_RESPONSE', you: id, room: this.state, missed, heard });
    this.tell((listener) => listener.entered?.(id));
    this.tell((listener) => listener.changed?.());
    this.startIfReady();
  }

  private receive(visitor: Visitor, connection: Connection, message: GuestMessage | null): void {
    const { id } = visitor;
    const isPlay = message?.type === 'game' && memberById(this.state, id)?.seat !== null;
    if (!isPlay && !connection.floodLimit.take(this.clock.now())) {
      if (!isSeatHeld(this.state, this.options.seating, id)) this.expel(id, 'flooding');
    } else if (message?.type === 'game') {
      this.tell((listener) => listener.game?.(message.body, id));
    } else if (message?.type === 'request') {
      const { number, request } = message;
      const repeated = number <= visitor.lastRequest;
      const allowed = repeated || connection.requestLimit.take(this.clock.now());
      visitor.lastRequest = Math.max(number, visitor.lastRequest);
      connection.send({
        type: 'done',
        number,
        refusal: repeated ? null : allowed ? this.grant(id, request) : 'too-fast',
      });
    } else if (message?.type === 'leave') {
      if (message.round !== this.state.round?.id) this.tell((listener) => listener.missedStart?.(id));
      this.lose(id, true);
    }
  }

  private grant(id: number, request: Request): RoomRefusal | null {
    const member = memberById(this.state, id);
    if (!member) return 'not-in-room';
    if (request.type === 'say') {
      if (request.text) this.say(member, request.text);
      return null;
    }
    if (request.type === 'sit' && member.seat === null) this.findSeat();
    const changed = reseat(this.state, this.options.seating, member, request.type);
    if (typeof changed === 'string') return changed;
    this.change({ type: 'member', member: changed });
    this.startIfReady();
    return null;
  }

  private say(member: Member, text: string): void {
    const line = this.chat.add(member, text);
    this.sendToAll({ type: 'chat', line });
    this.hear(line);
  }

  private startIfReady(): void {
    if (!mayStart(this.state, this.options.seating)) return;
    this.change({ type: 'round', round: nextRound(this.state, newId()) });
  }

  private setPresent(id: number, present: boolean): void {
    const member = memberById(this.state, id);
    if (member && member.present !== present) this.change({ type: 'member', member: { ...member, present } });
    this.startIfReady();
  }

  private lose(id: number, closed: boolean): void {
    const held = isSeatHeld(this.state, this.options.seating, id);
    if (closed || !held) this.disconnect(id);
    if (held) this.setPresent(id, false);
    else this.drop(id);
  }

  private dropDeparted(): void {
    for (const { id, present } of this.state.members) {
      if (!present && (!this.connections.has(id) || this.silence(id) >= SILENT_MEMBER_MS)) this.lose(id, false);
    }
  }

  private expel(id: number, reason: Dismissal): void {
    const visitor = this.visitors.withId(id);
    const address = this.connections.get(id)?.link.address;
    if (visitor) visitor.removed = true;
    if (address && reason === 'removed') this.suspectHosts.add(address.host);
    this.disconnect(id, reason);
    this.drop(id);
  }

  private disconnect(id: number, reason?: Dismissal): void {
    this.connections.get(id)?.close(reason && { type: 'dismiss', reason });
    this.connections.delete(id);
  }

  private drop(id: number): void {
    if (memberById(this.state, id)) this.change({ type: 'gone', id });
    this.startIfReady();
  }

  private change(change: RoomChange): void {
    const before = this.state;
    const after = applyChange(before, change);
    this.state = after;
    if (change.type === 'round' && change.round.id !== before.round?.id) {
      this.tell((listener) => listener.started?.(change.round));
    }
    this.sendToAll(change);
    this.advertiser?.changed();
    this.announceChange(before, after);
  }

  /** Players come first and get the early repeats, so that an audience does not slow the game. */
  private sendToAll(message: HostMessage, except?: ReadonlySet<number>): void {
    const members = this.state.members.filter(({ id }) => !except?.has(id));
    for (const { id, seat } of members) if (seat !== null) this.connections.get(id)?.send(message);
    for (const { id, seat } of members) if (seat === null) this.connections.get(id)?.send(message, 'relaxed');
  }
}
