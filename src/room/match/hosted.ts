import type { HostRoom } from '../host.ts';
import type { Round } from '../messages.ts';
import { type Entry, mac, type Submission } from './entries.ts';
import type { MatchOptions, Transition } from './match.ts';
import { entryMessages, type MatchMessage } from './messages.ts';
import { SharedMatch } from './shared.ts';

/** The host's copy of a match, which puts everyone's commands in order. */
export class HostedMatch<State extends object, Command, Refusal extends string> extends SharedMatch<
  State,
  Command,
  Refusal
> {
  protected readonly room: HostRoom;
  /** How many entries each player is known to hold. */
  private readonly delivered = new Map<number, number>();
  /** Spectators who have had the game so far over their present link. A few bytes must not keep asking for it all. */
  private readonly served = new Set<number>();
  /** Members whose copy has not been compared with this one over their present link. No new entry passes between the two. */
  private readonly unchecked = new Set<number>();

  constructor(room: HostRoom, round: Round, options: MatchOptions<State, Command, Refusal>) {
    super(round, options);
    this.room = room;
  }

  override get settled(): boolean {
    return this.over && !this.round.players.some(({ id }) => this.isOwedResult(id));
  }

  isOwedResult(member: number): boolean {
    const isOpponent = member !== this.room.you && this.seatOf(member) !== null;
    return this.over && isOpponent && this.delivered.get(member) !== this.entries.length;
  }

  override trackPresence(): boolean {
    const changed = super.trackPresence();
    if (changed && !this.over) this.publish(this.entries.length);
    return changed;
  }

  /** Tells the room how the game ended, if it has. */
  reportResult(): void {
    const winners = this.referee.winners(this.confirmed);
    if (winners) this.room.endRound(this.round.id, winners);
  }

  /** Ends the round with no result, unless this member has taken part in it and so cannot have missed its start. */
  callOffFor(member: number): void {
    const seat = this.seatOf(member);
    if (seat !== null && this.lastNumber(seat) === 0 && !this.over) this.room.endRound(this.round.id, []);
  }

  /** The member has a new link, and may have missed entries. */
  reconnected(member: number): void {
    this.served.delete(member);
    this.unchecked.add(member);
  }

  receive(message: MatchMessage<Command>, from: number): void {
    const seat = this.seatOf(from);
    if (message.type === 'follow') this.answerFollow(from, message.have, message.stamp);
    else if (seat === null) return;
    else if (message.type === 'submit') this.judge(from, seat, message.submission);
    else if (message.type === 'entries') this.restore(from, message.from, message.entries);
  }

  protected override finish(entry: Entry<Command>): Entry<Command> {
    return { ...entry, stamp: this.stamp(entry, this.entries.at(-1)) };
  }

  protected override commit(transitions: readonly Transition<State, Command>[]): void {
    this.listener?.store();
    this.publish(this.entries.length - transitions.length);
    this.reportResult();
    this.listener?.advanced(transitions, false);
  }

  private stamp({ seat, number, command, at, seal }: Entry<Command>, previous: Entry<Command> | undefined): string {
    return mac(this.room.secret, ['stamp', previous?.stamp ?? this.round.id, seat, number, command, at, seal ?? null]);
  }

  /** How many entries another player has built on. Those after them are this host's alone, and can give way. */
  private get firm(): number {
    return this.entries.findLastIndex(({ seat }) => seat !== this.seat) + 1;
  }

  private publish(from: number): void {
    for (const message of entryMessages(this.round.id, this.entries, from, this.time.now()))
      this.room.broadcast(message, this.unchecked);
  }

  private reply(to: number, message: MatchMessage<Command>): void {
    this.room.sendTo(to, message);
  }

  private answerFollow(member: number, have: number, stamp: string | undefined): void {
    const round = this.round.id;
    if (this.served.has(member)) return;
    const watches = this.seatOf(member) === null;
    const agrees = have <= this.entries.length && stamp === this.entries[have - 1]?.stamp;
    if (!agrees && !watches && have > this.firm) {
      this.reply(member, { type: 'behind', round, have: this.firm });
      return;
    }
    if (!agrees) this.reply(member, { type: 'forked', round });
    if (!agrees && !watches) return;
    this.unchecked.delete(member);
    for (const message of entryMessages(round, this.entries, agrees ? have : 0, this.time.now()))
      this.reply(member, message);
    if (watches) this.served.add(member);
    else this.delivered.set(member, have);
    if (!watches && this.settled) this.listener?.store();
  }

  private judge(member: number, seat: number, submission: Submission<Command>): void {
    // It is sent again once the copies agree.
    if (this.unchecked.has(member)) return;
    const unfounded = this.referee.claimsAbsence(submission.command) && !this.time.believesClaim();
    const code = unfounded ? 'claim-refused' : this.order(seat, submission);
    if (code === null || code === 'replayed') return;
    this.reply(member, { type: 'refused', round: this.round.id, number: submission.number, code });
  }

  /** Takes back entries that this host made and then lost, as in a power cut. They outrank any that it has made since. */
  private restore(member: number, from: number, offered: readonly Entry<Command>[]): void {
    const shared = offered.findIndex(({ stamp }, index) => stamp !== this.entries[from + index]?.stamp);
    if (shared < 0) return;
    const [fork, regained] = [from + shared, offered.slice(shared)];
    const genuine = regained.every(
      (entry, index) => entry.stamp === this.stamp(entry, regained[index - 1] ?? this.entries[fork - 1]),
    );
    if (!genuine || fork < this.firm || fork > this.entries.length) {
      this.reply(member, { type: 'forked', round: this.round.id });
      return;
    }
    const undone = this.rewind(fork);
    for (const entry of regained) this.append(entry);
    this.time.set(this.lastAt);
    const dropped = undone.filter(({ entry }) => !this.carryOver(entry));
    this.delivered.clear();
    // The room is told first, so that the journal never holds a game in play in a round that has ended.
    if (!this.over) this.room.reopenRound(this.round.id);
    this.listener?.store();
    if (undone.length > 0) this.room.broadcast({ type: 'forked', round: this.round.id }, this.unchecked);
    this.publish(undone.length > 0 ? 0 : fork);
    this.reportResult();
    this.listener?.restored(regained, dropped);
  }

  /** False if the entry's command cannot follow the game as it is now. */
  private carryOver({ seat, command }: Entry<Command>): boolean {
    if (!this.referee.isUnconditional(command)) return false;
    return typeof this.appendNow(seat, { number: this.lastNumber(seat) + 1, command }) === 'object';
  }
}
