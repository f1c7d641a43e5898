import { readFileSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import type { GameRecord, RecordNode } from './record.ts';
import { replaceFile } from './save.ts';

/** Raise it when a summary changes shape, or when a reader would now judge some file differently. */
const INDEX_VERSION = 1;

type Listed =
  'rule' | 'size' | 'opening' | 'clock' | 'black' | 'white' | 'user' | 'date' | 'startedAt' | 'result' | 'lan';

/** What the library shows of a file. One that holds several games is described by its first. */
export interface GameSummary extends Pick<GameRecord, Listed> {
  /** The file's name in the games folder. */
  readonly file: string;
  /** Changes whenever the file does. */
  readonly stamp: string;
  readonly moveCount: number;
  readonly gameCount: number;
}

export function summarize(file: string, stamp: string, games: readonly GameRecord[]): GameSummary {
  const { rule, size, opening, clock, black, white, user, date, startedAt, result, lan, root } = games[0] as GameRecord;
  let moveCount = 0;
  for (let node: RecordNode | undefined = root; node; node = node.children[0]) if (node.move) moveCount++;
  const gameCount = games.length;
  return {
    file,
    stamp,
    rule,
    size,
    opening,
    clock,
    black,
    white,
    user,
    date,
    startedAt,
    result,
    lan,
    moveCount,
    gameCount,
  };
}

const sealOf = (body: string | Buffer): string => `lan-gomoku index ${INDEX_VERSION} ${crc32(body)}`;

/** By file name. The index is only a cache: one that is missing, damaged or of another version counts as empty. */
export function readIndex(path: string): Map<string, GameSummary> {
  const index = new Map<string, GameSummary>();
  try {
    const bytes = readFileSync(path);
    const body = bytes.subarray(bytes.indexOf('\n') + 1);
    if (bytes.toString('utf8', 0, bytes.indexOf('\n')) !== sealOf(body)) return index;
    for (const summary of JSON.parse(body.toString()) as GameSummary[]) index.set(summary.file, summary);
  } catch {
    index.clear();
  }
  return index;
}

export function writeIndex(path: string, summaries: readonly GameSummary[]): void {
  const body = JSON.stringify(summaries);
  try {
    replaceFile(path, `${sealOf(body)}\n${body}`, { flush: false });
  } catch {
    // On a full or read-only disk the library is merely slower.
  }
}
