import type { Color } from '../board/grid.ts';
import { type Action, nextStep } from '../board/play.ts';
import { formatPoint, isOnBoard, MAX_SIZE, PASS } from '../board/point.ts';
import { flagTime, timeLeft } from '../game/clocks.ts';
import type { GameCommand } from '../game/commands.ts';
import { abandon } from '../game/referee.ts';
import { type BySeat, otherSeat, type Seat } from '../game/seats.ts';
import { colorOf, type GameState, seatOf, seatToAct } from '../game/state.ts';
import type { Cancel, Clock } from '../protocol/api.ts';
import { type Player, recordFromPlay } from '../records/record.ts';
import type { Transition } from '../room/match/match.ts';
import type { GameRequest, GameView, PlayerView, SessionErrorCode, SessionEvent, Times } from './api.ts';
import type { Computer } from './computer.ts';
import { ComputerSeat } from './computer-seat.ts';
import type { GomokuMatch } from './gomoku.ts';
import type { SavedGame } from './journal.ts';
import {
  type Audience,
  endEvents,
  narrate,
  offerEvents,
  startEvent,
  stepEvents,
  syncEvent,
  yourColor,
} from './narration.ts';
import type { RecordKeeper, Storage } from './storage.ts';

/** A link this quiet may be down without anyone knowing yet, so no flag falls over it. */
const DOUBTFUL_SILENCE_MS = 1500;
const FLAG_RECHECK_MS = 50;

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
  readonly emit: TableOptions['emit'];
  private readonly options: TableOptions;
  private readonly audience: Audience;
  private readonly record: RecordKeeper;
  private readonly computer: ComputerSeat | null;
  private readonly startedAt: number;
  private abandoned: GameState | null = null;
  private recorded = '';
  private announcedEnd = '';
  private readonly failing = { journal: false, record: false };
  private cancelFlag: Cancel | null = null;

  constructor(options: TableOptions) {
    const { id, match, players, seats, computer, saved, storage } = options;
    this.id = id;
    this.match = match;
    this.emit = options.emit;
    this.options = options;
    this.audience = { names: [players[0].name, players[1].name], seats };
    this.startedAt = saved?.startedAt ?? Date.now();
    this.record = storage.record(saved?.recordPath ?? null);
    this.computer = computer ? new ComputerSeat(computer.player, this, computer.seat) : null;
    match.listen({
      store: () => this.store(),
      advanced: (transitions, caughtUp) => (caughtUp ? this.introduce(true) : this.advance(transitions)),
      refused: (command, code) => this.refuse(command, code === 'claim-refused' ? code : 'crossed'),
    });
  }

  get state(): GameState {
    return this.abandoned ?? this.match.shown;
  }

  get isAbandoned(): boolean {
    return this.abandoned !== null;
  }

  /** Whether there is nothing left to resume. */
  get settled(): boolean {
    return this.isAbandoned || this.match.settled;
  }

  /** Announces the game. With `sync` it is one that was under way already. */
  introduce(sync: boolean): void {
    const state = this.match.confirmed;
    const lostRecord = this.record.path === null && this.options.saved?.recordPath;
    if (lostRecord) this.emit({ event: 'error', code: 'save-damaged', cause: lostRecord });
    const catchUp = sync ? [syncEvent(state), ...offerEvents(state, this.audience)] : [];
    this.publish([startEvent(state, this.audience), ...catchUp, ...stepEvents(state, this.audience)]);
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
    if (code) this.refuse(command, code === 'replayed' ? 'crossed' : code);
    else if (this.match.time.away && this.match.pending.length > 0 && command.type !== 'claim')
      this.emit({ event: 'queued' });
  }

  /** Ends, with no winner, a game that cannot go on. */
  abandon(): void {
    if (this.settled) return;
    this.abandoned = this.state.result ? this.state : abandon(this.state);
    this.store();
    this.publish([]);
  }

  /** Sets the timer for the running clock. Call it when game time stops or restarts. */
  watchFlag(): void {
    this.cancelFlag?.();
    const { state, match } = this;
    const mover = seatToAct(state);
    const local = [...this.audience.seats, this.options.computer?.seat];
    const caller = [mover, otherSeat(mover)].find((seat) => local.includes(seat));
    if (!state.clocks || state.result || match.time.away || caller === undefined) return;
    const due = flagTime(state.clocks, mover, caller);
    this.cancelFlag = this.options.clock.after(Math.max(FLAG_RECHECK_MS, due - match.time.now()), () => {
      if (match.time.now() >= due && match.silence() < DOUBTFUL_SILENCE_MS) match.submit(caller, { type: 'flag' });
      this.watchFlag();
    });
  }

  view(wins: BySeat<number>, absentee: string | undefined): GameView {
    const { state, audience, match } = this;
    const { offer, result, play } = state;
    const player = (color: Color): PlayerView => {
      const seat = seatOf(state, color);
      const { name, level = null } = this.options.players[seat];
      return { name, level, isYou: audience.seats.includes(seat), wins: wins[seat] };
    };
    const ahead = play.position.moves.length > match.confirmed.play.position.moves.length;
    const lastMove = play.position.moves.at(-1) ?? PASS;
    const mayClaim = audience.seats.length > 0 && match.time.untilClaim() <= 0;
    return {
      id: this.id,
      play,
      step: nextStep(play),
      players: { black: player('black'), white: player('white') },
      you: yourColor(state, audience),
      yourTurn: !result && audience.seats.includes(seatToAct(state)),
      unconfirmed: ahead && lastMove !== PASS ? lastMove : null,
      offer: offer && {
        kind: offer.kind,
        by: colorOf(state, offer.by),
        yoursToAnswer: audience.seats.includes(otherSeat(offer.by)),
      },
      result,
      away: absentee !== undefined && !result ? { name: absentee, mayClaim } : null,
      thinking: this.computer?.thinking ?? false,
      hint: null,
      recordPath: this.record.path,
    };
  }

  times(): Times {
    const { state, match } = this;
    const { clocks } = state;
    const awayMs = match.time.awayMs();
    if (!clocks) return { clocks: null, awayMs };
    const shows = (color: Color): number => {
      const seat = seatOf(state, color);
      const running = !state.result && seat === seatToAct(state);
      return running ? Math.max(0, timeLeft(clocks, seat, match.time.now())) : clocks.leftMs[seat];
    };
    return { clocks: { black: shows('black'), white: shows('white') }, awayMs };
  }

  saved(): SavedGame {
    const { entries, pending, at } = this.match.data();
    const { play, result } = this.state;
    const summary = { plies: play.position.moves.length, ending: result?.reason ?? null };
    return {
      startedAt: this.startedAt,
      recordPath: this.record.path,
      ...summary,
      entries: [...entries],
      pending: [...pending],
      at,
    };
  }

  store(): void {
    this.report('journal', this.options.store());
  }

  stop(): void {
    this.cancelFlag?.();
    this.match.stop();
  }

  private advance(transitions: readonly Transition<GameState, GameCommand>[]): void {
    this.publish(transitions.flatMap((transition) => narrate(transition, this.audience)));
  }

  /** The record is saved before anyone is shown what is in it. */
  private publish(events: readonly SessionEvent[]): void {
    this.saveRecord();
    this.watchFlag();
    this.computer?.prompt();
    this.emit(...events, ...this.newEnding());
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
    const { state, options, record } = this;
    const version = `${state.turn} ${state.play.position.moves.length} ${JSON.stringify(state.result)}`;
    const playing = options.seats.length > 0 || options.computer !== undefined;
    // A game with no moves is not worth a file, and a spectator keeps only whole games.
    const wanted = record.path !== null || (state.history.length > 0 && (playing || state.result !== null));
    if (!wanted || (version === this.recorded && !this.failing.record)) return;
    this.recorded = version;
    const wasNamed = record.path !== null;
    const facts = {
      black: options.players[seatOf(state, 'black')],
      white: options.players[seatOf(state, 'white')],
      user: options.seats.length === 1 ? yourColor(state, this.audience) : null,
      clock: state.terms.setup.clock,
      result: state.result,
      startedAt: this.startedAt,
      lan: options.lan,
    };
    this.report('record', record.save(recordFromPlay(state.play, facts)));
    if (!wasNamed && record.path !== null) this.store();
  }

  /** A save that keeps failing is reported once. */
  private report(what: 'journal' | 'record', cause: Error | null): void {
    const known = this.failing.journal || this.failing.record;
    this.failing[what] = cause !== null;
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
