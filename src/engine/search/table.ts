import { DECISIVE } from './score.ts';

export const LOWER = 1;
export const UPPER = 2;
export const EXACT = LOWER | UPPER;

const ENTRY_WORDS = 4;
const BUCKET_WORDS = 2 * ENTRY_WORDS;
const BUCKET_BYTES = 4 * BUCKET_WORDS;

/** Memory for a table of at most `bytes`, which threads can share. */
export function tableMemory(bytes: number): SharedArrayBuffer {
  return new SharedArrayBuffer(BUCKET_BYTES * 2 ** Math.floor(Math.log2(Math.max(1, bytes / BUCKET_BYTES))));
}

/**
 * The transposition table. Threads share it without locks: an entry's hash is stored mixed with its contents, so
 * one that two threads wrote at once matches no position. A probe leaves what it found in the fields.
 */
export class Table {
  score = 0;
  depth = 0;
  bound = 0;
  move = 0;
  /** Entries of other searches give way first. */
  age = 0;

  private readonly words: Int32Array;
  private readonly mask: number;

  constructor(memory: SharedArrayBuffer) {
    this.words = new Int32Array(memory);
    this.mask = this.words.length / BUCKET_WORDS - 1;
  }

  clear(): void {
    this.words.fill(0);
  }

  probe(low: number, high: number, ply: number): boolean {
    const { words } = this;
    const bucket = (low & this.mask) * BUCKET_WORDS;
    for (let at = bucket; at < bucket + BUCKET_WORDS; at += ENTRY_WORDS) {
      const result = words[at + 2]!;
      const details = words[at + 3]!;
      if ((words[at]! ^ result) !== low || (words[at + 1]! ^ details) !== high) continue;
      this.score = shiftWin(result >> 16, -ply);
      this.depth = result & 0xffff;
      this.move = details & 0x3ff;
      this.bound = (details >> 10) & EXACT;
      return true;
    }
    return false;
  }

  store(low: number, high: number, ply: number, score: number, depth: number, bound: number, move: number): void {
    const { words } = this;
    const first = (low & this.mask) * BUCKET_WORDS;
    const second = first + ENTRY_WORDS;
    const at = this.worth(first, low) <= this.worth(second, low) ? first : second;
    const result = (shiftWin(score, ply) << 16) | depth;
    const details = (this.age << 12) | (bound << 10) | move;
    words[at] = low ^ result;
    words[at + 1] = high ^ details;
    words[at + 2] = result;
    words[at + 3] = details;
  }

  private worth(at: number, low: number): number {
    const result = this.words[at + 2]!;
    if ((this.words[at]! ^ result) === low) return -2;
    return this.words[at + 3]! >> 12 === this.age ? result & 0xffff : -1;
  }
}

/** The table counts a win's plies from its own position, the search from the root. */
function shiftWin(score: number, plies: number): number {
  return score >= DECISIVE ? score + plies : score <= -DECISIVE ? score - plies : score;
}
