import { existsSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { isLiveLanGame } from '../records/record.ts';
import { RecordFile } from '../records/save.ts';
import { readSgf } from '../records/sgf/read.ts';
import { sameName } from '../room/state.ts';
import type { UnfinishedGame } from './api.ts';
import type { HeldSeat } from './held-seat.ts';
import type { Journal } from './journal.ts';
import { freeJournals, JournalFile, type StoredJournal } from './journal-file.ts';
import { readJournal } from './journal-lines.ts';
import { StartError } from './start-error.ts';

/** A seat whose game was never seen to begin is not waited for longer than this. */
const UNSTARTED_SEAT_MS = 24 * 60 * 60 * 1000;

function readJournals(): { found: { stored: StoredJournal; journal: Journal }[]; damaged: StartError[] } {
  const damaged: StartError[] = [];
  const found = freeJournals().flatMap((stored) => {
    try {
      return [{ stored, journal: readJournal(stored.path).journal }];
    } catch (error) {
      // A file that has vanished was taken by another program.
      if (error instanceof StartError && existsSync(stored.path)) damaged.push(error);
      return [];
    }
  });
  return { found, damaged };
}

/** The seats that other people's rooms keep for `name`. Several people may share a data folder. */
export function heldSeats(name: string): HeldSeat[] {
  return readJournals().found.flatMap(({ stored, journal }) => {
    if (journal.kind !== 'guest' || journal.game?.ending || !sameName(journal.name, name)) return [];
    return [{ id: stored.id, roomId: journal.room.id }];
  });
}

/** The games that can be resumed, the likeliest first, and what is wrong with those that cannot. */
export function unfinishedGames(): { games: UnfinishedGame[]; damaged: StartError[] } {
  const { found, damaged } = readJournals();
  const expired = found.filter(
    ({ stored, journal }) => !journal.game && Date.now() - +stored.savedAt > UNSTARTED_SEAT_MS,
  );
  for (const { stored } of expired) forgetGame(stored.id);
  // A claimed game is kept only in case the opponent returns, so it never stands before one that is still open.
  const rank = ({ game }: Journal): number => Number(!game || game.ending === 'absent');
  const games = found
    .filter((each) => !expired.includes(each))
    .sort((a, b) => rank(a.journal) - rank(b.journal) || +b.stored.savedAt - +a.stored.savedAt)
    .map(({ stored, journal }) => summarise(stored, journal));
  return { games, damaged };
}

/** Gives up the means to resume a game. Its record stays in the library. */
export function forgetGame(id: string): void {
  const stored = freeJournals().find((candidate) => candidate.id === id);
  const file = stored && JournalFile.take(stored);
  if (!file) return;
  abandonRecordOf(file.path);
  file.erase();
  file.release();
}

/** Otherwise a LAN game would count as in progress for ever, and could never be reviewed. */
function abandonRecordOf(journalPath: string): void {
  try {
    const path = readJournal(journalPath).journal.game?.recordPath;
    const record = path && readSgf(readFileSync(path, 'utf8')).games[0];
    if (!record || !isLiveLanGame(record)) return;
    new RecordFile(dirname(path), path).save({ ...record, result: { winner: null, reason: 'abandoned' } });
  } catch {
    // A record that is gone or damaged is left as it is.
  }
}

function summarise({ id, savedAt }: StoredJournal, journal: Journal): UnfinishedGame {
  const { game, setup } = journal;
  return {
    id,
    room: journal.kind === 'offline' ? null : journal.room.name,
    opponent: opponentOf(journal),
    setup,
    plies: game?.plies ?? 0,
    ended: (game?.ending ?? null) !== null,
    savedAt,
    recordPath: game?.recordPath ?? null,
  };
}

function opponentOf(journal: Journal): UnfinishedGame['opponent'] {
  if (journal.kind === 'offline') {
    const { opponent, names } = journal;
    return opponent.kind === 'person'
      ? null
      : { name: names[1], level: opponent.kind === 'level' ? opponent.level : null };
  }
  const player = journal.game?.round.players.find(({ seat }) => (seat === 0) !== (journal.kind === 'host'));
  return player ? { name: player.name, level: null } : null;
}
