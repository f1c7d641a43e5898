import { BrokenMatch } from '../room/match/match.ts';
import type { ResumeOptions, Session } from './api.ts';
import type { Journal } from './journal.ts';
import { freeJournals, JournalFile } from './journal-file.ts';
import { StartError } from './start-error.ts';
import { diskStorage, type Storage } from './storage.ts';
import { readJournal } from './unfinished.ts';

/** Takes up one of `unfinishedGames`. If that fails, the game stays as it was. */
export async function resumeGame(id: string, options: ResumeOptions = {}): Promise<Session> {
  const stored = freeJournals().find((candidate) => candidate.id === id);
  const file = stored && JournalFile.take(stored);
  if (!file) throw new StartError('resumed-elsewhere');
  try {
    return await reopen(readJournal(file.path), diskStorage(file), options);
  } catch (error) {
    file.release();
    throw error instanceof BrokenMatch ? new StartError('journal-damaged', file.path) : error;
  }
}

async function reopen(journal: Journal, storage: Storage, options: ResumeOptions): Promise<Session> {
  if (journal.kind === 'offline') return (await import('./offline.ts')).resumeOfflineGame(journal, storage);
  return (await import('./resume-lan.ts')).resumeLanGame(journal, storage, options);
}
