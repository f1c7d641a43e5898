import { readFileSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import type { GameRecord, RecordNode } from './record.ts';
import { replaceFile } from './save.ts';

/** Raise it when a summary changes shape, or when a reader would now judge some file differently. */
const INDEX_VERSION = 3;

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

/** What many games have in common is stored once, which makes the index a quarter of the size. */
type Kind = Omit<GameSummary, 'file' | 'stamp' | 'date' | 'startedAt' | 'moveCount'>;
type Row = [file: string, stamp: string, date: string, startedAt: number | null, moveCount: number, kind: number];

const sealOf = (body: string | Buffer): string => `lan-gomoku index ${INDEX_VERSION} ${crc32(body)}`;

/** By file name. The index is only a cache: one that is missing, damaged or of another version counts as empty. */
export function readIndex(path: string): Map<string, GameSummary> {
  const index = new Map<string, GameSummary>();
  try {
    const bytes = readFileSync(path);
    const body = bytes.subarray(bytes.indexOf('\n') + 1);
    if (bytes.toString('utf8', 0, bytes.indexOf('\n')) !== sealOf(body)) return index;
    const { kinds, rows } = JSON.parse(body.toString()) as { kinds: Kind[]; rows: Row[] };
    for (const [file, stamp, date, startedAt, moveCount, kind] of rows) {
      const { rule, size, opening, clock, black, white, user, result, lan, gameCount } = kinds[kind] as Kind;
      index.set(file, {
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
      });
    }
  } catch {
    index.clear();
  }
  return index;
}

export function writeIndex(path: string, summaries: readonly GameSummary[]): void {
  const kinds = new Map<string, number>();
  const rows = summaries.map((summary): Row => {
    const { rule, size, opening, clock, black, white, user, result, lan, gameCount } = summary;
    const kind = JSON.stringify({
      rule,
      size,
      opening,
      clock,
      black,
      white,
      user,
      result,
      lan,
      gameCount,
    } satisfies Kind);
    const number = kinds.get(kind) ?? kinds.size;
    kinds.set(kind, number);
    return [summary.file, summary.stamp, summary.date, summary.startedAt, summary.moveCount, number];
  });
  const body = `{"kinds":[${[...kinds.keys()].join(',')}],"rows":${JSON.stringify(rows)}}`;
  try {
    replaceFile(path, `${sealOf(body)}\n${body}`, { flush: false });
  } catch {
    // On a full or read-only disk the library is merely slower.
  }
}
