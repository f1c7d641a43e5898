import { readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { type GameSummary, readIndex, summarize, writeIndex } from './library-index.ts';
import { MAX_FILE_BYTES } from './limits.ts';
import { readError } from './load.ts';
import { overLimit, RecordError, systemCode, within } from './problem.ts';
import { readGames } from './read.ts';
import type { GameRecord } from './record.ts';
import { writeError } from './save.ts';

export interface Library {
  /** Newest first. */
  readonly games: readonly GameSummary[];
  /** Why each file that is left out could not be read. Its `place.file` is the path. */
  readonly damaged: readonly RecordError[];
}

export interface LibraryControl {
  /** Given the games found so far, while many files have to be read. Our own saves come newest first. */
  readonly onProgress?: (soFar: Library) => void;
  readonly signal?: AbortSignal;
}

const GAME_FILE = /^[^.].*\.(?:sgf|psq)$/is;
const FIRST_BATCH = 200;
const BATCH = 1500;

/** Lists a folder's games. Only the files that have changed since the last time are read. */
export async function openLibrary(folder: string, { onProgress, signal }: LibraryControl = {}): Promise<Library> {
  const prefix = join(folder, sep);
  // Beside the folder, which is the user's and holds only games.
  const indexPath = `${prefix.slice(0, -1)}.index`;
  const index = readIndex(indexPath);
  const games: GameSummary[] = [];
  const damaged: RecordError[] = [];
  let read = 0;
  for (const file of gameFiles(folder)) {
    const path = prefix + file;
    try {
      const { size, ctimeMs } = statSync(path);
      const stamp = `${size} ${Math.trunc(ctimeMs)}`;
      const known = index.get(file);
      if (known?.stamp === stamp) {
        games.push(known);
        continue;
      }
      games.push(summarize(file, stamp, gamesOf(path, size)));
    } catch (error) {
      damaged.push(error instanceof RecordError ? error : readError(error, path));
      continue;
    }
    if (++read % BATCH === FIRST_BATCH && onProgress) {
      onProgress({ games: newestFirst(games), damaged: [...damaged] });
      await setImmediate();
      signal?.throwIfAborted();
    }
  }
  if (read > 0 || games.length !== index.size) writeIndex(indexPath, games);
  return { games: newestFirst(games), damaged };
}

function gameFiles(folder: string): string[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
      .filter((file) => (file.isFile() || file.isSymbolicLink()) && GAME_FILE.test(file.name))
      .map((file) => file.name)
      .reverse();
  } catch (error) {
    if (systemCode(error) === 'ENOENT') return [];
    throw readError(error, folder);
  }
}

/** Without a stream, which costs more than reading a saved game does. */
function gamesOf(path: string, size: number): GameRecord[] {
  return within({ file: path }, () => {
    if (size > MAX_FILE_BYTES) throw overLimit('bytes', MAX_FILE_BYTES);
    return readGames(readFileSync(path, 'utf8')).games;
  });
}

function newestFirst(games: readonly GameSummary[]): GameSummary[] {
  return games
    .map((game) => ({ game, time: timeOf(game) }))
    .sort((a, b) => b.time - a.time)
    .map(({ game }) => game);
}

function timeOf({ startedAt, date }: GameSummary): number {
  if (startedAt !== null) return startedAt;
  const [, year, month, day] = /^\s*(\d{4})\D(\d\d?)\D(\d\d?)/.exec(date) ?? [];
  return year ? new Date(Number(year), Number(month) - 1, Number(day)).getTime() : 0;
}

/** Throws a RecordError. */
export function deleteGame(path: string): void {
  try {
    rmSync(path, { force: true });
  } catch (error) {
    throw writeError(error, path);
  }
}
