import { SCORE_SCALE } from '../network/layout.ts';

/** A five made on the nth ply from the root scores WIN - n. */
export const WIN = 30000;
/** Scores from here up are wins that the search saw to the end. */
export const DECISIVE = 29000;
export const INFINITE = 31000;

export function isDecisive(score: number): boolean {
  return Math.abs(score) >= DECISIVE;
}

export function winChanceOf(score: number): number {
  return 1 / (1 + Math.exp(-score / SCORE_SCALE));
}
