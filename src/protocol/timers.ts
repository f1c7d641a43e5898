import type { Cancel, Clock } from './api.ts';

/** Runs `task` now, then after each of `gapsMs`, then every `steadyMs` if that is given. The task may cancel it. */
export function repeat(clock: Clock, gapsMs: readonly number[], steadyMs: number | null, task: () => void): Cancel {
  let cancel: Cancel | undefined;
  const run = (round: number): void => {
    const gap = gapsMs[round] ?? steadyMs;
    if (gap !== null) cancel = clock.after(gap, () => run(round + 1));
    task();
  };
  run(0);
  return () => cancel?.();
}

/** One timer for a deadline that keeps moving. It may ring early, so whoever it wakes checks the time. */
export class Alarm {
  private readonly clock: Clock;
  private readonly ring: (lateMs: number) => void;
  private at = Number.POSITIVE_INFINITY;
  private cancel: Cancel | undefined;

  constructor(clock: Clock, ring: (lateMs: number) => void) {
    this.clock = clock;
    this.ring = ring;
  }

  noLaterThan(at: number): void {
    if (at >= this.at) return;
    this.cancel?.();
    this.at = at;
    this.cancel = this.clock.after(Math.max(0, at - this.clock.now()), () => {
      this.at = Number.POSITIVE_INFINITY;
      this.ring(this.clock.now() - at);
    });
  }

  clear(): void {
    this.cancel?.();
    this.at = Number.POSITIVE_INFINITY;
  }
}
