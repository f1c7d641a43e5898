import { MAX_MESSAGE_BYTES, MAX_QUEUED_CHUNKS, WINDOW } from './limits.ts';
import { type Chunk, ChunkKind, type Receipt } from './packet.ts';

/** Puts chunks back in order and joins them into messages. */
export class Inbox {
  /** The peer sent a message past the limit. */
  overflowed = false;
  private next = 0;
  private readonly early = new Map<number, Chunk>();
  private parts: Uint8Array[] = [];
  private partBytes = 0;

  receipt(): Receipt {
    let beyond = 0;
    for (const sequence of this.early.keys()) beyond |= 1 << (sequence - this.next - 1);
    return { next: this.next, beyond: beyond >>> 0 };
  }

  /** Adds to `messages` those that this chunk completes. False when the chunk is nothing new. */
  accept(chunk: Chunk, messages: Uint8Array[]): boolean {
    const { sequence } = chunk;
    if (sequence < this.next || sequence >= this.next + WINDOW || this.early.has(sequence)) return false;
    this.early.set(sequence, chunk);
    for (let ready = this.early.get(this.next); ready; ready = this.early.get(this.next)) {
      this.early.delete(this.next++);
      // A copy, since a view would keep the whole datagram alive.
      this.parts.push(Buffer.from(ready.bytes));
      this.partBytes += ready.bytes.length;
      this.overflowed ||= this.partBytes > MAX_MESSAGE_BYTES || this.parts.length > MAX_QUEUED_CHUNKS;
      if (ready.kind === ChunkKind.part) continue;
      if (this.partBytes > 0) messages.push(Buffer.concat(this.parts));
      this.parts = [];
      this.partBytes = 0;
    }
    return true;
  }
}
