import { readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import type { Action } from '../board/play.ts';
import { applyCommand } from '../game/referee.ts';
import { type GameState, seatToAct, startGame } from '../game/state.ts';
import { playOf } from '../records/lines.ts';
import { readSgf } from '../records/sgf/read.ts';
import { HOST_ID } from '../room/state.ts';
import type { Journal, JournalOf, SavedGame } from './journal.ts';

/** The sound part of a damaged journal, made into a game that can go on. On the LAN the opponent has the rest. */
export function repairJournal(journal: Journal, recordPath: string | null): Journal {
  if (journal.kind === 'offline') {
    return { ...journal, game: asOfLastEntry({ ...journal.game, entries: withRecorded(journal, recordPath) }) };
  }
  if (journal.kind === 'guest') return { ...journal, game: journal.game && asOfLastEntry(journal.game) };
  // The room may have seen an end that is now lost, and let the opponent's seat go.
  const { round } = journal.game;
  const members = round.players.map(({ id, name, seat }) => ({
    id,
    name,
    seat,
    ready: false,
    present: id === HOST_ID,
  }));
  return { ...journal, room: { ...journal.room, members, round }, game: asOfLastEntry(journal.game) };
}

/** A power cut can drop a journal's last lines whole, and spare the record. Offline nobody else has those moves. */
export function caughtUpWithRecord(journal: JournalOf<'offline'>, recordPath: string | null): Journal {
  const { game } = journal;
  const entries = withRecorded(journal, recordPath);
  const goesFurther = entries.length > game.entries.length && game.entries.every((entry, at) => entry === entries[at]);
  return goesFurther && !game.ending ? { ...journal, game: asOfLastEntry({ ...game, entries }) } : journal;
}

/** The first line may tell of a later time, which would all be charged to the player who is now to move. */
function asOfLastEntry<Game extends SavedGame>(game: Game): Game {
  return { ...game, at: game.entries.at(-1)?.at ?? 0, ending: null };
}

/** The journal's entries as far as they lead to the recorded game, then the rest of that game, made in no time. */
function withRecorded(journal: JournalOf<'offline'>, recordPath: string | null): SavedGame['entries'] {
  const { setup, opener, moves, game } = journal;
  const recorded = recordedActions(recordPath);
  let state: GameState = startGame({ setup, opener, moves, freeUndo: true });
  const states = [state];
  for (const { seat, command, at } of game.entries) {
    const after = applyCommand(state, seat === 0 ? 0 : 1, command, at);
    if (typeof after === 'string') break;
    state = after;
    states.push(state);
  }
  const kept = states.findLastIndex(({ play }) => startsWith(recorded, play.actions));
  const fork = states[kept];
  if (!fork || startsWith(state.play.actions, recorded)) return game.entries;

  const entries = game.entries.slice(0, kept);
  const at = entries.at(-1)?.at ?? 0;
  state = fork;
  for (const action of recorded.slice(fork.play.actions.length)) {
    const [seat, command] = [seatToAct(state), { type: 'act', action, turn: state.turn, madeAt: at } as const];
    const after = applyCommand(state, seat, command, at);
    if (typeof after === 'string') break;
    entries.push({ seat, number: entries.length + 1, command, at });
    state = after;
  }
  return entries;
}

function startsWith(actions: readonly Action[], start: readonly Action[]): boolean {
  return isDeepStrictEqual(actions.slice(0, start.length), start);
}

function recordedActions(path: string | null): readonly Action[] {
  try {
    const record = path && readSgf(readFileSync(path, 'utf8')).games[0];
    return record ? playOf(record).actions : [];
  } catch {
    return [];
  }
}
