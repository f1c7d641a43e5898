import { MAX_LATEST_BYTES } from './limits.ts';
import { type Chunk, ChunkKind, MAX_CHUNK_BYTES } from './packet.ts';

const MOST_PARTS = MAX_LATEST_BYTES / MAX_CHUNK_BYTES;

/** The channel on which newer state replaces older. Each chunk starts with its index and the count of chunks. */
export class LatestChannel {
  private sent = 0;
  private newest = -1;
  private parts = new Map<number, Uint8Array>();
  private count = 0;

  split(message: Uint8Array): Chunk[] {
    if (message.length > MAX_LATEST_BYTES) throw new RangeError(`State of ${message.length} bytes is too large`);
    const sequence = this.sent++;
    const count = Math.ceil(message.length / MAX_CHUNK_BYTES);
    return Array.from({ length: count }, (_, index) => {
      const part = message.subarray(index * MAX_CHUNK_BYTES, (index + 1) * MAX_CHUNK_BYTES);
      return { kind: ChunkKind.latest, sequence, bytes: Buffer.concat([Buffer.of(index, count), part]) };
    });
  }

  /** The message, if this chunk completes the newest one. */
  accept({ sequence, bytes }: Chunk): Uint8Array | null {
    const [index = 0, count = 0] = bytes;
    if (sequence < this.newest || index >= count || count > MOST_PARTS) return null;
    if (sequence > this.newest) {
      this.newest = sequence;
      this.parts = new Map();
      this.count = count;
    }
    if (count !== this.count || this.parts.has(index)) return null;
    this.parts.set(index, bytes.subarray(2));
    if (this.parts.size < count) return null;
    return Buffer.concat([...this.parts].sort(([a], [b]) => a - b).map(([, part]) => part));
  }
}
