import { MAX_MESSAGE_BYTES, MAX_QUEUED_BYTES, MAX_QUEUED_CHUNKS, WINDOW } from './limits.ts';
import { type Pace, type Pacing, RELAXED_DELAY_MS } from './pacing.ts';
import { CHUNK_ROOM, type Chunk, ChunkKind, MAX_CHUNK_BYTES, type Receipt, sizeOf } from './packet.ts';

interface Pending extends Chunk {
  readonly pace: Pace;
  sends: number;
  dueAt: number;
  received: boolean;
}

export interface Batch {
  readonly chunks: readonly Chunk[];
  readonly copies: number;
}

/** Only this much at the head of the queue gets early repeats, so that a bulk transfer never multiplies. */
const EARLY_BYTES = 2 * CHUNK_ROOM;
/** In a longer run of messages, each datagram carries the earlier ones again anyway. */
const FEW_CHUNKS = 4;
/** Timers count whole milliseconds, and may ring just short of a deadline. */
export const TIMER_SLACK_MS = 1;

/** The chunks that the peer has not acknowledged, and when each goes out again. */
export class Outbox {
  private readonly pacing: Pacing;
  private window: Pending[] = [];
  private waiting: Pending[] = [];
  private queuedBytes = 0;
  private nextSequence = 0;

  constructor(pacing: Pacing) {
    this.pacing = pacing;
  }

  get empty(): boolean {
    return this.window.length === 0;
  }

  /** False when the message does not fit. */
  push(message: Uint8Array, pace: Pace, now: number): boolean {
    this.queuedBytes += message.length;
    const full = this.queuedBytes > MAX_QUEUED_BYTES || this.waiting.length >= MAX_QUEUED_CHUNKS;
    if (full || message.length > MAX_MESSAGE_BYTES) return false;
    const dueAt = pace === 'urgent' ? now : now + RELAXED_DELAY_MS;
    for (const earlier of this.window) if (earlier.sends === 0) earlier.dueAt = Math.min(earlier.dueAt, dueAt);
    let start = 0;
    do {
      const bytes = message.subarray(start, start + MAX_CHUNK_BYTES);
      start += MAX_CHUNK_BYTES;
      const kind = start < message.length ? ChunkKind.part : ChunkKind.end;
      this.waiting.push({ kind, sequence: this.nextSequence++, bytes, pace, sends: 0, dueAt, received: false });
    } while (start < message.length);
    this.fillWindow();
    return true;
  }

  acknowledge({ next, beyond }: Receipt): void {
    if (this.empty) return;
    for (const chunk of this.window) {
      const bit = chunk.sequence - next - 1;
      if (chunk.sequence < next) this.queuedBytes -= chunk.bytes.length;
      else if (bit >= 0 && bit < WINDOW && (beyond >>> bit) & 1) chunk.received = true;
    }
    this.window = this.window.filter((chunk) => chunk.sequence >= next);
    this.fillWindow();
  }

  /** After an outage, everything goes out as if for the first time. */
  restart(now: number): void {
    for (const chunk of this.window) {
      chunk.sends = 0;
      chunk.dueAt = now;
    }
  }

  clear(): void {
    this.window = [];
    this.waiting = [];
  }

  dueAt(): number {
    let earliest = Number.POSITIVE_INFINITY;
    for (const chunk of this.window) if (!chunk.received) earliest = Math.min(earliest, chunk.dueAt);
    return earliest;
  }

  /** One datagram's worth of what is due, or null. */
  takeDue(now: number): Batch | null {
    const due: Pending[] = [];
    let room = CHUNK_ROOM;
    let ahead = 0;
    let copies = 1;
    for (const chunk of this.window) {
      if (chunk.received) continue;
      ahead += sizeOf(chunk);
      if (chunk.dueAt > now + TIMER_SLACK_MS || sizeOf(chunk) > room) continue;
      room -= sizeOf(chunk);
      due.push(chunk);
      if (chunk.pace === 'urgent' && ahead <= EARLY_BYTES) {
        if (this.window.length <= FEW_CHUNKS) copies = Math.max(copies, this.pacing.copiesAtOnce(chunk.sends));
        chunk.sends += copies;
        chunk.dueAt = now + this.pacing.gapWithEarlyRepeats(chunk.sends);
      } else {
        chunk.dueAt = now + this.pacing.gapByTimeout(chunk.pace, ++chunk.sends);
      }
    }
    return due.length > 0 ? { chunks: this.topUp(due), copies } : null;
  }

  /** Fills a datagram that is leaving anyway with chunks that may have been lost. */
  topUp(chunks: readonly Chunk[]): readonly Chunk[] {
    if (this.empty) return chunks;
    const all = [...chunks];
    let room = chunks.reduce((left, chunk) => left - sizeOf(chunk), CHUNK_ROOM);
    for (const chunk of this.window) {
      if (chunk.received || sizeOf(chunk) > room || chunks.includes(chunk)) continue;
      room -= sizeOf(chunk);
      all.push(chunk);
    }
    return all;
  }

  private fillWindow(): void {
    if (this.waiting.length > 0) this.window.push(...this.waiting.splice(0, WINDOW - this.window.length));
  }
}
