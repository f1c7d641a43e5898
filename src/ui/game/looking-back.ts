import { useState } from 'react';
import { useKeyMap, useWheel } from '../shell/hooks.ts';

export interface LookingBack {
  /** How many moves the board shows, or null for all. */
  readonly ply: number | null;
  stop(): void;
}

/**
 * Stepping through the moves. The wheel and the page keys always do, and the arrows unless they move a player's cursor.
 * A player is brought back by the next move.
 */
export function useLookingBack(plies: number, playing: boolean, hasKeys: boolean): LookingBack {
  const [wanted, setWanted] = useState<{ readonly ply: number; readonly of: number } | null>(null);
  const outdated = wanted !== null && (wanted.ply >= plies || (playing && wanted.of !== plies));
  if (outdated) setWanted(null);
  const ply = wanted && !outdated ? wanted.ply : null;
  const at = ply ?? plies;
  const go = (to: number) => () => setWanted(to < plies ? { ply: Math.max(0, to), of: plies } : null);
  const stop = go(plies);

  const always = { 'page-up': go(at - 1), 'page-down': go(at + 1) };
  const arrows = { left: go(at - 1), right: go(at + 1), up: go(at - 10), down: go(at + 10), home: go(0), end: stop };
  const back = ply !== null && { enter: stop, ' ': stop, escape: stop };
  useKeyMap(hasKeys ? { ...always, ...((!playing || ply !== null) && arrows), ...back } : {});
  useWheel((by) => go(at + by)());
  return { ply, stop };
}
