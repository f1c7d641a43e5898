import type { Opening } from '../board/opening-steps.ts';
import { DEFAULT_SIZE } from '../board/point.ts';
import type { Rule } from '../board/rules.ts';

export interface TimeControl {
  readonly baseMs: number;
  readonly incrementMs: number;
}

/** What the players agree on before a game. */
export interface GameSetup {
  readonly rule: Rule;
  readonly size: number;
  readonly opening: Opening;
  readonly clock: TimeControl | null;
}

export const DEFAULT_SETUP: GameSetup = { rule: 'freestyle', size: DEFAULT_SIZE, opening: 'free', clock: null };

export const MAX_CLOCK_MINUTES = 180;
export const MAX_INCREMENT_SECONDS = 180;

/** Reads `5+3` (minutes, then seconds added each move), `5` or `0.5+1`. Null when it is none of these. */
export function parseTimeControl(text: string): TimeControl | null {
  const match = /^(\d*\.?\d+)(?:\s*\+\s*(\d*\.?\d+))?$/.exec(text.normalize('NFKC').trim());
  if (!match) return null;
  const minutes = Number(match[1]);
  const seconds = Number(match[2] ?? 0);
  const clock = { baseMs: Math.round(minutes * 60_000), incrementMs: Math.round(seconds * 1000) };
  return clock.baseMs > 0 && minutes <= MAX_CLOCK_MINUTES && seconds <= MAX_INCREMENT_SECONDS ? clock : null;
}

export function formatTimeControl({ baseMs, incrementMs }: TimeControl): string {
  return `${Number((baseMs / 60_000).toFixed(5))}+${incrementMs / 1000}`;
}
