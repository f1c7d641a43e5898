import { useEffect, useReducer } from 'react';
import { useActive } from '../shell/context.ts';
import { formatDuration } from '../text/duration.ts';

export const SHORT_OF_TIME_MS = 10_000;

/** Tenths of a second show once time is short. */
export function formatClock(leftMs: number): string {
  const tenths = Math.ceil(Math.max(0, leftMs) / 100);
  return tenths * 100 < SHORT_OF_TIME_MS ? (tenths / 10).toFixed(1) : formatDuration(leftMs);
}

/** Draws again just when a running clock with `leftMs` would show another figure. */
export function useClockTicks(leftMs: number | null): void {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const active = useActive();
  useEffect(() => {
    if (leftMs === null || !active) return undefined;
    const step = leftMs > 0 && leftMs <= SHORT_OF_TIME_MS ? 100 : 1000;
    const timer = setTimeout(redraw, Math.max(50, (Math.max(0, leftMs) % step || step) + 2));
    return () => clearTimeout(timer);
  });
}
