import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { formatPoint } from '../../src/board/point.ts';
import { lineFrom, movesOf } from '../../src/records/lines.ts';
import { RecordError } from '../../src/records/problem.ts';
import { readGames } from '../../src/records/read.ts';
import type { ReadOptions } from '../../src/records/reading.ts';
import type { GameRecord } from '../../src/records/record.ts';

export const BLACK_WINS = 'h8 a1 i8 a2 j8 a3 k8 a4 l8';
/** Black's open three wins in two at move 7. Black plays elsewhere, and White's own three wins. */
export const MISSED_WIN = 'h8 c3 i8 d4 j8 e5 o15 f6 o13 g7';

export const read = (text: string, options?: ReadOptions) => readGames(text, options).games[0];

export const mainLine = (record: GameRecord) =>
  movesOf(lineFrom(record.root))
    .map((move) => formatPoint(move.point))
    .join(' ');

/** The problem that reading meets, with its place. */
export function refusalOf(text: string, options?: ReadOptions) {
  try {
    readGames(text, options);
  } catch (error) {
    if (error instanceof RecordError) return { ...error.problem, ...error.place };
    throw error;
  }
  throw new Error('The text was accepted');
}

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'gomoku-records-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
