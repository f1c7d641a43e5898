import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { RecordError, systemCode } from './problem.ts';
import { type GameRecord, localTimestamp } from './record.ts';
import { readSgf } from './sgf/read.ts';
import { writeSgf } from './sgf/write.ts';

/** One game's file in the games folder. No other process is ever given the same one. */
export class RecordFile {
  /** Null until a save has succeeded. */
  path: string | null;
  private readonly folder: string;

  /** Give `earlierPath` to go on with a game. If that file is gone or damaged it is left alone, and a new one made. */
  constructor(folder: string, earlierPath: string | null = null) {
    this.folder = folder;
    this.path = earlierPath !== null && isSoundSave(earlierPath) ? earlierPath : null;
  }

  /** Returns what went wrong, if anything. The last good save is then still there, and the next call tries again. */
  save(record: GameRecord): RecordError | null {
    const text = writeSgf(record);
    try {
      // Waiting for the disk would hold back every move, so only a finished game waits.
      if (this.path !== null) replaceFile(this.path, text, { flush: record.result !== null });
      else this.path = createNumbered(this.folder, fileStem(record), 'sgf', text);
      return null;
    } catch (error) {
      return writeError(error, this.path ?? this.folder);
    }
  }
}

function isSoundSave(path: string): boolean {
  try {
    return readSgf(readFileSync(path, 'utf8')).games.length === 1;
  } catch {
    return false;
  }
}

function fileStem({ startedAt }: GameRecord): string {
  return localTimestamp(startedAt ?? Date.now())
    .replace('T', '-')
    .replaceAll(':', '');
}

/** Writes STEM.EXTENSION, or STEM-2.EXTENSION and so on: the first that is not there yet. Returns its path. */
export function createNumbered(folder: string, stem: string, extension: string, text: string): string {
  mkdirSync(folder, { recursive: true });
  for (let number = 1; ; number++) {
    const path = join(folder, `${stem}${number > 1 ? `-${number}` : ''}.${extension}`);
    if (createFile(path, text)) return path;
  }
}

/** False, with nothing written, when the file is already there. */
export function createFile(path: string, text: string): boolean {
  try {
    writeFileSync(path, text, { flag: 'wx' });
    return true;
  } catch (error) {
    if (systemCode(error) === 'EEXIST') return false;
    if (isDiskFull(error)) rmSync(path, { force: true });
    throw error;
  }
}

/** The `atomically` package is not used: it ignores a short write, so a full disk would replace a file with half of one. */
export function replaceFile(path: string, text: string, options: { flush: boolean; mode?: number }): void {
  // A fixed name, so that a draft left by a crash is used up by the next save.
  const draft = `${path}.saving`;
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(draft, text, options);
    renameWhenFree(draft, path);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}

const BUSY_TRIES = 10;
const BUSY_WAIT_MS = 5;

/** On Windows a virus scanner or the search indexer holds a new file for a moment. */
function renameWhenFree(from: string, to: string): void {
  for (let tries = 1; ; tries++) {
    try {
      renameSync(from, to);
      return;
    } catch (error) {
      if (tries === BUSY_TRIES || !['EPERM', 'EBUSY', 'EACCES'].includes(systemCode(error))) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, BUSY_WAIT_MS);
    }
  }
}

function isDiskFull(error: unknown): boolean {
  return ['ENOSPC', 'EDQUOT', 'EFBIG'].includes(systemCode(error));
}

export function writeError(error: unknown, file: string): RecordError {
  const cause = systemCode(error);
  if (isDiskFull(error)) return new RecordError({ code: 'disk-full' }, { file });
  if (['EACCES', 'EPERM', 'EROFS'].includes(cause)) return new RecordError({ code: 'no-permission' }, { file });
  if (cause === 'EISDIR') return new RecordError({ code: 'is-folder' }, { file });
  if (cause === 'ENOENT') return new RecordError({ code: 'no-folder' }, { file });
  return new RecordError({ code: 'save-failed', cause }, { file });
}
