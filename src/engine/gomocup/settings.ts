import { availableParallelism } from 'node:os';
import type { EngineRule } from '../../board/rules.ts';
import type { EngineOptions, SearchRequest } from '../api.ts';
import { RULE_CODES, UNLIMITED_MS } from './notation.ts';

export type SearchLimits = Pick<SearchRequest, 'timeMs' | 'clock' | 'maxNodes' | 'maxDepth'>;

const KB = 1024;
const MB = KB * KB;
/** What the process takes besides its table, and what each thread adds to that. */
const PROCESS_BYTES = 80 * MB;
const THREAD_BYTES = 30 * MB;
const USUAL_HASH_BYTES = 32 * MB;
const LEAST_HASH_BYTES = MB;
const MOST_HASH_BYTES = 1024 * MB;

const DEFAULT_TURN_MS = 5000;
/** Kept back from a turn for the engine's overrun and the pipe: a share of it, up to a limit. */
const MARGIN_SHARE = 0.04;
const MOST_MARGIN_MS = 100;
/** A manager's clock also counts start-up, and it may not say so until the next move. */
const CLOCK_MARGIN_MS = 50;

/** Yixin's interfaces send 2 for renju, and some managers add renju's bit to that of exactly five. */
const RENJU_ALIASES = [2, 5];

/** What the manager has said with INFO. */
export class Settings {
  readonly #values = new Map<string, number>();

  /** Unknown keys are kept and never read. A value that is no number is ignored. */
  set(key: string, value: string): void {
    if (/^-?\d+$/.test(value)) this.#values.set(key, Number(value));
    if (key === 'timeout_match') this.newGame();
  }

  /** Null for one that cannot be played, such as a continuous game. */
  get rule(): EngineRule | null {
    const code = this.#values.get('rule') ?? 0;
    if (RENJU_ALIASES.includes(code)) return 'renju';
    return (Object.keys(RULE_CODES) as EngineRule[]).find((rule) => RULE_CODES[rule] === code) ?? null;
  }

  get engineOptions(): EngineOptions {
    const room = (this.#positive('max_memory') ?? Number.POSITIVE_INFINITY) - PROCESS_BYTES;
    const mostThreads = Math.min(availableParallelism(), Math.floor(room / THREAD_BYTES));
    const threads = Math.max(1, Math.min(this.#positive('thread_num') ?? 1, mostThreads));
    const wanted = (this.#positive('hash_size') ?? USUAL_HASH_BYTES / KB) * KB;
    const fitting = Math.max(LEAST_HASH_BYTES, Math.min(wanted, MOST_HASH_BYTES, room - threads * THREAD_BYTES));
    return { threads, hashBytes: 2 ** Math.floor(Math.log2(fitting)) };
  }

  /** For a move that was asked for `elapsedMs` ago. */
  limits(elapsedMs: number): SearchLimits {
    const maxNodes = this.#positive('max_node');
    const maxDepth = this.#positive('max_depth');
    const leftMs = this.#leftMs();
    const turnMs =
      this.#values.get('timeout_turn') ?? (leftMs !== undefined || maxNodes || maxDepth ? undefined : DEFAULT_TURN_MS);
    const incrementMs = this.#positive('time_increment') ?? 0;
    return {
      maxNodes,
      maxDepth,
      timeMs: turnMs === undefined ? undefined : Math.max(1, lessMargin(turnMs) - elapsedMs),
      clock:
        leftMs === undefined ? undefined : { leftMs: Math.max(1, leftMs - CLOCK_MARGIN_MS - elapsedMs), incrementMs },
    };
  }

  /** Runs the clock, for a manager that does not send `time_left`. */
  spend(ms: number): void {
    const leftMs = this.#leftMs();
    if (leftMs !== undefined) this.#values.set('clock', leftMs - ms + (this.#positive('time_increment') ?? 0));
    this.#values.delete('time_left');
  }

  newGame(): void {
    this.#values.delete('clock');
  }

  #leftMs(): number | undefined {
    const matchMs = this.#values.get('timeout_match');
    const leftMs = this.#values.get('time_left') ?? this.#values.get('clock') ?? matchMs;
    return matchMs === 0 || leftMs === undefined || leftMs >= UNLIMITED_MS ? undefined : leftMs;
  }

  #positive(key: string): number | undefined {
    const value = this.#values.get(key) ?? 0;
    return value > 0 ? value : undefined;
  }
}

function lessMargin(turnMs: number): number {
  return Math.min(turnMs, UNLIMITED_MS) - Math.min(turnMs * MARGIN_SHARE, MOST_MARGIN_MS);
}
