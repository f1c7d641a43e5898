import type { Action } from '../board/play.ts';
import { formatPoint, isOnBoard, MAX_SIZE } from '../board/point.ts';
import type { GameCommand } from '../game/commands.ts';
import { abandon } from '../game/referee.ts';
import { type BySeat, otherSeat, type Seat } from '../game/seats.ts';
import { type GameState, seatToAct } from '../game/state.ts';
import type { Clock } from '../protocol/api.ts';
import type { GameRecord, Player } from '../records/record.ts';
import type { Transition } from '../room/match/match.ts';
import type { GameRequest, SessionErrorCode, SessionEvent } from './api.ts';
import type { Computer } from './computer.ts';
import { ComputerSeat } from './computer-seat.ts';
import { FlagWatch } from './flag-watch.ts';
import type { GomokuMatch } from './gomoku.ts';
import type { SavedGame } from './journal.ts';
import {
  type Audience,
  endEvents,
  narrate,
  offerEvents,
  restoredEvent,
  startEvent,
  stepEvents,
  syncEvent,
  yourColor,
} from './narration.ts';
import { Recorder } from './recorder.ts';
import type { Storage } from './storage.ts';

export interface TableOptions {
  readonly id: string;
  readonly match: GomokuMatch;
  readonly players: BySeat<Player>;
  /** The seats played from this keyboard. */
  readonly seats: readonly Seat[];
  readonly computer?: { readonly player: Computer; readonly seat: Seat };
  readonly lan: boolean;
  readonly saved?: SavedGame;
  readonly clock: Clock;
  readonly storage: Storage;
  readonly emit: (...events: readonly SessionEvent[]) => void;
  /** Saves the session's journal, and returns what went wrong, if anything. */
  readonly store: () => Error | null;
}

/** One game at this machine: turns requests into commands, and the match's changes into events and a record. */
export class Table {
  readonly id: string;
  readonly match: GomokuMatch;
  readonly players: BySeat<Player>;
  readonly audience: Audience;
  readonly emit: TableOptions['emit'];
  private readonly options: TableOptions;
  private readonly recorder: Recorder;
  private readonly flag: FlagWatch;
  private computer: ComputerSeat | null;
  private readonly startedAt: number;
  private abandoned: GameState | null = null;
  private introduced = false;
  private announcedEnd = '';
  private journalFailure: Error | null = null;
  private failing = false;

  constructor(options: TableOptions) {
    const { id, match, players, seats, computer, saved, storage, lan } = options;
    const localSeats = computer ? [...seats, computer.seat] : seats;
    const startedAt = saved?.startedAt ?? Date.now();
    this.id = id;
    this.match = match;
    this.players = players;
    this.audience = { names: [players[0].name, players[1].name], seats };
    this.emit = options.emit;
    this.options = options;
    this.startedAt = startedAt;
    // A crash may have come between making the record and noting it in the journal.
    const user = seats.length === 1 ? players[seats[0] ?? 0].name : null;
    const isOurs = (record: GameRecord): boolean => (record.user ? record[record.user].name : null) === user;
    const file = storage.record(saved ? (saved.recordPath ?? storage.findRecord(startedAt, isOurs)) : null);
    this.recorder = new Recorder(file, { players, startedAt, lan, onlyFinished: localSeats.length === 0 });
    this.flag = new FlagWatch(options.clock, match, localSeats);
    this.computer = computer ? new ComputerSeat(computer.player, this, computer.seat) : null;
    match.listen({
      store: () => this.store(),
      advanced: (transitions, caughtUp) => (caughtUp ? this.introduce(true) : this.advance(transitions)),
      restored: (regained, dropped) =>
        this.publish([restoredEvent(regained, dropped, players[1].name), ...this.recap()]),
      refused: (command, code) => this.refuse(command, code === 'claim-refused' ? code : 'crossed'),
    });
  }

  get state(): GameState {
    return this.abandoned ?? this.match.shown;
  }

  get isAbandoned(): boolean {
    return this.abandoned !== null;
  }

  /** Whether the game is over for every player. */
  get settled(): boolean {
    return this.isAbandoned || this.match.settled;
  }

  /** A finished game needs its journal for as long as its record could not be written. */
  get needsJournal(): boolean {
    return !this.settled || (this.recorder.failure !== null && !this.isAbandoned);
  }

  get thinking(): boolean {
    return this.computer?.thinking ?? false;
  }

  get recordPath(): string | null {
    return this.recorder.path;
  }

  /** Announces the game. With `sync` it is one that was under way already. */
  introduce(sync: boolean): void {
    const state = this.match.confirmed;
    const { saved, storage } = this.options;
    const damagedJournal = saved && storage.damagedJournal;
    if (damagedJournal) this.emit({ event: 'error', code: 'journal-repaired', cause: damagedJournal });
    const lostRecord = this.recordPath === null && saved?.recordPath;
    if (lostRecord) this.emit({ event: 'error', code: 'save-damaged', cause: lostRecord });
    this.introduced = true;
    this.announcedEnd = '';
    this.publish([startEvent(state, this.audience), ...(sync ? this.recap() : stepEvents(state, this.audience))]);
  }

  request(request: GameRequest): void {
    const { state } = this;
    const { offer, turn } = state;
    const { seats } = this.audience;
    // Two people at one keyboard speak for whichever of them the request fits.
    const as = (fitting: Seat): Seat => (seats.includes(fitting) ? fitting : otherSeat(fitting));
    const seat = as(seatToAct(state));
    switch (request.type) {
      case 'retry':
        this.computer?.retry();
        break;
      case 'act':
        this.act(seat, request.action);
        break;
      case 'undo':
        this.submit(as(state.history.at(-1)?.seat ?? seat), { type: 'offer', kind: 'undo', turn });
        break;
      case 'draw':
        this.submit(seat, { type: 'offer', kind: 'draw', turn });
        break;
      case 'accept':
      case 'decline':
        if (offer) this.submit(as(otherSeat(offer.by)), { type: request.type, kind: offer.kind, turn });
        else this.emit({ event: 'error', code: 'no-offer' });
        break;
      case 'resign':
        this.submit(seat, { type: 'resign' });
        break;
      case 'claim':
        this.claim(seat);
        break;
      case 'hint':
        this.emit({ event: 'error', code: 'no-hints-online' });
    }
  }

  act(seat: Seat, action: Action): void {
    const countable = action.type !== 'count' || Number.isSafeInteger(action.count);
    if (countable) this.submit(seat, { type: 'act', action, turn: this.state.turn, madeAt: this.match.time.now() });
    else this.emit({ event: 'error', code: 'bad-count' });
  }

  claim(seat: Seat): void {
    const { time } = this.match;
    if (time.untilClaim() <= 0 || this.state.result) this.submit(seat, { type: 'claim' });
    else this.emit({ event: 'error', code: time.away ? 'claim-too-soon' : 'nobody-away' });
  }

  submit(seat: Seat, command: GameCommand): void {
    const code = this.state.result && this.options.lan ? 'game-over' : this.match.submit(seat, command);
    const waits = this.match.time.away && this.match.pending.length > 0;
    if (code) this.refuse(command, code === 'replayed' ? 'crossed' : code);
    else if (waits && command.type !== 'claim') this.emit({ event: 'queued' });
  }

  /** Ends, with no winner, a game that cannot go on. */
  abandon(): void {
    if (this.settled) return;
    this.abandoned = this.state.result ? this.state : abandon(this.state);
    this.store();
    // A latecomer may hear that a game is off before hearing any of it.
    if (this.introduced) this.publish([]);
    else this.introduce(false);
  }

  /** The computer has moved on to another game, which late news of this one must not disturb. */
  releaseComputer(): void {
    this.computer = null;
  }

  /** Call it when game time stops or restarts. */
  watchFlag(): void {
    if (this.isAbandoned) this.flag.stop();
    else this.flag.reset();
  }

  saved(): SavedGame {
    const { entries, pending, at } = this.match.data();
    const { play, result } = this.state;
    const summary = { plies: play.position.moves.length, ending: result?.reason ?? null };
    return {
      startedAt: this.startedAt,
      recordPath: this.recordPath,
      ...summary,
      entries: [...entries],
      pending: [...pending],
      at,
    };
  }

  store(): void {
    // The journal may go only once the record is whole.
    if (this.settled) this.saveRecord();
    this.journalFailure = this.options.store();
    this.reportFailure();
  }

  stop(): void {
    this.saveRecord();
    this.flag.stop();
    this.match.stop();
  }

  private recap(): SessionEvent[] {
    const state = this.match.confirmed;
    return [syncEvent(state), ...offerEvents(state, this.audience), ...stepEvents(state, this.audience)];
  }

  private advance(transitions: readonly Transition<GameState, GameCommand>[]): void {
    this.publish(transitions.flatMap((transition) => narrate(transition, this.audience)));
  }

  /** The journal holds these events already, so the record, which is slower to write, need not hold them up. */
  private publish(events: readonly SessionEvent[]): void {
    const { state, match } = this;
    const unnamed = this.recordPath === null;
    if (state.result) this.saveRecord();
    this.watchFlag();
    this.computer?.prompt();
    this.emit(...events, ...this.newEnding());
    // A command that is on its way is recorded when it is confirmed, so that nothing delays its repeats.
    if (match.pending.length === 0 || match.time.away) this.saveRecord();
    if (!unnamed || this.recordPath === null) return;
    this.store();
    this.emit();
  }

  /** A claim ends the game for the claimant at once, since the host may never hear of it. */
  private newEnding(): SessionEvent[] {
    const claiming = this.match.pending.some(({ command }) => command.type === 'claim');
    const state = this.abandoned || claiming ? this.state : this.match.confirmed;
    const ending = JSON.stringify(state.result);
    if (ending === this.announcedEnd) return [];
    this.announcedEnd = ending;
    return endEvents(state);
  }

  private saveRecord(): void {
    const { state, audience, recorder } = this;
    recorder.save(state, audience.seats.length === 1 ? yourColor(state, audience) : null);
    this.reportFailure();
  }

  /** A save that keeps failing is reported once. */
  private reportFailure(): void {
    const cause = this.journalFailure ?? this.recorder.failure;
    const known = this.failing;
    this.failing = cause !== null;
    if (cause && !known) this.emit({ event: 'error', code: 'save-failed', cause });
  }

  private refuse(command: GameCommand, code: SessionErrorCode): void {
    if (command.type === 'flag') return;
    const point = command.type === 'act' && command.action.type === 'move' ? command.action.point : null;
    this.emit({
      event: 'error',
      code,
      ...(point !== null && isOnBoard(point, MAX_SIZE) && { point: formatPoint(point) }),
    });
  }
}
