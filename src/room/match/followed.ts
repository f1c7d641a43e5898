import type { GuestRoom } from '../guest.ts';
import type { Round } from '../messages.ts';
import { type Entry, mac, type Submission } from './entries.ts';
import type { MatchOptions, Transition } from './match.ts';
import { entryMessages, type MatchMessage } from './messages.ts';
import { SharedMatch } from './shared.ts';

/** A guest's copy of a match. It replays the host's order through its own referee, and refuses what that refuses. */
export class FollowedMatch<State extends object, Command, Refusal extends string> extends SharedMatch<
  State,
  Command,
  Refusal
> {
  protected readonly room: GuestRoom;
  private unconfirmed: readonly Submission<Command>[];
  private withUnconfirmed: State;
  /** What a latecomer has been sent so far; null once they have it all. */
  private backlog: Transition<State, Command>[] | null;
  /** Never reused while a refusal of it could still be on its way. */
  private numbered = 0;

  constructor(
    room: GuestRoom,
    round: Round,
    options: MatchOptions<State, Command, Refusal> & { readonly late: boolean },
  ) {
    super(round, options);
    this.room = room;
    this.backlog = options.late ? [] : null;
    if (options.late) this.time.missedStart();
    this.unconfirmed = options.saved?.pending ?? [];
    this.withUnconfirmed = this.foresee();
  }

  override get shown(): State {
    return this.withUnconfirmed;
  }

  override get pending(): readonly Submission<Command>[] {
    return this.unconfirmed;
  }

  override get settled(): boolean {
    return this.over && this.unconfirmed.length === 0;
  }

  override submit(seat: number, command: Command): Refusal | null {
    const at = this.time.now();
    const verdict = this.referee.apply(this.shown, seat, command, at);
    if (typeof verdict === 'string') return verdict;
    const number = Math.max(this.numbered, this.lastNumber(seat), this.unconfirmed.at(-1)?.number ?? 0) + 1;
    this.numbered = number;
    const submission = { number, command, seal: this.seal({ number, command }), at };
    this.send({ type: 'submit', round: this.round.id, submission });
    this.unconfirmed = [...this.unconfirmed, submission];
    this.withUnconfirmed = verdict;
    this.commit([]);
    return null;
  }

  /** Asks for whatever was missed, and sends again whatever may not have arrived. */
  catchUp(): void {
    this.sendPosition();
    for (const submission of this.unconfirmed) this.send({ type: 'submit', round: this.round.id, submission });
  }

  receive(message: MatchMessage<Command>): void {
    if (message.type === 'entries') this.follow(message);
    else if (message.type === 'refused') this.withdraw(message.number, message.code);
    else if (message.type === 'forked') this.startOver();
    else if (message.type === 'behind' && this.seat !== null) {
      for (const lost of entryMessages(this.round.id, this.entries, message.have, this.lastAt)) this.send(lost);
      this.catchUp();
    }
  }

  /** A spectator takes the host's word for the game. A player never gives up an entry. */
  private startOver(): void {
    if (this.seat !== null) {
      this.room.abort({ reason: 'bad-host' });
      return;
    }
    this.rewind(0);
    this.backlog = [];
  }

  private send(message: MatchMessage<Command>): void {
    this.room.sendToHost(message);
  }

  private sendPosition(): void {
    const stamp = this.entries.at(-1)?.stamp;
    this.send({ type: 'follow', round: this.round.id, have: this.entries.length, ...(stamp && { stamp }) });
  }

  private seal({ number, command }: Submission<Command>): string {
    return mac(this.room.secret, ['seal', this.round.id, number, command]);
  }

  private follow({ from, entries, at, more }: MatchMessage<Command> & { type: 'entries' }): void {
    // After a gap, the answer to `follow` is still to come and will hold these too.
    if (from > this.entries.length) return;
    const fresh = entries.slice(this.entries.length - from);
    const transitions: Transition<State, Command>[] = [];
    for (const entry of fresh) {
      const transition = this.isCredible(entry) && this.append(entry);
      if (typeof transition !== 'object') break;
      transitions.push(transition);
    }
    this.time.set(Math.max(at, this.lastAt));
    if (this.backlog) this.collect(this.backlog, transitions, more);
    else if (transitions.length > 0) this.advance(transitions);
    if (transitions.length < fresh.length) this.room.abort({ reason: 'bad-host' });
  }

  private isCredible(entry: Entry<Command>): boolean {
    if (!this.round.players.some(({ seat }) => seat === entry.seat)) return false;
    if (entry.seat === this.seat) return entry.seal === this.seal(entry);
    return this.seat === null || !this.referee.claimsAbsence(entry.command) || this.time.believesClaim();
  }

  private collect(
    backlog: Transition<State, Command>[],
    transitions: Transition<State, Command>[],
    more: boolean,
  ): void {
    backlog.push(...transitions);
    if (more) return;
    this.backlog = null;
    this.advance(backlog, true);
  }

  private advance(transitions: readonly Transition<State, Command>[], caughtUp = false): void {
    const confirmedUpTo = this.seat === null ? 0 : this.lastNumber(this.seat);
    // A player who had lost entries may have given one of their numbers to a new command.
    const overtaken = this.unconfirmed.filter(
      ({ number, seal }) => number <= confirmedUpTo && !this.entries.some((entry) => entry.seal === seal),
    );
    this.unconfirmed = this.unconfirmed.filter(({ number }) => number > confirmedUpTo);
    this.withUnconfirmed = this.foresee();
    this.listener?.store();
    // The host keeps a finished game until it hears that the result has arrived.
    if (this.over && this.seat !== null) this.sendPosition();
    this.listener?.advanced(transitions, caughtUp);
    for (const { command } of overtaken) {
      const stands = this.referee.isUnconditional(command) && this.submit(this.seat ?? 0, command) === null;
      if (!stands) this.listener?.refused(command, 'crossed');
    }
  }

  private withdraw(number: number, code: string): void {
    const refused = this.unconfirmed.find((submission) => submission.number === number);
    if (!refused) return;
    this.unconfirmed = this.unconfirmed.filter((submission) => submission !== refused);
    this.withUnconfirmed = this.foresee();
    this.listener?.refused(refused.command, code);
    this.commit([]);
  }

  private foresee(): State {
    return this.unconfirmed.reduce((state: State, { command, at = 0 }) => {
      const verdict = this.referee.apply(state, this.seat ?? 0, command, Math.max(at, this.lastAt));
      return typeof verdict === 'string' ? state : verdict;
    }, this.confirmed);
  }
}
