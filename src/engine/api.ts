import type { Point } from '../board/point.ts';
import type { EngineRule } from '../board/rules.ts';

export const MAX_LEVEL = 8;
export const DEFAULT_LEVEL = 3;

export interface SearchRequest {
  readonly rule: EngineRule;
  readonly size: number;
  /** Colours alternate from Black; PASS skips a turn. The game must not be over. */
  readonly moves: readonly Point[];
  /** 1 to MAX_LEVEL. Without it the engine plays at full strength. */
  readonly level?: number;
  /** The most that this move may take. */
  readonly timeMs?: number;
  /** The mover's clock, from which the engine budgets this move. */
  readonly clock?: { readonly leftMs: number; readonly incrementMs: number };
  readonly maxNodes?: number;
  readonly maxDepth?: number;
  /** How many of the best moves to report; 1 by default. Without it, or `only`, a forced move is soon answered. */
  readonly lines?: number;
  /** Search only these moves at the root. */
  readonly only?: readonly Point[];
  /** Makes a level's choices repeatable. Without it games vary. */
  readonly seed?: number;
}

export interface SearchLine {
  /** The move, then the expected replies. */
  readonly moves: readonly [Point, ...Point[]];
  /** From 0 to 1, for the side to move. */
  readonly winChance: number;
  /** Plies to the side to move's five, when that is forced. */
  readonly winIn: number | null;
  /** Plies to the opponent's five, when that is forced. */
  readonly lossIn: number | null;
}

export interface Analysis {
  /** Best first. The move is PASS only where Black has no legal point in renju. */
  readonly lines: readonly [SearchLine, ...SearchLine[]];
  readonly depth: number;
  readonly nodes: number;
  readonly timeMs: number;
}

export interface SearchControl {
  /** Aborting ends the search at once with the best found so far. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (analysis: Analysis) => void;
}

export interface EngineOptions {
  readonly threads?: number;
  readonly hashBytes?: number;
  /** Lets the screen and the network go first when cores are short. For searches that count nodes, not time. */
  readonly yields?: boolean;
}

/** A computer player that thinks off the calling thread. Requests are answered in order. */
export interface Engine {
  search(request: SearchRequest, control?: SearchControl): Promise<Analysis>;
  /** Forgets what earlier searches learned, as before a new game. */
  reset(): void;
  close(): Promise<void>;
}
