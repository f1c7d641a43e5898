import { appendFileSync, mkdirSync, readFileSync, truncateSync } from 'node:fs';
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
  return parseGames(readFileSync(path, 'utf8'), path);
}

function parseGames(text: string, path: string): LabelledGame[] {
  // What follows the last line break is a game that was cut off while being written.
  const lines = text.split('\n').slice(0, -1);
  return lines.map((line, index) => {
    if (!line.startsWith('{"rule":')) throw new Error(`Line ${index + 1} of ${path} is not a game`);
    return JSON.parse(line) as LabelledGame;
  });
}

/** Makes the file ready to be added to, and returns how many games it holds. */
export function reopenGames(path: string): number {
  mkdirSync(dirname(path), { recursive: true });
  const bytes = readFileSync(path, { flag: 'a+' });
  const count = parseGames(bytes.toString(), path).length;
  if (count > 0) truncateSync(path, bytes.lastIndexOf('\n') + 1);
  else if (bytes.length > 0) throw new Error(`${path} is not a file of games`);
  return count;
}

export function appendGame(path: string, game: LabelledGame): void {
  appendFileSync(path, `${JSON.stringify(game)}\n`);
}
