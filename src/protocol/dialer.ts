import { formatAddress } from './address.ts';
import type { Address, Cancel, Clock, Dialer, DialOptions } from './api.ts';
import { type Frame, FrameType, type Transmit, writeFrame } from './frame.ts';
import type { DrivenLink } from './link.ts';
import { AWAY_PROBE_MS } from './liveness.ts';
import { type Initiation, initiate, NOTHING } from './noise.ts';
import { type KeyPair, newKeyPair } from './primitives.ts';
import { RateLimit } from './rate-limit.ts';
import { RecentMap } from './recent-map.ts';
import { ID_BYTES, idBytes } from './responder.ts';
import { Session } from './session.ts';
import { repeat } from './timers.ts';

const HELLO_GAPS_MS = [5, 10, 15, 20, 30, 40, 50, 60, 70, 80, 90, 100, 100, 100, 100, 100, 150, 200];
const MOST_SUGGESTED = 6;

/** What a dialler needs of its endpoint. */
export interface DialerHost {
  readonly clock: Clock;
  readonly fixed: KeyPair;
  readonly transmit: Transmit;
  unusedId(): number;
  adopt(session: Session, address: Address): DrivenLink;
  release(dialer: Redialer): void;
}

/** One handshake for each address, so that a WELCOME shows which address works whatever its source says. */
interface Attempt {
  readonly id: number;
  readonly address: Address;
  readonly initiation: Initiation;
}

export class Redialer implements Dialer {
  private readonly host: DialerHost;
  private readonly options: DialOptions;
  private readonly suggested = new RecentMap<string, Address>(MOST_SUGGESTED);
  private readonly welcomes = new RateLimit(50, 50);
  private attempts: Attempt[] = [];
  private peerKey: string | undefined;
  private link: DrivenLink | null = null;
  /** When the peer first claimed to have lost the link. Hearing from the link afterwards refutes it. */
  private disownedAt = Number.NEGATIVE_INFINITY;
  private cancelRounds: Cancel | undefined;
  private stopped = false;

  constructor(host: DialerHost, options: DialOptions) {
    this.host = host;
    this.options = options;
    this.peerKey = options.peerKey;
    this.hurry();
  }

  suggest(address: Address): void {
    const key = formatAddress(address);
    const known = this.addresses().has(key);
    this.suggested.set(key, address);
    if (!known && !this.stopped) this.hurry();
  }

  stop(): void {
    this.stopped = true;
    this.cancelRounds?.();
    this.host.release(this);
  }

  /** Whether a frame with this id answers one of ours. */
  sent(id: number): boolean {
    return this.link?.connection.session.remoteId === id || this.attempts.some((attempt) => attempt.id === id);
  }

  disowned(id: number): void {
    if (this.link?.connection.session.remoteId !== id || this.needsHandshake()) return;
    this.disownedAt = this.host.clock.now();
    this.hurry();
  }

  welcome(frame: Frame): void {
    const attempt = this.attempts.find(({ id }) => id === frame.id);
    if (!attempt || !this.needsHandshake() || !this.welcomes.take(this.host.clock.now())) return;
    const finished = attempt.initiation.finish(frame.body, NOTHING);
    if (finished?.received.length !== ID_BYTES) return;
    const session = new Session(attempt.id, finished.received.readUInt32BE(), finished.keys, finished.third);
    this.peerKey ??= session.peerKey;
    if (session.peerKey !== this.peerKey) return;

    this.link?.discard();
    this.attempts = [];
    this.disownedAt = Number.NEGATIVE_INFINITY;
    const link = this.host.adopt(session, attempt.address);
    this.link = link;
    // An empty message carries the end of the handshake, and is repeated like any other.
    link.sendBytes(NOTHING, 'urgent');
    this.schedule([]);
    this.options.onLink(link);
  }

  private needsHandshake(): boolean {
    return !this.link || this.link.gone || this.disownedAt >= this.link.connection.liveness.heardAt;
  }

  private addresses(): Map<string, Address> {
    const all = [...(this.link ? [this.link.address] : []), ...this.options.addresses, ...this.suggested.values()];
    return new Map(all.map((address) => [formatAddress(address), address]));
  }

  private hurry(): void {
    this.schedule(HELLO_GAPS_MS);
  }

  private schedule(gapsMs: readonly number[]): void {
    this.cancelRounds?.();
    this.cancelRounds = repeat(this.host.clock, gapsMs, AWAY_PROBE_MS, () => this.round());
  }

  private round(): void {
    const { link, host } = this;
    if (link && !link.gone && link.connection.liveness.inDoubt) {
      for (const address of this.addresses().values()) link.connection.probe(address, host.clock.now());
    }
    if (!this.needsHandshake()) return;
    const earlier = new Map(this.attempts.map((attempt) => [formatAddress(attempt.address), attempt]));
    this.attempts = [...this.addresses()].map(([key, address]) => earlier.get(key) ?? this.attempt(address));
    for (const { id, address, initiation } of this.attempts) {
      host.transmit(writeFrame(FrameType.hello, id, initiation.first), address);
    }
  }

  private attempt(address: Address): Attempt {
    const id = this.host.unusedId();
    const replaces = this.link && !this.link.gone ? this.link.connection.session.remoteId : 0;
    const own = { fixed: this.host.fixed, ephemeral: newKeyPair() };
    return { id, address, initiation: initiate(own, writeFrame(FrameType.hello, id), idBytes(replaces)) };
  }
}
