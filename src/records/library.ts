import { isUtf8 } from 'node:buffer';
import { closeSync, constants, openSync, readdirSync, readSync, rmSync } from 'node:fs';
import { join, sep } from 'node:path';
import { loadGames, readError } from './load.ts';
import { RecordError, systemCode, within } from './problem.ts';
import { readGames } from './read.ts';
import type { GameRecord, RecordHeader, RecordNode } from './record.ts';
import { writeError } from './save.ts';

/** A file of the games folder. One that holds several games is described by its first. */
export interface LibraryEntry {
  readonly header: RecordHeader;
  readonly path: string;
  readonly moveCount: number;
  readonly gameCount: number;
  /** When it was played, in milliseconds since 1970; 0 when unknown. */
  readonly time: number;
}

export interface Library {
  /** Newest first. */
  readonly entries: readonly LibraryEntry[];
  /** Why each file that is left out could not be read. Its `place.file` is the path. */
  readonly damaged: readonly RecordError[];
}

const GAME_FILE = /^[^.].*\.(?:sgf|psq)$/is;
/** Far more than any saved game takes. */
const SMALL_FILE_BYTES = 64 * 1024;

/** Reads and checks every file each time. There is no index, so none can be stale. */
export async function openLibrary(folder: string): Promise<Library> {
  const entries: LibraryEntry[] = [];
  const damaged: RecordError[] = [];
  const buffer = Buffer.allocUnsafe(SMALL_FILE_BYTES);
  const prefix = join(folder, sep);
  for (const name of gameFiles(folder)) {
    const path = prefix + name;
    try {
      const text = readSmallText(path, buffer);
      const { games } = text === null ? await loadGames(path) : within({ file: path }, () => readGames(text));
      entries.push(entryOf(path, games));
    } catch (error) {
      if (!(error instanceof RecordError)) throw error;
      damaged.push(error);
    }
  }
  return { entries: entries.sort((a, b) => b.time - a.time), damaged };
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

/** Three system calls and no new buffer. Null for a file that needs the general loader. */
function readSmallText(path: string, buffer: Buffer): string | null {
  let file: number | undefined;
  try {
    file = openSync(path, constants.O_RDONLY);
    const length = readSync(file, buffer, 0, buffer.length, 0);
    return length < buffer.length && isUtf8(buffer.subarray(0, length)) ? buffer.toString('utf8', 0, length) : null;
  } catch (error) {
    throw readError(error, path);
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

function entryOf(path: string, games: readonly GameRecord[]): LibraryEntry {
  const record = games[0] as GameRecord;
  let moveCount = 0;
  for (let node: RecordNode | undefined = record.root; node; node = node.children[0]) if (node.move) moveCount++;
  // Let the moves go, or a large library would hold them all.
  record.root.children = [];
  return { header: record, path, moveCount, gameCount: games.length, time: timeOf(record) };
}

function timeOf({ startedAt, date }: RecordHeader): number {
  if (startedAt !== null) return startedAt;
  const [, year, month, day] = /^\s*(\d{4})\D(\d\d?)\D(\d\d?)/.exec(date) ?? [];
  return year ? new Date(Number(year), Number(month) - 1, Number(day)).getTime() : 0;
}

/** Returns what went wrong, if anything. */
export function deleteGame(path: string): RecordError | null {
  try {
    rmSync(path, { force: true });
    return null;
  } catch (error) {
    return writeError(error, path);
  }
}
