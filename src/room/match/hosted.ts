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
  }

  receive(message: MatchMessage<Command>, from: number): void {
    const seat = this.seatOf(from);
    if (message.type === 'follow') this.answerFollow(from, message.have, message.stamp);
    else if (seat === null) return;
    else if (message.type === 'submit') this.judge(from, seat, message.submission);
    else if (message.type === 'entries')
      this.restore(from, message.entries.slice(Math.max(0, this.entries.length - message.from)));
  }

  protected override finish(entry: Entry<Command>): Entry<Command> {
    const { seat, number, command, at, seal } = entry;
    const previous = this.entries.at(-1)?.stamp ?? this.round.id;
    return { ...entry, stamp: mac(this.room.secret, ['stamp', previous, seat, number, command, at, seal ?? null]) };
  }

  protected override commit(transitions: readonly Transition<State, Command>[]): void {
    this.listener?.store();
    this.publish(this.entries.length - transitions.length);
    this.reportResult();
    this.listener?.advanced(transitions, false);
  }

  private publish(from: number): void {
    for (const message of entryMessages(this.round.id, this.entries, from, this.time.now()))
      this.room.broadcast(message);
  }

  private reply(to: number, message: MatchMessage<Command>): void {
    this.room.sendTo(to, message);
  }

  private answerFollow(member: number, have: number, stamp: string | undefined): void {
    const round = this.round.id;
    if (this.served.has(member)) return;
    if (this.seatOf(member) === null) this.served.add(member);
    if (have > this.entries.length) this.reply(member, { type: 'behind', round, have: this.entries.length });
    else if (stamp !== this.entries[have - 1]?.stamp) this.reply(member, { type: 'forked', round });
    else {
      for (const message of entryMessages(round, this.entries, have, this.time.now())) this.reply(member, message);
      if (this.seatOf(member) === null) return;
      this.delivered.set(member, have);
      if (this.settled) this.listener?.store();
    }
  }

  private judge(member: number, seat: number, submission: Submission<Command>): void {
    const unfounded = this.referee.claimsAbsence(submission.command) && !this.time.believesClaim();
    const code = unfounded ? 'claim-refused' : this.order(seat, submission);
    if (code === null || code === 'replayed') return;
    this.reply(member, { type: 'refused', round: this.round.id, number: submission.number, code });
  }

  /** Takes back entries that this host made and then lost, as when its disk was full. */
  private restore(member: number, entries: readonly Entry<Command>[]): void {
    const restored: Transition<State, Command>[] = [];
    for (const entry of entries) {
      const transition = this.finish(entry).stamp === entry.stamp && this.append(entry);
      if (typeof transition !== 'object') break;
      restored.push(transition);
    }
    if (restored.length < entries.length) this.reply(member, { type: 'forked', round: this.round.id });
    if (restored.length === 0) return;
    this.time.set(this.lastAt);
    this.commit(restored);
  }
}
