import type { Round } from '../messages.ts';
import type { Room } from '../room.ts';
import { memberById } from '../state.ts';
import { Match, type MatchOptions } from './match.ts';

/** A match that the members of a room hold together. */
export abstract class SharedMatch<State extends object, Command, Refusal extends string> extends Match<
  State,
  Command,
  Refusal
> {
  readonly round: Round;
  protected abstract readonly room: Room;

  constructor(round: Round, options: MatchOptions<State, Command, Refusal>) {
    super(options);
    this.round = round;
  }

  /** This member's seat in the round, or null for a spectator. */
  get seat(): number | null {
    return this.seatOf(this.room.you);
  }

  /** The player who is out of touch. */
  absentee(): Round['players'][number] | undefined {
    const { state, you } = this.room;
    return this.round.players.find(({ id }) => id !== you && !(state && memberById(state, id)?.present));
  }

  override silence(): number {
    return Math.max(...this.round.players.map(({ id }) => this.room.silence(id)));
  }

  /** Stops or restarts game time to match who is present. True when that changed it. */
  trackPresence(): boolean {
    const away = this.absentee() !== undefined;
    if (away === this.time.away) return false;
    if (away) this.time.beginOutage(this.silence(), this.lastAt);
    else this.time.endOutage();
    return true;
  }

  protected seatOf(id: number): number | null {
    return this.round.players.find((player) => player.id === id)?.seat ?? null;
  }
}
