import type { Color } from '../../board/grid.ts';
import { type Position, sideToMove } from '../../board/position.ts';
import { movesToWin } from './verdicts.ts';

export type PuzzleStatus =
  | { readonly state: 'yourMove'; readonly left: number }
  | { readonly state: 'solved'; readonly moves: number }
  | { readonly state: 'defending' | 'late' | 'failed' };

/** How an attempt stands, when the side to move in `start` could win in `winIn` plies. */
export function puzzleStatus(start: Position, winIn: number, now: Position): PuzzleStatus {
  const solver: Color = sideToMove(start);
  const moves = movesToWin(now.moves.length - start.moves.length);
  if (now.outcome) return now.outcome.winner === solver ? { state: 'solved', moves } : { state: 'failed' };
  if (sideToMove(now) !== solver) return { state: 'defending' };
  const left = movesToWin(winIn) - moves;
  return left > 0 ? { state: 'yourMove', left } : { state: 'late' };
}
