import type { Address } from './api.ts';
import type { Frame, Transmit } from './frame.ts';
import { Inbox } from './inbox.ts';
import { LatestChannel } from './latest.ts';
import { INTAKE } from './limits.ts';
import { Liveness } from './liveness.ts';
import { Outbox, TIMER_SLACK_MS } from './outbox.ts';
import { type Pace, Pacing } from './pacing.ts';
import { type Chunk, ChunkKind, readPacket, type Signals, writePacket } from './packet.ts';
import { Path } from './path.ts';
import { RateLimit } from './rate-limit.ts';
import { Roaming } from './roaming.ts';
import type { Session } from './session.ts';

export interface Arrival {
  readonly messages: readonly Uint8Array[];
  readonly ending: 'by-peer' | 'overflow' | null;
}

const PLAIN: Signals = {};
const QUESTION: Signals = { wantsAnswer: true };
/** Two bare packets are still under three times the smallest frame that can prompt them. */
const CHALLENGE_COPIES = 2;
const CHALLENGES = { perSecond: 50, burst: 8 } as const;

/**
 * The ack-and-retransmit layer. It owns no socket and no clock: it is given frames and the time, hands its
 * datagrams to `transmit`, and names its next deadline.
 */
export class Connection {
  readonly session: Session;
  readonly path = new Path();
  readonly roaming: Roaming;
  readonly liveness: Liveness;
  private readonly transmit: Transmit;
  private readonly pacing = new Pacing(this.path);
  private readonly outbox = new Outbox(this.pacing);
  private readonly inbox = new Inbox();
  private readonly latest = new LatestChannel();
  private readonly intake = new RateLimit(INTAKE.perSecond, INTAKE.burst);
  private readonly challenges = new RateLimit(CHALLENGES.perSecond, CHALLENGES.burst);
  private answeredAt = Number.NEGATIVE_INFINITY;
  private firstRepeatAt = Number.POSITIVE_INFINITY;

  constructor(session: Session, address: Address, transmit: Transmit, now: number) {
    this.session = session;
    this.transmit = transmit;
    this.roaming = new Roaming(address);
    this.liveness = new Liveness(now);
  }

  get drained(): boolean {
    return this.outbox.empty;
  }

  /** False when the queue is full. */
  send(message: Uint8Array, pace: Pace, now: number): boolean {
    if (!this.outbox.push(message, pace, now)) return false;
    if (this.flush(now) && pace === 'urgent') this.firstRepeatAt = this.outbox.dueAt();
    return true;
  }

  sendLatest(message: Uint8Array, now: number): void {
    if (this.liveness.away) return;
    for (const chunk of this.latest.split(message)) this.emit(PLAIN, this.outbox.topUp([chunk]), now);
  }

  /** Asks whether the peer is now at `address`. */
  probe(address: Address, now: number): void {
    if (this.roaming.isAt(address)) return;
    this.emit({ challenge: this.roaming.challengeFor(address) }, [], now, address);
  }

  sayGoodbye(now: number): void {
    this.outbox.clear();
    this.emit({ closing: true }, [], now);
  }

  /** Null for a frame that is forged, replayed, malformed or one too many. */
  receive(frame: Frame, from: Address, now: number): Arrival | null {
    const opened = this.intake.allows(now) ? this.session.open(frame) : null;
    if (!opened) return null;
    this.intake.charge(1);
    const packet = readPacket(opened.plaintext);
    if (!packet) return null;
    const { signals } = packet;

    const newest = this.path.heard(opened.counter, packet.echo, now);
    const moved = signals.response !== undefined && this.roaming.verify(signals.response);
    this.outbox.acknowledge(packet.receipt);
    if (moved || this.liveness.inDoubt) this.outbox.restart(now);
    this.liveness.heard(now);

    const messages: Uint8Array[] = [];
    let answer = signals.wantsAnswer && now - this.answeredAt >= this.pacing.answerGap();
    for (const chunk of packet.chunks) {
      if (chunk.kind !== ChunkKind.latest) answer = this.inbox.accept(chunk, messages) || answer;
      else {
        const state = this.latest.accept(chunk);
        if (state) messages.push(state);
      }
    }
    this.intake.charge(messages.length);
    if (this.inbox.overflowed) return { messages: [], ending: 'overflow' };
    if (signals.closing) return { messages, ending: 'by-peer' };

    this.checkAddress(from, signals.challenge, newest, now);
    // The answer leaves before the messages are handled, since saving and drawing take longer than a repeat.
    if (answer) this.answeredAt = now;
    if (!this.flush(now) && answer) this.emit(PLAIN, this.outbox.topUp([]), now);
    return { messages, ending: null };
  }

  deadline(): number {
    return Math.min(this.liveness.dueAt(), this.liveness.inDoubt ? Number.POSITIVE_INFINITY : this.outbox.dueAt());
  }

  wake(now: number): void {
    if (now + TIMER_SLACK_MS >= this.firstRepeatAt) {
      this.pacing.timerWasLate(now - this.firstRepeatAt);
      this.firstRepeatAt = Number.POSITIVE_INFINITY;
    }
    this.flush(now);
    const due = this.liveness.takeDue(now + TIMER_SLACK_MS);
    if (due) this.emit(due === 'probe' ? QUESTION : PLAIN, this.outbox.topUp([]), now);
  }

  private checkAddress(from: Address, response: number | undefined, newest: boolean, now: number): void {
    if (newest && !this.roaming.isAt(from) && this.challenges.take(now)) {
      const challenge = this.roaming.challengeFor(from);
      for (let copy = 0; copy < CHALLENGE_COPIES; copy++) this.emit({ challenge, response }, [], now, from);
    } else if (response !== undefined) {
      this.emit({ response }, [], now, from);
    }
  }

  private flush(now: number): boolean {
    if (this.liveness.inDoubt) return false;
    let sent = false;
    for (let batch = this.outbox.takeDue(now); batch; batch = this.outbox.takeDue(now)) {
      for (let copy = 0; copy < batch.copies; copy++) this.emit(QUESTION, batch.chunks, now);
      sent = true;
    }
    return sent;
  }

  private emit(signals: Signals, chunks: readonly Chunk[], now: number, elsewhere?: Address): void {
    this.path.sent(this.session.nextCounter, now);
    if (!elsewhere) this.liveness.sent(now);
    const packet = writePacket({ signals, chunks, receipt: this.inbox.receipt(), echo: this.path.echo(now) });
    this.transmit(this.session.seal(packet), elsewhere ?? this.roaming.address);
  }
}
