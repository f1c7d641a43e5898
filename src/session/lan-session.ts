import type { GameCommand } from '../game/commands.ts';
import type { GameRefusal } from '../game/referee.ts';
import type { BySeat, Seat } from '../game/seats.ts';
import type { GameSetup } from '../game/setup.ts';
import type { GameState } from '../game/state.ts';
import type { Cancel } from '../protocol/api.ts';
import type { Player } from '../records/record.ts';
import { Feed } from '../room/feed.ts';
import type { SharedMatch } from '../room/match/shared.ts';
import type { Room } from '../room/room.ts';
import { winsIn } from '../room/state.ts';
import type { Session, SessionCommand, SessionEvent, SessionView, Times } from './api.ts';
import type { Computer } from './computer.ts';
import { timesOf, viewOf } from './game-view.ts';
import { isGameRequest } from './gomoku.ts';
import type { Journal, SavedRoomGame } from './journal.ts';
import type { Storage } from './storage.ts';
import { Table } from './table.ts';

const LINK_FIGURES_MS = 2000;
/** How long a player who quits waits to hear that the result has arrived. */
const FAREWELL_MS = 500;
const FAREWELL_POLL_MS = 10;

export type RoomMatch = SharedMatch<GameState, GameCommand, GameRefusal>;

export interface RoomGame<Match extends RoomMatch> {
  readonly match: Match;
  readonly table: Table;
  /** It had ended before this run resumed it, so this was the last try at telling the opponent. */
  readonly resumedEnded: boolean;
}

export interface HousePlayer {
  readonly computer: Computer;
  readonly level: number;
}

/** What hosting and joining have in common: a room, and the game that is on the board. */
export abstract class LanSession<Match extends RoomMatch> implements Session {
  protected readonly feed = new Feed<SessionView, SessionEvent>((log) => this.buildView(log));
  readonly view = this.feed.view;
  readonly subscribe = this.feed.subscribe;
  readonly onEvent = this.feed.onEvent;
  protected abstract readonly room: Room;
  protected abstract setup: GameSetup | null;
  protected readonly storage: Storage;
  protected house: HousePlayer | null = null;
  protected game: RoomGame<Match> | null = null;
  private closing: Promise<void> | null = null;
  private stopped = false;
  private cancelClaimable: Cancel | null = null;
  private cancelFigures: Cancel | null = null;

  constructor(storage: Storage) {
    this.storage = storage;
  }

  /** What to keep for `resume`, or null when there is nothing at stake. */
  protected abstract journal(): Journal | null;

  send(command: SessionCommand): void {
    if (this.closing) return;
    const answersKnock = (command.type === 'accept' || command.type === 'decline') && this.view().room?.knocks[0];
    if (answersKnock && !this.view().game?.offer?.yoursToAnswer) {
      this.room.send({ type: command.type === 'accept' ? 'admit' : 'deny', name: '' });
    } else if (!isGameRequest(command)) this.room.send(command.type === 'rematch' ? { type: 'ready' } : command);
    else if (this.house) this.feed.emit({ event: 'error', code: 'house-plays' });
    else if (this.view().room?.status === 'closed') this.feed.emit({ event: 'error', code: 'not-in-room' });
    else if (!this.game) this.feed.emit({ event: 'error', code: 'no-game' });
    else if (this.game.match.seat === null) this.feed.emit({ event: 'error', code: 'not-a-player' });
    else this.game.table.request(command);
  }

  times(): Times {
    return this.game ? timesOf(this.game.table) : { clocks: null, awayMs: 0 };
  }

  close(): Promise<void> {
    this.closing ??= this.shut();
    return this.closing;
  }

  /** Call once the subclass is listening to the room. */
  protected open(): void {
    this.room.listen({ notice: this.feed.emit, changed: () => this.feed.emit() });
    this.room.open();
    this.refreshFigures('');
  }

  protected seatGame(match: Match, saved?: SavedRoomGame): RoomGame<Match> {
    const { house, storage } = this;
    const seat: Seat | null = match.seat === null ? null : match.seat === 0 ? 0 : 1;
    const player = (of: Seat): Player => ({
      name: match.round.players.find((candidate) => candidate.seat === of)?.name ?? '',
      ...(house && of === seat && { level: house.level }),
    });
    this.game?.table.releaseComputer();
    const table = new Table({
      id: match.round.id,
      match,
      players: [player(0), player(1)],
      seats: seat === null || house ? [] : [seat],
      computer: house && seat !== null ? { player: house.computer, seat } : undefined,
      lan: true,
      saved,
      clock: this.room.clock,
      storage,
      // The news of an earlier game that is still being settled goes only into its record.
      emit: (...events) => this.game?.table === table && this.feed.emit(...events),
      store: () => this.store(),
    });
    this.game = { match, table, resumedEnded: (saved?.ending ?? null) !== null };
    this.trackPresence(this.game);
    return this.game;
  }

  protected trackPresence(game: RoomGame<Match>): void {
    if (!game.match.trackPresence()) return;
    game.table.watchFlag();
    if (game === this.game) this.watchAbsence(game);
  }

  /** Announces a game that was resumed, and who it waits for. */
  protected introduceResumed({ table, match }: RoomGame<Match>): void {
    table.introduce(true);
    const absentee = table.state.result ? undefined : match.absentee();
    if (absentee) this.feed.emit({ event: 'away', name: absentee.name });
  }

  protected becomeClaimable(name: string): void {
    this.feed.emit({ event: 'claimable', name });
  }

  protected store(): Error | null {
    if (this.stopped) return null;
    const journal = this.journal();
    if (journal) return this.storage.journal.save(journal);
    this.storage.journal.erase();
    return null;
  }

  protected savedGame(): SavedRoomGame | null {
    const { game } = this;
    return game && game.match.seat !== null && game.table.needsJournal
      ? { ...game.table.saved(), round: game.match.round }
      : null;
  }

  /** Saves for the last time, and lets go of the journal and the timers. */
  protected stop(): void {
    if (this.stopped) return;
    if (this.game?.resumedEnded && this.game.table.state.result) this.storage.journal.erase();
    else this.store();
    this.stopped = true;
    this.storage.journal.release();
    this.cancelClaimable?.();
    this.cancelFigures?.();
    this.game?.table.stop();
  }

  private async shut(): Promise<void> {
    const { clock } = this.room;
    const deadline = clock.now() + FAREWELL_MS;
    while (this.isResultOnItsWay() && clock.now() < deadline) {
      await new Promise<void>((resolve) => clock.after(FAREWELL_POLL_MS, resolve));
    }
    this.stop();
    await Promise.all([this.room.close(), this.house?.computer.close()]);
  }

  private isResultOnItsWay(): boolean {
    if (!this.game || this.stopped) return false;
    const { table, match } = this.game;
    return table.state.result !== null && !table.settled && !match.time.away;
  }

  private watchAbsence(game: RoomGame<Match>): void {
    const { match, table } = game;
    this.cancelClaimable?.();
    if (!match.time.away || match.seat === null) return;
    this.cancelClaimable = this.room.clock.after(Math.max(1, match.time.untilClaim()), () => {
      const name = match.absentee()?.name;
      if (game !== this.game || table.state.result || name === undefined) return;
      if (match.time.untilClaim() > 0) this.watchAbsence(game);
      else this.becomeClaimable(name);
    });
  }

  /** Round trips and loss drift with no event, and a screen should not redraw for nothing. */
  private refreshFigures(shown: string): void {
    const { link, members } = this.room.view();
    const links = [link, ...members.map((member) => member.link)];
    const figures = links
      .map((each) => each && `${Math.round(each.roundTripMs)} ${Math.round(each.loss * 100)}`)
      .join();
    if (figures !== shown) this.feed.emit();
    this.cancelFigures = this.room.clock.after(LINK_FIGURES_MS, () => this.refreshFigures(figures));
  }

  private buildView(log: readonly SessionEvent[]): SessionView {
    const { game, setup } = this;
    const room = this.room.view();
    return { setup, room, game: game && viewOf(game.table, this.wins(game.match), game.match.absentee()?.name), log };
  }

  private wins({ round: begun }: Match): BySeat<number> {
    const latest = this.room.state?.round;
    const round = latest?.id === begun.id ? latest : begun;
    const of = (seat: Seat): number => winsIn(round, round.players.find((player) => player.seat === seat)?.id ?? -1);
    return [of(0), of(1)];
  }
}
