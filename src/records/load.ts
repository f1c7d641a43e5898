import { createReadStream, existsSync } from 'node:fs';
import type { Readable } from 'node:stream';
import type { Point } from '../board/point.ts';
import { MAX_FILE_BYTES } from './limits.ts';
import { finalPosition } from './lines.ts';
import { type Note, overLimit, RecordError, systemCode, within } from './problem.ts';
import { readGames } from './read.ts';
import type { ReadOptions } from './reading.ts';
import { type GameRecord, isLiveLanGame } from './record.ts';

export interface LoadOptions extends ReadOptions {
  /** Which game of a file that holds several, from 1. */
  readonly game?: number;
  /** A label that `TextDecoder` knows. */
  readonly encoding?: string;
}

export interface LoadedGames {
  /** Never empty. */
  readonly games: readonly GameRecord[];
  readonly notes: readonly Note[];
  /** Null for a move list or standard input. */
  readonly path: string | null;
}

export interface LoadedGame extends Omit<LoadedGames, 'games'> {
  readonly record: GameRecord;
}

/** `source` is a file, a move list, or `-` for standard input. Throws a RecordError. */
export async function loadGames(source: string, options: LoadOptions = {}): Promise<LoadedGames> {
  const path = source !== '-' && (existsSync(source) || looksLikePath(source)) ? source : null;
  const text = path
    ? await readText(createReadStream(path), path, options.encoding)
    : source === '-'
      ? await readText(process.stdin, undefined, options.encoding)
      : source;
  return within(path ? { file: path } : {}, () => {
    const { games, notes } = readGames(text, options);
    return { games: options.game === undefined ? games : [gameNumbered(games, options.game)], notes, path };
  });
}

export async function loadGame(source: string, options: LoadOptions = {}): Promise<LoadedGame> {
  const { games, notes, path } = await loadGames(source, options);
  const choice: Note[] = games.length > 1 ? [{ code: 'first-game', count: games.length }] : [];
  return { record: gameNumbered(games, 1), notes: [...notes, ...choice], path };
}

/** For review, analysis and playing on: it refuses a LAN game in progress. */
export async function loadGameForEngine(source: string, options: LoadOptions = {}): Promise<LoadedGame> {
  const loaded = await loadGame(source, options);
  if (isLiveLanGame(loaded.record))
    throw new RecordError({ code: 'lan-in-progress' }, { file: loaded.path ?? undefined });
  return loaded;
}

/** The openings of a match, from Gomocup offsets, move lists or whole records. Each is legal and undecided. */
export async function loadOpenings(source: string, options: Required<ReadOptions>): Promise<(readonly Point[])[]> {
  const { games, path } = await loadGames(source, options);
  const place = { file: path ?? undefined };
  return games.map((record, index) => {
    if (isLiveLanGame(record)) throw new RecordError({ code: 'lan-in-progress' }, place);
    const { moves, outcome } = finalPosition(record);
    if (!outcome && record.result?.reason !== 'foul') return moves;
    throw new RecordError({ code: 'opening-decided', number: index + 1 }, place);
  });
}

function gameNumbered(games: readonly GameRecord[], asked: number): GameRecord {
  const record = games[asked - 1];
  if (!record) throw new RecordError({ code: 'no-such-game', asked, count: games.length });
  return record;
}

/** So that a mistyped file name is not reported as a bad move. */
function looksLikePath(source: string): boolean {
  if (/[\n[]/.test(source)) return false;
  const beginsWithMove = /^\W*(?:\d+\W*)?(?:[a-z]\d|pass\b)|^[\s\d,+-]*$/i.test(source.normalize('NFKC'));
  return /\.[a-z]{2,4}$/i.test(source.replace(/pass$/i, '')) || (!beginsWithMove && !/\s/.test(source));
}

/** Reads a stream rather than a whole file, so that the limit holds for pipes too. */
export async function readText(stream: Readable, file?: string, encoding = 'utf-8'): Promise<string> {
  const chunks: Buffer[] = [];
  let length = 0;
  try {
    for await (const chunk of stream as AsyncIterable<Buffer>) {
      length += chunk.length;
      if (length > MAX_FILE_BYTES) break;
      chunks.push(chunk);
    }
  } catch (error) {
    throw readError(error, file);
  }
  if (length > MAX_FILE_BYTES) throw overLimit('bytes', MAX_FILE_BYTES, { file });
  return new TextDecoder(encoding).decode(Buffer.concat(chunks));
}

export function readError(error: unknown, file?: string): RecordError {
  const cause = systemCode(error);
  if (cause === 'ENOENT') return new RecordError({ code: 'no-file' }, { file });
  return new RecordError(cause === 'EISDIR' ? { code: 'is-folder' } : { code: 'unreadable', cause }, { file });
}
