import { broadcast, isThisMachine, listen } from '../../discovery/broadcast.ts';
import { sameAddress } from '../../protocol/address.ts';
import type { Address, Cancel, Mdns, Network, Socket } from '../../protocol/api.ts';
import { AMPLIFICATION_LIMIT, type Frame, FrameType, PROTOCOL_VERSION } from '../../protocol/frame.ts';
import { SEARCH_PORTS } from '../../protocol/ports.ts';
import { HostRateLimit } from '../../protocol/rate-limit.ts';
import { RecentMap } from '../../protocol/recent-map.ts';
import { Alarm, repeat } from '../../protocol/timers.ts';
import { type Beacon, type Extras, isAuthentic, readBeacon } from './beacon.ts';
import { MAX_PEOPLE, MAX_PEOPLE_PER_HOST } from './limits.ts';
import { Peer } from './peer.ts';
import type { Voice } from './voice.ts';

const MDNS_SERVICE = 'gomoku-lobby';
const MDNS_GAPS_MS = [200, 300, 500, 1000, 3000];
const MDNS_STEADY_MS = 10_000;
const ARRIVAL_GAPS_MS = [60, 120, 250, 500];
const NEWS_GAPS_MS = [30, 90, 200];
/** The more people, the less often each speaks, so the whole lobby sends at most 1000 / this broadcasts a second. */
const BEACON_MS_EACH = 60;
const SHORTEST_BEACON_MS = 1500;
/** After this many beacons' time in silence a person is asked, and after this many questions, gone. */
const OVERDUE_BEACONS = 2.2;
const MOST_QUESTIONS = 30;
const QUESTION_GAP_MS = 120;
/** Someone whose broadcasts have not been heard for this many beacons probably does not hear ours. */
const DEAF_BEACONS = 8;
const GOODBYE_COPIES = 3;

export interface PresenceEvents {
  joined(peer: Peer): void;
  left(peer: Peer): void;
  changed(peer: Peer): void;
  moved(peer: Peer): void;
  said(peer: Peer, text: string): void;
  otherVersion(version: number, from: Address): void;
}

/**
 * Who is here, and their public chat. Both go by signed broadcast, since a link to everyone would grow with the square
 * of the lobby. Whoever misses something asks its author by unicast.
 */
export class Presence {
  /** Each has answered a question at their address, so none is a recording or a forged source. */
  readonly people = new Map<string, Peer>();
  private readonly strangers = new RecentMap<string, Peer>(MAX_PEOPLE);
  /** Kept so that someone who comes back is still muted, and is not heard twice. */
  private readonly departed = new RecentMap<string, Peer>(MAX_PEOPLE);
  private readonly checks = new HostRateLimit({ perSecond: 1000, burst: 2000 }, { perSecond: 200, burst: 800 });
  private readonly network: Network;
  private readonly socket: Socket;
  private readonly voice: Voice;
  private readonly events: PresenceEvents;
  private readonly heartbeat: Alarm;
  private readonly patrol: Alarm;
  private readonly mdns: ReturnType<Mdns['search']>;
  private readonly cancels: Cancel[];
  private cancelNews: Cancel | undefined;
  private broadcastWorks = false;

  constructor(network: Network, socket: Socket, voice: Voice, events: PresenceEvents) {
    this.network = network;
    this.socket = socket;
    this.voice = voice;
    this.events = events;
    const { clock } = network;
    this.heartbeat = new Alarm(clock, () => this.tellAll(voice.beacon({})));
    this.patrol = new Alarm(clock, () => {
      for (const peer of this.people.values()) this.checkOn(peer);
    });
    this.mdns = network.mdns.search(MDNS_SERVICE, (address, bytes) => this.greet(address, bytes));
    this.cancels = [
      listen(network, socket, (frame, from, shared) => this.receive(frame, from, shared)),
      network.mdns.publish(MDNS_SERVICE, socket.port),
      repeat(clock, ARRIVAL_GAPS_MS, null, () => this.arrive()),
      repeat(clock, MDNS_GAPS_MS, MDNS_STEADY_MS, () => {
        if (!this.broadcastWorks) this.mdns.ask();
        this.broadcastWorks = false;
      }),
    ];
  }

  /** Tells everyone of a change, or a line of chat. The copies are identical, so each is checked once. */
  announce(extras: Extras = {}): void {
    this.cancelNews?.();
    const datagram = this.voice.beacon(extras);
    this.cancelNews = repeat(this.network.clock, NEWS_GAPS_MS, null, () => this.tellAll(datagram));
  }

  /** Makes ourselves known at an address from which `bytes` have come. */
  greet(address: Address, bytes: number): void {
    if ([...this.people.values()].some((peer) => sameAddress(peer.address, address))) return;
    if (this.checks.take(address.host, this.network.clock.now())) this.answer({}, address, bytes);
  }

  leave(): void {
    this.voice.state = 'gone';
    const goodbye = this.voice.beacon({});
    for (let copy = 0; copy < GOODBYE_COPIES; copy++) this.tellAll(goodbye);
    for (const cancel of [...this.cancels, this.cancelNews]) cancel?.();
    this.people.clear();
    this.mdns.stop();
    this.heartbeat.clear();
    this.patrol.clear();
  }

  private get beaconMs(): number {
    return Math.max(SHORTEST_BEACON_MS, (this.people.size + 1) * BEACON_MS_EACH);
  }

  private arrive(): void {
    this.tellAll(this.voice.beacon({}));
    // macOS has no broadcast on loopback.
    const loopback = this.network.interfaces().find((each) => each.loopback);
    const datagram = this.voice.beacon({});
    if (loopback) for (const port of SEARCH_PORTS) this.socket.send(datagram, { host: loopback.address, port });
  }

  private tellAll(datagram: Buffer): void {
    const now = this.network.clock.now();
    broadcast(this.network, this.socket, datagram);
    for (const peer of this.people.values()) {
      if (now - peer.broadcastHeardAt > DEAF_BEACONS * this.beaconMs) this.socket.send(datagram, peer.address);
    }
    this.heartbeat.noLaterThan(now + this.beaconMs);
  }

  private receive(frame: Frame, from: Address, byBroadcast: boolean): void {
    if (frame.type !== FrameType.lobbyBeacon) return;
    if (frame.version !== PROTOCOL_VERSION) {
      this.events.otherVersion(frame.version, from);
      return;
    }
    const beacon = readBeacon(frame);
    if (!beacon || beacon.id === this.voice.id) return;
    const now = this.network.clock.now();
    const known = this.people.get(beacon.id) ?? this.departed.get(beacon.id) ?? this.strangers.get(beacon.id);
    // A unicast copy may have come first. Left unnoticed, that would keep both sides sending copies.
    if (known && byBroadcast && beacon.serial === known.beacon.serial) known.broadcastHeardAt = now;
    if (known?.hasSeen(beacon) || !(this.people.has(beacon.id) || this.hasPlaceFor(from))) return;
    if (!this.checks.take(from.host, now) || !isAuthentic(frame, beacon)) return;

    const peer = known ?? new Peer(beacon, from, now);
    if (!known) this.strangers.set(peer.id, peer);
    if (byBroadcast) peer.broadcastHeardAt = now;
    this.broadcastWorks ||= byBroadcast && !isThisMachine(this.network, from.host);
    this.hear(peer, beacon, from, frame.datagram.length);
  }

  private hear(peer: Peer, beacon: Beacon, from: Address, bytes: number): void {
    const now = this.network.clock.now();
    const before = this.people.has(peer.id) ? peer.beacon.state : null;
    const newest = peer.take(beacon, now);
    const proved = beacon.echo !== undefined && peer.roaming.verify(beacon.echo);
    if (proved && peer.beacon.state !== 'gone') this.admit(peer);
    const present = this.people.has(peer.id);
    if (present) for (const text of peer.takePosts()) this.events.said(peer, text);
    if (peer.beacon.state === 'gone') {
      if (present) this.dismiss(peer);
      return;
    }
    if (before && before !== peer.beacon.state) this.events.changed(peer);
    if (before && proved) this.events.moved(peer);

    const echo = beacon.ask === undefined ? {} : { echo: beacon.ask };
    if (present && peer.roaming.isAt(from)) {
      const extras = { ...echo, ...this.voice.recall(beacon.want) };
      if (Object.keys(extras).length > 0 && peer.questions.take(now)) this.socket.send(this.voice.beacon(extras), from);
    } else if (newest || beacon.ask !== undefined) {
      this.answer({ ...echo, ask: peer.roaming.challengeFor(from) }, from, bytes);
    }
    if (present) this.patrol.noLaterThan(this.checkTime(peer));
  }

  /** To an address that has not proved itself: as many copies as its `bytes` pay for, up to two. */
  private answer(extras: Extras, to: Address, bytes: number): void {
    const datagram = this.voice.beacon(extras);
    const copies = Math.min(2, Math.floor((AMPLIFICATION_LIMIT * bytes) / datagram.length));
    for (let copy = 0; copy < copies; copy++) this.socket.send(datagram, to);
  }

  private hasPlaceFor({ host }: Address): boolean {
    const neighbours = [...this.people.values()].filter(({ address }) => address.host === host);
    return this.people.size < MAX_PEOPLE && neighbours.length < MAX_PEOPLE_PER_HOST;
  }

  private admit(peer: Peer): void {
    if (this.people.has(peer.id)) return;
    this.strangers.delete(peer.id);
    this.departed.delete(peer.id);
    this.people.set(peer.id, peer);
    this.events.joined(peer);
  }

  private dismiss(peer: Peer): void {
    this.people.delete(peer.id);
    this.departed.set(peer.id, peer);
    this.events.left(peer);
  }

  private checkTime(peer: Peer): number {
    const quietMs = peer.missingPost === undefined ? OVERDUE_BEACONS * this.beaconMs : 0;
    return Math.max(peer.heardAt + quietMs, peer.askedAt + QUESTION_GAP_MS);
  }

  private checkOn(peer: Peer): void {
    const now = this.network.clock.now();
    if (now >= this.checkTime(peer)) {
      if (++peer.unanswered > MOST_QUESTIONS) {
        this.dismiss(peer);
        return;
      }
      peer.askedAt = now;
      const want = peer.missingPost;
      this.socket.send(this.voice.beacon({ ask: 0, ...(want !== undefined && { want }) }), peer.address);
    }
    this.patrol.noLaterThan(this.checkTime(peer));
  }
}
