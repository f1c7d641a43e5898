import type { GameRecord } from '../records/record.ts';
import { RecordFile } from '../records/save.ts';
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
  record(earlierPath: string | null): RecordKeeper;
}

export function diskStorage(journal: JournalKeeper = new JournalFile()): Storage {
  return { journal, record: (earlierPath) => new RecordFile(gamesFolder(), earlierPath) };
}

/** For a puzzle, which leaves no trace. */
export const NO_STORAGE: Storage = {
  journal: { save: () => null, erase() {}, release() {} },
  record: () => ({ path: null, save: () => null }),
};
