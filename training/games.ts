import { appendFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Color } from '../src/board/grid.ts';
import type { EngineRule } from '../src/board/rules.ts';

/** One line of a games file. */
export interface LabelledGame {
  readonly rule: EngineRule;
  readonly size: number;
  /** The opening, then the engine's own moves, with spaces between. */
  readonly moves: string;
  /** For each of the engine's moves, its score for the side that made it, or null when it gave none. */
  readonly scores: readonly (number | null)[];
  readonly winner: Color | null;
}

export function readGames(path: string): LabelledGame[] {
  if (!existsSync(path)) return [];
  // What follows the last line break is a game that was cut off while being written.
  const lines = readFileSync(path, 'utf8').split('\n').slice(0, -1);
  return lines.map((line) => JSON.parse(line) as LabelledGame);
}

export function appendGame(path: string, game: LabelledGame): void {
  mkdirSync(dirname(path), { recursive: true });
  appendFileSync(path, `${JSON.stringify(game)}\n`);
}
