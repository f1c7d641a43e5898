import type { Color } from '../../board/grid.ts';
import type { Point } from '../../board/point.ts';
import type { EngineRule } from '../../board/rules.ts';
import type { SearchLine } from '../api.ts';

export interface ReviewRequest {
  readonly rule: EngineRule;
  readonly size: number;
  /** A legal game, finished or not. Colours alternate from Black; PASS skips a turn. */
  readonly moves: readonly Point[];
  /** Who won, for a game that ended without a five, as by resignation. */
  readonly winner?: Color | null;
  /** How many moves an opening rule or a prepared opening dictated. They are never marked. */
  readonly openingPlies?: number;
  /** For the whole review. By default it grows with the game. */
  readonly timeMs?: number;
}

export interface ReviewedPosition {
  /** From 0 to 1. */
  readonly blackWinChance: number;
  /** Who wins by force, and in how many plies; 0 once the five is on the board. */
  readonly forced: { readonly winner: Color; readonly plies: number } | null;
  /** The engine's choice, for the side to move. Null when the game is over. */
  readonly best: SearchLine | null;
}

/** `missed-win` lets a forced win go; the others grow with the winning chances given away. */
export type MarkKind = 'inaccuracy' | 'mistake' | 'blunder' | 'missed-win';

export interface Mark {
  /** Counted from 1: the move is `moves[ply - 1]`, played in `positions[ply - 1]`. */
  readonly ply: number;
  readonly color: Color;
  readonly kind: MarkKind;
  readonly played: Point;
  /** The mover's winning chances with best play, and after this move. */
  readonly chanceBefore: number;
  readonly chanceAfter: number;
  /** What to play instead. Its `winIn` is set for a missed win. */
  readonly better: SearchLine;
}

export interface Review {
  /** One more than the moves: `positions[n]` is the board after n of them. */
  readonly positions: readonly ReviewedPosition[];
  /** In playing order. */
  readonly marks: readonly Mark[];
  /** The loser's move after which the game never turned again; it has a mark. Null when no move stands out. */
  readonly decidingPly: number | null;
}

export interface ReviewControl {
  /** Aborting rejects the review with the signal's reason. */
  readonly signal?: AbortSignal;
  /** `fraction` rises to 1. `positions` has a null for each that is still to be judged. */
  readonly onProgress?: (fraction: number, positions: readonly (ReviewedPosition | null)[]) => void;
}
