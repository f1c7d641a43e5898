import { flagTime } from '../game/clocks.ts';
import { otherSeat, type Seat } from '../game/seats.ts';
import { seatToAct } from '../game/state.ts';
import type { Cancel, Clock } from '../protocol/api.ts';
import type { GomokuMatch } from './gomoku.ts';

/** A link this quiet may be down without anyone knowing yet, so no flag falls over it. */
const DOUBTFUL_SILENCE_MS = 1500;
const RECHECK_MS = 50;

/** Calls the flag, for the players at this machine, when the running clock runs out. */
export class FlagWatch {
  private readonly clock: Clock;
  private readonly match: GomokuMatch;
  private readonly localSeats: readonly Seat[];
  private cancel: Cancel | null = null;

  constructor(clock: Clock, match: GomokuMatch, localSeats: readonly Seat[]) {
    this.clock = clock;
    this.match = match;
    this.localSeats = localSeats;
  }

  /** Call it after each change to the game, and when game time stops or restarts. */
  reset(): void {
    this.stop();
    const { match } = this;
    const state = match.shown;
    const mover = seatToAct(state);
    const caller = [mover, otherSeat(mover)].find((seat) => this.localSeats.includes(seat));
    if (!state.clocks || state.result || match.time.away || caller === undefined) return;
    const due = flagTime(state.clocks, mover, caller);
    this.cancel = this.clock.after(Math.max(RECHECK_MS, due - match.time.now()), () => {
      if (match.time.now() >= due && match.silence() < DOUBTFUL_SILENCE_MS) match.submit(caller, { type: 'flag' });
      this.reset();
    });
  }

  stop(): void {
    this.cancel?.();
  }
}
