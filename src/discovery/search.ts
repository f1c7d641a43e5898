import { formatAddress } from '../protocol/address.ts';
import type { Address, Cancel, Mdns, Network, Socket } from '../protocol/api.ts';
import { type Frame, FrameType } from '../protocol/frame.ts';
import { DISCOVERY_PORT, openFirstFree, ROOM_PORTS, SEARCH_PORTS } from '../protocol/ports.ts';
import { randomId } from '../protocol/primitives.ts';
import { Alarm, repeat } from '../protocol/timers.ts';
import type { Target } from './address.ts';
import { broadcast, interfaceFingerprint, isThisMachine, listen } from './broadcast.ts';
import { ANY_ROOM, hostRequest, MDNS_SERVICE, readDescription, tagOf } from './messages.ts';
import { OVERDUE_MS, type Sighting, Sightings } from './sightings.ts';

/** Ten requests within 250 ms and twenty-three within a second: enough for 30% and 50% loss each way. */
const BURST_GAPS_MS = [10, 15, 20, 20, 25, 25, 30, 35, 40, ...Array<number>(13).fill(58)];
const BURST_MS = BURST_GAPS_MS.reduce((sum, gap) => sum + gap);
/** A room that answered this recently is told not to answer again. */
const FRESH_MS = 1500;
const INTERFACE_CHECK_MS = 500;
const EXTRA_REQUEST_GAP_MS = 100;
const LOCAL_PORTS_GAP_MS = 600;
/** Every room answers an mDNS question to every machine, so it is asked sparingly where broadcast works. */
const MDNS_GAP_MS = { burst: 100, steady: 600, besideBroadcast: 15_000 } as const;

export interface SearchPlan {
  /** Between requests, once the first second is over. */
  readonly steadyMs: number;
  readonly roomId?: string;
  /** Ask this machine alone, by unicast. */
  readonly target?: Target | undefined;
  readonly answered?: (sighting: Sighting) => void;
  readonly lost?: () => void;
}

/** Asks for rooms in every way there is, and keeps track of the addresses that answer. */
export class Search {
  readonly sightings = new Sightings();
  /** Another machine has answered a request to everyone. */
  broadcastWorks = false;
  private readonly network: Network;
  private readonly plan: SearchPlan;
  private readonly socket: Socket;
  private readonly token = randomId();
  private readonly wanted: number;
  private readonly alarm: Alarm;
  private readonly mdns: ReturnType<Mdns['search']> | null;
  private readonly cancels: Cancel[];
  private cancelRounds: Cancel | undefined;
  private readonly askedAt = { everyone: -Infinity, localPorts: -Infinity, mdns: -Infinity };

  constructor(network: Network, plan: SearchPlan) {
    this.network = network;
    this.plan = plan;
    this.wanted = plan.roomId === undefined ? ANY_ROOM : tagOf(plan.roomId);
    this.socket = openFirstFree(network, SEARCH_PORTS);
    this.alarm = new Alarm(network.clock, () => {
      for (const sighting of this.sightings.values()) this.tend(sighting);
    });
    this.mdns = plan.target ? null : network.mdns.search(MDNS_SERVICE, (address, bytes) => this.hint(address, bytes));
    let interfaces: string | undefined;
    this.cancels = [
      listen(network, this.socket, (frame, from) => this.receive(frame, from)),
      repeat(network.clock, [], INTERFACE_CHECK_MS, () => {
        const current = interfaceFingerprint(network);
        if (current !== interfaces) this.startOver();
        interfaces = current;
      }),
    ];
  }

  stop(): void {
    for (const cancel of this.cancels) cancel();
    this.cancelRounds?.();
    this.sightings.clear();
    this.alarm.clear();
    this.mdns?.stop();
    this.socket.close();
  }

  private startOver(): void {
    this.cancelRounds?.();
    this.broadcastWorks = false;
    let round = 0;
    const { steadyMs } = this.plan;
    // Each room must answer a steady request before it is overdue, or every one of them would be asked by unicast.
    const gaps = [...BURST_GAPS_MS, steadyMs > BURST_MS ? steadyMs - BURST_MS : steadyMs];
    this.cancelRounds = repeat(this.network.clock, gaps, steadyMs, () => {
      const bursting = round++ <= BURST_GAPS_MS.length;
      this.askEveryone(bursting ? FRESH_MS : Math.min(FRESH_MS, OVERDUE_MS - steadyMs));
      const { burst, steady, besideBroadcast } = MDNS_GAP_MS;
      const gap = bursting ? burst : steady;
      if (this.due('mdns', this.broadcastWorks ? besideBroadcast : gap)) this.mdns?.ask();
    });
  }

  private due(what: keyof Search['askedAt'], gapMs: number): boolean {
    const now = this.network.clock.now();
    if (now - this.askedAt[what] < gapMs) return false;
    this.askedAt[what] = now;
    return true;
  }

  private askEveryone(freshMs = FRESH_MS): void {
    const { network, socket } = this;
    const now = network.clock.now();
    const known = [...this.sightings.values()].flatMap(({ room, verified, heardAt }) =>
      room && verified && now - heardAt < freshMs ? [room.tag] : [],
    );
    const request = hostRequest(this.token, this.wanted, [...new Set(known)]);
    const askPorts = (host: string, ports: readonly number[]): void => {
      for (const port of ports) socket.send(request, { host, port });
    };
    const { target } = this.plan;
    if (target) {
      askPorts(target.host, target.port === undefined ? [...ROOM_PORTS, DISCOVERY_PORT] : [target.port]);
      return;
    }
    broadcast(network, socket, request);
    // macOS has no broadcast on loopback.
    const loopback = this.due('localPorts', LOCAL_PORTS_GAP_MS) && network.interfaces().find((each) => each.loopback);
    if (loopback) askPorts(loopback.address, ROOM_PORTS);
  }

  private hint(address: Address, bytes: number): void {
    const sighting = this.sightings.at(address, this.network.clock.now());
    sighting.earn(bytes);
    this.tend(sighting);
  }

  private receive(frame: Frame, from: Address): void {
    if (frame.type === FrameType.hostResponse) this.receiveResponse(frame, from);
    if (frame.type !== FrameType.hostStop) return;
    const sighting = this.sightings.get(formatAddress(from));
    if (sighting?.room?.tag !== frame.id) return;
    sighting.doubt(this.network.clock.now());
    this.tend(sighting);
  }

  private receiveResponse(frame: Frame, from: Address): void {
    const { roomId, target, answered } = this.plan;
    const description = readDescription(frame);
    if (!description || (roomId !== undefined && description.id !== roomId)) return;
    const asked = frame.id === this.token;
    if (target && !asked && !this.sightings.has(formatAddress(from))) return;
    this.broadcastWorks ||= asked && !isThisMachine(this.network, from.host);
    const now = this.network.clock.now();
    const sighting = this.sightings.at(from, now);
    sighting.earn(frame.datagram.length);
    sighting.answered({ description, version: frame.version, tag: tagOf(description.id) }, frame.id, now);
    this.tend(sighting);
    answered?.(sighting);
  }

  /** Asks an address that is unproved or overdue, and forgets one that has stayed silent. */
  private tend(sighting: Sighting): void {
    const now = this.network.clock.now();
    if (now >= sighting.expiresAt) {
      this.sightings.delete(formatAddress(sighting.address));
      this.plan.lost?.();
      return;
    }
    const probe = sighting.takeProbe(now);
    this.alarm.noLaterThan(Math.min(sighting.probeAt, sighting.expiresAt));
    if (probe === 'allowed') this.socket.send(hostRequest(sighting.token, this.wanted), sighting.address);
    if (probe === 'no-credit' && sighting.overdue(now) && this.due('everyone', EXTRA_REQUEST_GAP_MS)) {
      this.askEveryone();
    }
  }
}
