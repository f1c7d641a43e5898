import type { Color } from '../board/grid.ts';

/** `absent` is a win claimed against a player who stayed away; `abandoned` is when both claimed it. */
export const WIN_REASONS = ['five', 'resign', 'time', 'absent'] as const;
export const DRAW_REASONS = ['full-board', 'passes', 'agreement', 'abandoned'] as const;

export type GameResult =
  | { readonly winner: Color; readonly reason: (typeof WIN_REASONS)[number] }
  | { readonly winner: null; readonly reason: (typeof DRAW_REASONS)[number] };
