import { SCORE_SCALE } from '../network/layout.ts';

/** A five made on the nth ply from the root scores WIN - n. */
export const WIN = 30000;
/** Scores from here up are wins that the search saw to the end. */
export const DECISIVE = 29000;
export const INFINITE = 31000;

export function isDecisive(score: number): boolean {
  return Math.abs(score) >= DECISIVE;
}

/** The chance that the network means by a score, which is on the scale of the quick games that it learned from. */
export function learnedChanceOf(score: number): number {
  return 1 / (1 + Math.exp(-score / SCORE_SCALE));
}

/** Better play saves more bad positions than those games did. Fitted to results with `npm run train -- calibrate`. */
const CALIBRATION = { scale: 360, power: 1.4 };

/** The share of the points that a score brings, with a draw as half. */
export function winChanceOf(score: number): number {
  const logOdds = Math.sign(score) * (Math.abs(score) / CALIBRATION.scale) ** CALIBRATION.power;
  return 1 / (1 + Math.exp(-logOdds));
}

export function scoreOf(winChance: number): number {
  const logOdds = Math.log(winChance / (1 - winChance));
  return Math.round(Math.sign(logOdds) * Math.abs(logOdds) ** (1 / CALIBRATION.power) * CALIBRATION.scale);
}
