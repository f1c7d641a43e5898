import type { Clock } from '../../protocol/api.ts';
import type { Entry, Referee, Submission } from './entries.ts';
import { MatchTime } from './time.ts';

/** One entry, with the game before and after it. */
export interface Transition<State, Command> {
  readonly entry: Entry<Command>;
  readonly before: State;
  readonly after: State;
}

export interface MatchListener<State, Command> {
  /** The entries or the pending commands have changed. Nobody sees the change before this returns. */
  store(): void;
  /** `caughtUp` marks entries from before this member came, which are news only as a whole. */
  advanced(transitions: readonly Transition<State, Command>[], caughtUp: boolean): void;
  /** Entries that this host had lost are back, in place of the `dropped` ones that it made without them. */
  restored(regained: readonly Entry<Command>[], dropped: readonly Transition<State, Command>[]): void;
  /** The host has refused a command that looked legal when it was sent. */
  refused(command: Command, code: string): void;
}

export interface MatchOptions<State extends object, Command, Refusal extends string> {
  readonly referee: Referee<State, Command, Refusal>;
  readonly initial: State;
  readonly clock: Clock;
  /** Whether the game has clocks. */
  readonly timed: boolean;
  /** What was stored, for a game that is resumed. */
  readonly saved?: MatchData<Command>;
}

export interface MatchData<Command> {
  readonly entries: readonly Entry<Command>[];
  readonly pending: readonly Submission<Command>[];
  readonly at: number;
}

/** Stored entries that the referee refuses. */
export class BrokenMatch extends Error {}

/** A turn-based game as a list of entries and the state that they lead to. By itself it is an offline game. */
export class Match<State extends object, Command, Refusal extends string> {
  readonly time: MatchTime;
  confirmed: State;
  protected readonly referee: Referee<State, Command, Refusal>;
  protected readonly entries: Entry<Command>[] = [];
  protected listener: MatchListener<State, Command> | null = null;
  private readonly initial: State;

  constructor({ referee, initial, clock, timed, saved }: MatchOptions<State, Command, Refusal>) {
    this.referee = referee;
    this.confirmed = this.initial = initial;
    for (const entry of saved?.entries ?? []) if (typeof this.append(entry) === 'string') throw new BrokenMatch();
    this.time = new MatchTime(clock, { timed, at: saved?.at ?? 0, resumed: saved !== undefined });
  }

  /** The game with this player's unconfirmed commands in it. */
  get shown(): State {
    return this.confirmed;
  }

  get pending(): readonly Submission<Command>[] {
    return [];
  }

  get over(): boolean {
    return this.referee.winners(this.confirmed) !== null;
  }

  /** Whether the game is over and every player knows how it ended. */
  get settled(): boolean {
    return this.over;
  }

  /** Milliseconds since the other players were all last heard. */
  silence(): number {
    return 0;
  }

  listen(listener: MatchListener<State, Command>): void {
    this.listener = listener;
  }

  data(): MatchData<Command> {
    return { entries: this.entries, pending: this.pending, at: this.time.now() };
  }

  /** A command of a player at this machine. */
  submit(seat: number, command: Command): Refusal | 'replayed' | null {
    return this.order(seat, { number: this.lastNumber(seat) + 1, command });
  }

  stop(): void {
    this.time.stop();
  }

  /** Gives a submission the next place in the game, if the referee allows it. */
  protected order(seat: number, submission: Submission<Command>): Refusal | 'replayed' | null {
    const transition = this.appendNow(seat, submission);
    if (typeof transition === 'string') return transition;
    this.commit([transition]);
    return null;
  }

  protected appendNow(
    seat: number,
    submission: Submission<Command>,
  ): Transition<State, Command> | Refusal | 'replayed' {
    return this.append(this.finish({ ...submission, seat, at: Math.max(this.lastAt, this.time.now()) }));
  }

  /** Goes back to the game as it was with `length` entries, and returns what is undone. */
  protected rewind(length: number): Transition<State, Command>[] {
    this.confirmed = this.initial;
    const replayed = this.entries.splice(0).map((entry) => this.append(entry));
    const undone = replayed.slice(length).filter((transition) => typeof transition === 'object');
    this.entries.splice(length);
    this.confirmed = undone[0]?.before ?? this.confirmed;
    return undone;
  }

  /** Adds whatever else a new entry needs. */
  protected finish(entry: Entry<Command>): Entry<Command> {
    return entry;
  }

  protected commit(transitions: readonly Transition<State, Command>[]): void {
    this.listener?.store();
    this.listener?.advanced(transitions, false);
  }

  protected append(entry: Entry<Command>): Transition<State, Command> | Refusal | 'replayed' {
    if (entry.number <= this.lastNumber(entry.seat) || entry.at < this.lastAt) return 'replayed';
    const before = this.confirmed;
    const after = this.referee.apply(before, entry.seat, entry.command, entry.at);
    if (typeof after === 'string') return after;
    this.entries.push(entry);
    this.confirmed = after;
    return { entry, before, after };
  }

  protected lastNumber(seat: number): number {
    return this.entries.findLast((entry) => entry.seat === seat)?.number ?? 0;
  }

  protected get lastAt(): number {
    return this.entries.at(-1)?.at ?? 0;
  }
}
