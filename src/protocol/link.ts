import type { Address, Cancel, Clock, Link, LinkHandlers, LinkStats } from './api.ts';
import { decodeCbor, encodeCbor, MALFORMED } from './cbor.ts';
import type { Connection } from './connection.ts';
import type { Frame } from './frame.ts';
import { MAX_QUEUED_BYTES, MAX_QUEUED_CHUNKS } from './limits.ts';
import type { Pace } from './pacing.ts';
import { Alarm, repeat } from './timers.ts';

type Ending = Parameters<LinkHandlers['closed']>[0];

const DRAIN_MS = 850;
const GOODBYE_GAPS_MS = [3, 3, 5, 5, 10, 10, 15, 20, 25, 30];

/** Drives a connection by a clock, and turns what it yields into calls to the handlers. */
export class DrivenLink implements Link {
  readonly connection: Connection;
  private readonly clock: Clock;
  private readonly alarm: Alarm;
  private readonly whenGone: (() => void)[] = [];
  private phase: 'open' | 'draining' | 'parting' | 'gone' = 'open';
  private cancelClosing: Cancel | undefined;
  private handlers: LinkHandlers | null = null;
  /** No handler may run any more. */
  private muted = false;
  private delivering = false;
  private held: Uint8Array[] = [];
  private heldBytes = 0;
  private ending: Ending | null = null;
  private reportedAway = false;

  constructor(connection: Connection, clock: Clock) {
    this.connection = connection;
    this.clock = clock;
    this.alarm = new Alarm(clock, () => {
      if (this.running) connection.wake(clock.now());
      this.settle();
    });
    this.alarm.noLaterThan(connection.deadline());
  }

  get peerKey(): string {
    return this.connection.session.peerKey;
  }

  get address(): Address {
    return this.connection.roaming.address;
  }

  get stats(): LinkStats {
    const { roundTripMs, inboundLoss, outboundLoss } = this.connection.path;
    return { roundTripMs, loss: (inboundLoss + outboundLoss) / 2 };
  }

  get gone(): boolean {
    return this.phase === 'gone';
  }

  private get running(): boolean {
    return this.phase === 'open' || this.phase === 'draining';
  }

  silence(): number {
    return this.clock.now() - this.connection.liveness.heardAt;
  }

  listen(handlers: LinkHandlers): void {
    this.handlers = handlers;
    this.deliver();
  }

  send(value: unknown, pace: Pace = 'urgent'): void {
    if (this.phase === 'open') this.sendBytes(encodeCbor(value), pace);
  }

  sendBytes(message: Uint8Array, pace: Pace): void {
    if (this.connection.send(message, pace, this.clock.now())) this.alarm.noLaterThan(this.connection.deadline());
    else this.overflow();
  }

  sendLatest(value: unknown): void {
    if (this.phase === 'open') this.connection.sendLatest(encodeCbor(value), this.clock.now());
  }

  close(done?: () => void): void {
    this.muted = true;
    if (done) this.onGone(done);
    if (this.phase !== 'open') return;
    this.phase = 'draining';
    this.cancelClosing = this.clock.after(DRAIN_MS, () => this.part());
    this.settle();
  }

  onGone(run: () => void): void {
    if (this.gone) run();
    else this.whenGone.push(run);
  }

  receive(frame: Frame, from: Address): void {
    const arrival = this.connection.receive(frame, from, this.clock.now());
    if (!arrival) return;
    for (const message of this.muted || this.ending ? [] : arrival.messages) {
      this.held.push(message);
      this.heldBytes += message.length;
    }
    const unread = this.heldBytes > MAX_QUEUED_BYTES || this.held.length > MAX_QUEUED_CHUNKS;
    if (arrival.ending === 'by-peer') {
      this.ending ??= 'by-peer';
      this.vanish();
    } else if (arrival.ending || unread) this.overflow();
    this.settle();
  }

  /** The peer says that it has no such session. Anyone could say so, so it only cuts a goodbye short. */
  disowned(): void {
    if (this.phase === 'parting') this.vanish();
  }

  /** Ends the link with no word to the peer or the handlers. */
  discard(): void {
    this.muted = true;
    this.vanish();
  }

  /** The handlers hear of it on the next turn, never from inside their own call to `send`. */
  overflow(): void {
    if (!this.running) return;
    this.ending = 'overflow';
    this.part();
    this.alarm.noLaterThan(this.clock.now());
  }

  private settle(): void {
    const { connection } = this;
    if (this.phase === 'draining' && (connection.drained || connection.liveness.away)) this.part();
    if (this.running) this.alarm.noLaterThan(connection.deadline());
    this.deliver();
  }

  private deliver(): void {
    if (!this.handlers || this.delivering) return;
    this.delivering = true;
    try {
      const { away } = this.connection.liveness;
      if (!this.muted && away !== this.reportedAway) {
        this.reportedAway = away;
        this.handlers.presence(!away);
      }
      for (let message = this.held.shift(); message && !this.muted; message = this.held.shift()) {
        this.heldBytes -= message.length;
        const value = decodeCbor(message);
        if (value !== MALFORMED) this.handlers.message(value);
        else {
          this.held = [];
          this.overflow();
        }
      }
      if (this.ending && !this.muted) {
        this.muted = true;
        this.handlers.closed(this.ending);
      }
    } finally {
      this.delivering = false;
    }
  }

  private part(): void {
    this.phase = 'parting';
    this.cancelClosing?.();
    this.alarm.clear();
    let left = GOODBYE_GAPS_MS.length;
    this.cancelClosing = repeat(this.clock, GOODBYE_GAPS_MS, null, () => {
      this.connection.sayGoodbye(this.clock.now());
      if (left-- === 0) this.vanish();
    });
  }

  private vanish(): void {
    this.phase = 'gone';
    this.cancelClosing?.();
    this.alarm.clear();
    for (const run of this.whenGone.splice(0)) run();
    this.deliver();
  }
}
