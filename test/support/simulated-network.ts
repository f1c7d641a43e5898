import { RNG } from 'rot-js';
import { isLoopback } from '../../src/protocol/address.ts';
import { type Address, type Clock, type Mdns, type Network, NetworkError } from '../../src/protocol/api.ts';
import { VirtualClock } from './virtual-clock.ts';

export interface Conditions {
  /** The share of datagrams lost, from 0 to 1, in each direction. */
  loss?: number;
  /** Makes the loss come in spells of this mean length, during which a host hears nothing. */
  burstMs?: number;
  delayMs?: number;
  /** Each delay is off by up to this much either way, which reorders datagrams. */
  jitterMs?: number;
  duplication?: number;
  /** The share of datagrams that are held back for up to 50 ms more. */
  reordering?: number;
  blockBroadcast?: boolean;
  blockMulticast?: boolean;
}

export interface Sent {
  datagram: Uint8Array;
  from: Address;
  to: Address;
  at: number;
}

type Listener = (datagram: Uint8Array, from: Address) => void;

const BROADCAST = '10.0.255.255';
const LOOPBACK = { name: 'lo', address: '127.0.0.1', prefix: 8, broadcast: '127.255.255.255', loopback: true };
const MDNS = { host: '224.0.0.251', port: 5353 };
const MDNS_ANSWER_BYTES = 260;
const LOCAL_DELAY_MS = 0.05;

/** One subnet in virtual time. The same seed and the same calls give the same run. */
export class SimulatedLan {
  readonly clock = new VirtualClock();
  readonly hosts: SimulatedHost[] = [];
  conditions: Conditions;
  /** Sees each datagram that leaves a machine, before any is lost. */
  tap?: (sent: Sent) => void;
  private readonly rng = RNG.clone();
  private addresses = 0;

  constructor(seed = 1, conditions: Conditions = {}) {
    this.rng.setSeed(seed + 1);
    // Neighbouring seeds start out alike.
    for (let i = 0; i < 16; i++) this.rng.getUniform();
    this.conditions = conditions;
  }

  /** From 0 to 1. */
  readonly random = () => this.rng.getUniform();

  now() {
    return this.clock.now();
  }

  run(ms: number) {
    this.clock.advance(ms);
  }

  /** Returns how long it took, and throws after `limitMs`. */
  runUntil(done: () => boolean, limitMs = 60_000) {
    const start = this.now();
    if (!this.clock.advance(limitMs, done)) throw new Error(`Still not true after ${limitMs} ms: ${done}`);
    return this.now() - start;
  }

  addHost() {
    const host = new SimulatedHost(this);
    this.hosts.push(host);
    return host;
  }

  /** The given hosts reach one another and nobody else, until `heal`. */
  partition(...hosts: SimulatedHost[]) {
    const side = Symbol();
    for (const host of hosts) host.side = side;
  }

  heal() {
    for (const host of this.hosts) host.side = null;
  }

  unusedAddress() {
    const index = this.addresses++;
    return `10.0.${Math.floor(index / 250)}.${(index % 250) + 1}`;
  }

  /** Sends from any address, as a forger can. */
  inject(datagram: Uint8Array, from: Address, to: Address, sender?: SimulatedHost) {
    const { blockBroadcast, blockMulticast } = this.conditions;
    const toAll = to.host === BROADCAST || to.host === MDNS.host;
    const blocked = toAll && (to.host === BROADCAST ? blockBroadcast : blockMulticast);
    for (const host of this.hosts) {
      if (!toAll && host.address !== to.host) continue;
      if (host === sender) this.clock.after(LOCAL_DELAY_MS, () => host.deliver(datagram, from, to.port, toAll));
      else if (!blocked && (!sender || sender.side === host.side)) {
        this.carry(host, () => host.deliver(datagram, from, to.port, toAll));
      }
    }
  }

  private carry(host: SimulatedHost, deliver: () => void) {
    const { delayMs = 0.5, jitterMs = 0, duplication = 0, reordering = 0 } = this.conditions;
    if (this.loses(host)) return;
    for (let copies = this.random() < duplication ? 2 : 1; copies > 0; copies--) {
      const held = this.random() < reordering ? 50 * this.random() : 0;
      this.clock.after(delayMs + jitterMs * (2 * this.random() - 1) + held, deliver);
    }
  }

  private loses({ spell }: SimulatedHost) {
    const { loss = 0, burstMs } = this.conditions;
    if (!burstMs || loss === 0 || loss === 1) return this.random() < loss;
    // Good and bad spells of exponential length: the older the last look, the less it says about now.
    const memory = Math.exp(-(this.now() - spell.seenAt) / (burstMs * (1 - loss)));
    spell.bad = this.random() < loss + (Number(spell.bad) - loss) * memory;
    spell.seenAt = this.now();
    return spell.bad;
  }
}

export class SimulatedHost {
  readonly lan: SimulatedLan;
  address: string;
  side: symbol | null = null;
  readonly spell = { bad: false, seenAt: Number.NEGATIVE_INFINITY };
  readonly ports = new Map<number, SimulatedSocket[]>();
  private nextPort = 50_000;

  constructor(lan: SimulatedLan) {
    this.lan = lan;
    this.address = lan.unusedAddress();
  }

  /** A program on this machine. With `tickMs`, its timers ring only on multiples of that, as on Windows. */
  start(options: { tickMs?: number } = {}) {
    return new SimulatedProcess(this, options.tickMs);
  }

  /** Cuts the host off until `lan.heal()`. */
  cut() {
    this.lan.partition(this);
  }

  readdress() {
    this.address = this.lan.unusedAddress();
  }

  bind(owner: SimulatedProcess, wanted: number | undefined, shared: boolean) {
    const port = wanted ?? this.nextPort++;
    const holders = this.ports.get(port) ?? [];
    if (holders.some((holder) => !shared || !holder.shared)) throw new NetworkError({ code: 'port-in-use', port });
    const socket = new SimulatedSocket(owner, port, shared);
    this.ports.set(port, [...holders, socket]);
    return socket;
  }

  /** As on Linux, unicast to a shared port reaches only the last to bind it. */
  deliver(datagram: Uint8Array, from: Address, port: number, toAll: boolean) {
    const holders = this.ports.get(port) ?? [];
    for (const socket of toAll ? holders : holders.slice(-1)) socket.receive(datagram, from);
  }
}

class SimulatedSocket {
  readonly port: number;
  readonly shared: boolean;
  readonly owner: SimulatedProcess;
  private readonly listeners = new Set<Listener>();
  private open = true;

  constructor(owner: SimulatedProcess, port: number, shared: boolean) {
    this.owner = owner;
    this.port = port;
    this.shared = shared;
  }

  send(datagram: Uint8Array, to: Address) {
    if (!this.open) return;
    const { host } = this.owner;
    const { lan } = host;
    if (isLoopback(to.host)) {
      const from = { host: LOOPBACK.address, port: this.port };
      lan.clock.after(LOCAL_DELAY_MS, () => host.deliver(datagram, from, to.port, to.host === LOOPBACK.broadcast));
      return;
    }
    const from = { host: host.address, port: this.port };
    if (to.host !== host.address) lan.tap?.({ datagram, from, to, at: lan.now() });
    lan.inject(datagram, from, to, host);
  }

  receive(datagram: Uint8Array, from: Address) {
    if (!this.owner.asleep) for (const listener of this.listeners) listener(datagram, from);
  }

  onDatagram(listener: Listener) {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  close() {
    this.open = false;
    this.listeners.clear();
    const { ports } = this.owner.host;
    const others = ports.get(this.port)?.filter((socket) => socket !== this) ?? [];
    ports.set(this.port, others);
  }
}

export class SimulatedProcess implements Network {
  readonly host: SimulatedHost;
  readonly clock: Clock;
  readonly mdns: Mdns = simulatedMdns(this);
  alive = true;
  private overdue: (() => void)[] | null = null;

  constructor(host: SimulatedHost, tickMs?: number) {
    this.host = host;
    const { clock } = host.lan;
    const delay = (ms: number) => (tickMs ? (Math.floor((clock.now() + ms) / tickMs) + 1) * tickMs - clock.now() : ms);
    this.clock = {
      now: () => clock.now(),
      after: (ms, run) => {
        let cancelled = false;
        const ring = () => {
          if (this.overdue) this.overdue.push(ring);
          else if (this.alive && !cancelled) run();
        };
        const cancel = clock.after(delay(ms), ring);
        return () => {
          cancelled = true;
          cancel();
        };
      },
    };
  }

  get asleep() {
    return this.overdue !== null;
  }

  get sockets() {
    return [...this.host.ports.values()].flat().filter((socket) => socket.owner === this);
  }

  interfaces() {
    return [{ name: 'wlan0', address: this.host.address, prefix: 16, broadcast: BROADCAST, loopback: false }, LOOPBACK];
  }

  open(port?: number) {
    return this.bind(port, false);
  }

  openShared(port: number) {
    return this.bind(port, true);
  }

  /** As `kill -9`: its sockets close, and its timers never ring. */
  kill() {
    this.alive = false;
    for (const socket of this.sockets) socket.close();
  }

  /** As a closed laptop: it hears nothing, and its timers wait for `wake`. */
  sleep() {
    this.overdue ??= [];
  }

  wake() {
    for (const ring of this.overdue ?? []) this.host.lan.clock.after(0, ring);
    this.overdue = null;
  }

  private bind(port: number | undefined, shared: boolean) {
    const socket = this.host.bind(this, port, shared);
    if (!this.alive) socket.close();
    return socket;
  }
}

/** Questions and answers by multicast, in a form of its own. */
function simulatedMdns(network: Network): Mdns {
  return {
    publish(service, port) {
      const socket = network.openShared(MDNS.port);
      const answer = () => socket.send(Buffer.from(`${service} ${port}`), MDNS);
      socket.onDatagram((datagram) => datagram.toString() === service && answer());
      answer();
      return () => socket.close();
    },
    search(service, found) {
      const socket = network.openShared(MDNS.port);
      socket.onDatagram((datagram, { host }) => {
        const [name, port] = datagram.toString().split(' ');
        if (name === service && port) found({ host, port: Number(port) }, MDNS_ANSWER_BYTES);
      });
      return { ask: () => socket.send(Buffer.from(service), MDNS), stop: () => socket.close() };
    },
  };
}
