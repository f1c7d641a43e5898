import { BrokenMatch } from '../room/match/match.ts';
import type { ResumeOptions, Session } from './api.ts';
import type { Journal } from './journal.ts';
import { freeJournals, JournalFile } from './journal-file.ts';
import { readJournal } from './journal-lines.ts';
import { StartError } from './start-error.ts';
import { diskStorage, type Storage } from './storage.ts';

/** Takes up one of `unfinishedGames`. If that fails, the game stays as it was. */
export async function resumeGame(id: string, options: ResumeOptions = {}): Promise<Session> {
  const stored = freeJournals().find((candidate) => candidate.id === id);
  const file = stored && JournalFile.take(stored);
  if (!file) throw new StartError('resumed-elsewhere');
  try {
    const { journal, damaged } = readJournal(file.path);
    const storage = diskStorage(file);
    if (!damaged) return await reopen(journal, storage, options);
    const { game } = journal;
    const recordPath = game && (game.recordPath ?? storage.findRecord(game.startedAt, () => true));
    const damagedJournal = file.keepDamaged(recordPath);
    const { repairJournal } = await import('./repair.ts');
    return await reopen(repairJournal(journal, recordPath), { ...storage, damagedJournal }, options);
  } catch (error) {
    file.release();
    throw error instanceof BrokenMatch ? new StartError('journal-damaged', file.path) : error;
  }
}

async function reopen(journal: Journal, storage: Storage, options: ResumeOptions): Promise<Session> {
  if (journal.kind === 'offline') return (await import('./offline.ts')).resumeOfflineGame(journal, storage);
  return (await import('./resume-lan.ts')).resumeLanGame(journal, storage, options);
}
