import type { Action } from '../board/play.ts';
import { type BySeat, otherSeat, SEATS, type Seat } from '../game/seats.ts';
import { type GameState, seatOf } from '../game/state.ts';
import type { Clock } from '../protocol/api.ts';
import { Feed } from '../room/feed.ts';
import { newId } from '../room/ids.ts';
import { Match } from '../room/match/match.ts';
import type { Session, SessionCommand, SessionErrorCode, SessionEvent, SessionView, Times } from './api.ts';
import type { Computer } from './computer.ts';
import { timesOf, viewOf } from './game-view.ts';
import { isGameRequest, matchOptions } from './gomoku.ts';
import { JOURNAL_VERSION, type JournalOf, type SavedGame } from './journal.ts';
import { typedForm } from './narration.ts';
import type { Storage } from './storage.ts';
import { Table } from './table.ts';

/** Who plays what. The user has seat 0. */
export type OfflinePlan = Omit<JournalOf<'offline'>, 'version' | 'kind' | 'game'>;

export interface OfflineParts {
  readonly clock: Clock;
  readonly storage: Storage;
  /** Null for two people at one keyboard. */
  readonly computer: Computer | null;
  /** Called at the first hint. */
  readonly makeAdviser: () => Computer;
}

const COMPUTER_SEAT: Seat = 1;

/** Games at one keyboard: the same referee as on the LAN, with no socket. */
export class OfflineSession implements Session {
  private readonly feed = new Feed<SessionView, SessionEvent>((log) => this.buildView(log));
  readonly view = this.feed.view;
  readonly subscribe = this.feed.subscribe;
  readonly onEvent = this.feed.onEvent;
  private readonly parts: OfflineParts;
  private plan: OfflinePlan;
  private table: Table;
  private adviser: Computer | null = null;
  private hint: { readonly action: Action; readonly state: GameState } | null = null;
  private closing: Promise<void> | null = null;

  constructor(plan: OfflinePlan, parts: OfflineParts, saved?: SavedGame) {
    this.plan = plan;
    this.parts = parts;
    this.table = this.makeTable(saved);
    this.table.introduce(saved !== undefined || plan.moves.length > 0);
  }

  send(command: SessionCommand): void {
    if (this.closing) return;
    if (command.type === 'hint') this.giveHint();
    else if (isGameRequest(command)) {
      this.adviser?.drop();
      this.table.request(command);
    } else if (command.type !== 'rematch' && command.type !== 'ready') this.refuse('offline');
    else if (this.table.state.result) this.rematch();
    else if (command.type === 'rematch') this.feed.emit({ event: 'error', code: 'game-in-progress' });
  }

  times(): Times {
    return timesOf(this.table);
  }

  close(): Promise<void> {
    this.closing ??= this.shut();
    return this.closing;
  }

  private async shut(): Promise<void> {
    this.table.store();
    this.table.stop();
    this.parts.storage.journal.release();
    await Promise.all([this.parts.computer?.close(), this.adviser?.close()]);
  }

  private makeTable(saved?: SavedGame): Table {
    const { setup, opener, moves, names, opponent } = this.plan;
    const { clock, storage, computer } = this.parts;
    const { kind: _kind, ...engine } = opponent;
    return new Table({
      id: newId(),
      match: new Match(matchOptions({ setup, opener, moves, freeUndo: true }, clock, saved)),
      players: [{ name: names[0] }, { ...engine, name: names[1] }],
      seats: computer ? [otherSeat(COMPUTER_SEAT)] : SEATS,
      computer: computer ? { player: computer, seat: COMPUTER_SEAT } : undefined,
      lan: false,
      saved,
      clock,
      storage,
      emit: this.feed.emit,
      store: () => this.store(),
    });
  }

  private store(): Error | null {
    const { journal } = this.parts.storage;
    const game = this.table.saved();
    if (this.table.needsJournal && game.entries.length > 0) {
      return journal.save({ version: JOURNAL_VERSION, kind: 'offline', ...this.plan, game });
    }
    journal.erase();
    return null;
  }

  /** From a given position the user tries the same side again; otherwise the colours change. */
  private rematch(): void {
    const { opener, moves } = this.plan;
    this.table.stop();
    this.plan = { ...this.plan, wins: [...this.wins()], opener: moves.length > 0 ? opener : otherSeat(opener) };
    this.table = this.makeTable();
    this.table.introduce(moves.length > 0);
  }

  private wins(): BySeat<number> {
    const { state } = this.table;
    const winner = state.result?.winner && seatOf(state, state.result.winner);
    return [this.plan.wins[0] + Number(winner === 0), this.plan.wins[1] + Number(winner === 1)];
  }

  private giveHint(): void {
    const { state } = this.table;
    if (!this.view().game?.yourTurn) {
      this.refuse(state.result ? 'game-over' : 'not-your-turn');
      return;
    }
    this.adviser ??= this.parts.makeAdviser();
    this.adviser.choose({ ...state, clocks: null }, 0).then(
      (action) => {
        if (!action || state !== this.table.state) return this.feed.emit();
        this.hint = { action, state };
        this.feed.emit({ event: 'hint', hint: typedForm(action, state.play) });
      },
      (cause: unknown) => this.feed.emit({ event: 'error', code: 'engine-failed', cause }),
    );
    this.feed.emit();
  }

  private refuse(code: SessionErrorCode): void {
    this.feed.emit({ event: 'error', code });
  }

  private buildView(log: readonly SessionEvent[]): SessionView {
    const game = viewOf(this.table, this.wins());
    const hint = this.hint?.state === this.table.state ? this.hint.action : null;
    const thinking = game.thinking || (this.adviser?.thinking ?? false);
    return { setup: this.plan.setup, room: null, game: { ...game, hint, thinking }, log };
  }
}
