import type { SearchRequest } from './api.ts';

export interface TimePlan {
  /** The search is cut off here. */
  readonly limitMs: number;
  /** What a move of ordinary difficulty should take. */
  readonly targetMs: number;
}

/** Kept back from a move's limit for passing the answer on. */
const REPLY_MS = 2;
/** Kept back from the clock against the delays of a busy machine. */
const CLOCK_RESERVE_MS = 50;
const MOVES_TO_PLAN_FOR = 18;
const MOST_TARGETS_A_MOVE = 3;

export function planTime({ timeMs = Infinity, clock }: Pick<SearchRequest, 'timeMs' | 'clock'>): TimePlan {
  if (!clock) return { limitMs: timeMs - REPLY_MS, targetMs: Infinity };
  const usable = Math.max(0, clock.leftMs - CLOCK_RESERVE_MS);
  const targetMs = usable / MOVES_TO_PLAN_FOR + clock.incrementMs;
  return { limitMs: Math.min(timeMs - REPLY_MS, MOST_TARGETS_A_MOVE * targetMs, usable / 2), targetMs };
}

/** Whether to begin another iteration: a best move that has stood for several needs less time. */
export function hasTimeToDeepen({ targetMs }: TimePlan, elapsedMs: number, settledFor: number): boolean {
  return elapsedMs < targetMs * Math.max(0.4, 1.1 - 0.1 * settledFor);
}
