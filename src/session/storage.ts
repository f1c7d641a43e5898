import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type GameRecord, localTimestamp } from '../records/record.ts';
import { RecordFile } from '../records/save.ts';
import { readSgf } from '../records/sgf/read.ts';
import { gamesFolder } from '../settings/folders.ts';
import type { Journal } from './journal.ts';
import { JournalFile } from './journal-file.ts';

export interface RecordKeeper {
  /** Null until a save has succeeded. */
  readonly path: string | null;
  /** Returns what went wrong, if anything. */
  save(record: GameRecord): Error | null;
}

export interface JournalKeeper {
  /** Returns what went wrong, if anything. */
  save(journal: Journal): Error | null;
  /** There is nothing to resume. A later `save` begins again. */
  erase(): void;
  /** Leaves what was saved for another run to take. */
  release(): void;
}

/** Where one session keeps things: the games for the library, and the journal from which it can be resumed. */
export interface Storage {
  readonly journal: JournalKeeper;
  /** Where the journal that this session resumed was put aside, if it was damaged. */
  readonly damagedJournal?: string;
  record(earlierPath: string | null): RecordKeeper;
  /** The path of a record that began at this time and fits. */
  findRecord(startedAt: number, fits: (record: GameRecord) => boolean): string | null;
}

export function diskStorage(journal: JournalKeeper = new JournalFile()): Storage {
  return { journal, record: (earlierPath) => new RecordFile(gamesFolder(), earlierPath), findRecord };
}

function findRecord(startedAt: number, fits: (record: GameRecord) => boolean): string | null {
  const day = localTimestamp(startedAt).slice(0, 'YYYY-MM-DD'.length);
  const holdsIt = (path: string): boolean =>
    unlessUnreadable(() => readSgf(readFileSync(path, 'utf8')).games).some(
      (game) => game.startedAt === startedAt && fits(game),
    );
  const paths = unlessUnreadable(() => readdirSync(gamesFolder()))
    .filter((name) => name.startsWith(day) && name.endsWith('.sgf'))
    .map((name) => join(gamesFolder(), name));
  return paths.find(holdsIt) ?? null;
}

function unlessUnreadable<Item>(read: () => readonly Item[]): readonly Item[] {
  try {
    return read();
  } catch {
    return [];
  }
}

/** For a puzzle, which leaves no trace. */
export const NO_STORAGE: Storage = {
  journal: { save: () => null, erase() {}, release() {} },
  record: () => ({ path: null, save: () => null }),
  findRecord: () => null,
};
