import { BrokenMatch } from '../room/match/match.ts';
import type { ResumeOptions, Session } from './api.ts';
import type { Journal } from './journal.ts';
import { freeJournals, JournalFile } from './journal-file.ts';
import { readJournal } from './journal-lines.ts';
import { caughtUpWithRecord, repairJournal } from './repair.ts';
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
    if (damaged) {
      const recordPath = recordOf(journal, storage);
      const damagedJournal = file.keepDamaged(recordPath);
      return await reopen(repairJournal(journal, recordPath), { ...storage, damagedJournal }, options);
    }
    const whole = journal.kind === 'offline' ? caughtUpWithRecord(journal, recordOf(journal, storage)) : journal;
    return await reopen(whole, storage, options);
  } catch (error) {
    file.release();
    throw error instanceof BrokenMatch ? new StartError('journal-damaged', file.path) : error;
  }
}

function recordOf({ game }: Journal, storage: Storage): string | null {
  return game && (game.recordPath ?? storage.findRecord(game.startedAt, () => true));
}

async function reopen(journal: Journal, storage: Storage, options: ResumeOptions): Promise<Session> {
  if (journal.kind === 'offline') return (await import('./offline.ts')).resumeOfflineGame(journal, storage);
  return (await import('./resume-lan.ts')).resumeLanGame(journal, storage, options);
}
