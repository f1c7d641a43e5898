import { type BySeat, type Seat, withSeat } from './seats.ts';
import type { TimeControl } from './setup.ts';

const LAG_QUOTA_MS = 1000;
const LAG_GAIN_MS = 200;

/** All times are game time, which starts at 0 and stands still while a player is away. */
export interface Clocks {
  readonly incrementMs: number;
  readonly leftMs: BySeat<number>;
  /** How much network delay each seat may still be refunded. */
  readonly quotaMs: BySeat<number>;
  /** When the running clock was last charged. */
  readonly since: number;
}

export function startClocks({ baseMs, incrementMs }: TimeControl): Clocks {
  return { incrementMs, leftMs: [baseMs, baseMs], quotaMs: [LAG_QUOTA_MS, LAG_QUOTA_MS], since: 0 };
}

/** What the running clock of `seat` shows at `at`. Below zero once its time is up. */
export function timeLeft(clocks: Clocks, seat: Seat, at: number): number {
  return clocks.leftMs[seat] - Math.max(0, at - clocks.since);
}

/** Charges `seat` up to `at`, less the time since `madeAt` that its move spent on the wire. */
export function charge(clocks: Clocks, seat: Seat, at: number, madeAt: number): Clocks {
  const lag = Math.max(0, at - Math.max(madeAt, clocks.since));
  const refund = Math.min(lag, clocks.quotaMs[seat]);
  return {
    ...clocks,
    leftMs: withSeat(clocks.leftMs, seat, Math.max(0, timeLeft(clocks, seat, at) + refund)),
    quotaMs: withSeat(clocks.quotaMs, seat, Math.min(LAG_QUOTA_MS, clocks.quotaMs[seat] - refund + LAG_GAIN_MS)),
    since: at,
  };
}

export function addIncrement(clocks: Clocks, seat: Seat): Clocks {
  return { ...clocks, leftMs: withSeat(clocks.leftMs, seat, clocks.leftMs[seat] + clocks.incrementMs) };
}

/** When `caller` may call the flag of `mover`. An opponent must allow for a move that is still on the wire. */
export function flagTime(clocks: Clocks, mover: Seat, caller: Seat): number {
  return clocks.since + clocks.leftMs[mover] + (caller === mover ? 0 : clocks.quotaMs[mover]);
}
