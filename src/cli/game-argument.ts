import { type Note, RecordError } from '../records/problem.ts';
import { describeNote, describeRecordError } from '../ui/text/record-problems.ts';
import { Failure } from './failure.ts';

/** Waits for work on records, and turns its problem into the command's last message. */
export async function orFail<T>(work: Promise<T> | (() => T)): Promise<T> {
  try {
    return await (typeof work === 'function' ? work() : work);
  } catch (error) {
    throw error instanceof RecordError ? new Failure(error.problem.code, describeRecordError(error)) : error;
  }
}

/** For a loader of src/records/load.ts: fails as `orFail` does, and tells the user what had to be assumed. */
export async function gameArgument<T extends { readonly notes: readonly Note[] }>(loading: Promise<T>): Promise<T> {
  const loaded = await orFail(loading);
  printNotes(loaded.notes);
  return loaded;
}

export function printNotes(notes: readonly Note[]): void {
  for (const note of notes) process.stderr.write(`gomoku: ${describeNote(note)}\n`);
}
