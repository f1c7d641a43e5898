import { allowedPoints, type Play } from '../../board/play.ts';
import type { Random } from '../random.ts';
import { nearbyPoints, shuffled } from './candidates.ts';
import type { Judge, Verdict } from './judge.ts';

const CANDIDATES = 26;
/** A stone this far from the rest is nearly a pass, which is what evens out a strong start. */
const REACH = 4;
const BEST_MOVE_SHARE = 0.15;

export const imbalance = (winChance: number): number => Math.abs(winChance - 0.5);

/** A move after which neither colour is the better one to have. */
export async function evenMove(judge: Judge, play: Play, random: Random): Promise<Verdict> {
  // A mover who stands worse comes nearest to even with the best move, which a sample could miss.
  const [best] = (await judge.bestLine(BEST_MOVE_SHARE, allowedPoints(play))).moves;
  const close = shuffled(nearbyPoints(play, 2), random).slice(0, CANDIDATES / 2);
  const wide = shuffled(nearbyPoints(play, REACH), random);
  return judge.select([...new Set([best, ...close, ...wide])].slice(0, CANDIDATES), imbalance);
}
