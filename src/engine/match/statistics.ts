/** How many pairs of games gave the first player 0, 0.5, 1, 1.5 and 2 points. */
export type PairCounts = readonly [number, number, number, number, number];

/** The first player's lead. Elo is infinite at a score of 0 or 1. */
export interface Estimate {
  readonly score: number;
  readonly elo: number;
  /** The 95% interval. */
  readonly eloLow: number;
  readonly eloHigh: number;
}

/** Whether the first player leads by `elo1` rather than by `elo0`, wrong one time in twenty either way. */
export interface SequentialTest {
  readonly elo0: number;
  readonly elo1: number;
}

export interface TestState {
  /** The log-likelihood ratio. The test ends when it leaves the range from `-LLR_BOUND` to `LLR_BOUND`. */
  readonly llr: number;
  readonly verdict: 'elo0' | 'elo1' | null;
}

const Z_95 = 1.959964;
const ERROR_RATE = 0.05;
export const LLR_BOUND = Math.log((1 - ERROR_RATE) / ERROR_RATE);

export const eloOfScore = (score: number): number => 400 * Math.log10(score / (1 - score));
export const scoreOfElo = (elo: number): number => 1 / (1 + 10 ** (-elo / 400));

function moments(counts: readonly number[]): { pairs: number; mean: number; variance: number } {
  const pairs = counts.reduce((sum, count) => sum + count);
  const average = (value: (score: number) => number): number =>
    counts.reduce((sum, count, halves) => sum + count * value(halves / 4), 0) / pairs;
  const mean = average((score) => score);
  return { pairs, mean, variance: average((score) => (score - mean) ** 2) };
}

/** With one imagined pair, half won and half lost, so that a few equal results do not pass for certainty. */
function cautiousMoments([lost, low, even, high, won]: PairCounts): { mean: number; variance: number } {
  return moments([lost + 0.5, low, even, high, won + 0.5]);
}

/**
 * The two games of an opening are not independent, so the pair is the sample. The interval is Wilson's, for as
 * many single games as would have the pairs' variance. There must be at least one pair.
 */
export function estimate(counts: PairCounts): Estimate {
  const { pairs, mean: score } = moments(counts);
  const { mean, variance } = cautiousMoments(counts);
  const games = (pairs * mean * (1 - mean)) / variance;
  const spread = Z_95 ** 2 / games;
  const centre = (score + spread / 2) / (1 + spread);
  const margin = Math.sqrt(spread * score * (1 - score) + spread ** 2 / 4) / (1 + spread);
  return {
    score,
    elo: eloOfScore(score),
    eloLow: eloOfScore(score === 0 ? 0 : centre - margin),
    eloHigh: eloOfScore(score === 1 ? 1 : centre + margin),
  };
}

/** The generalised sequential probability ratio test, in its normal approximation. */
export function testState(counts: PairCounts, { elo0, elo1 }: SequentialTest): TestState {
  const { pairs, mean } = moments(counts);
  if (pairs === 0) return { llr: 0, verdict: null };
  const score0 = scoreOfElo(elo0);
  const score1 = scoreOfElo(elo1);
  const llr = (pairs * (score1 - score0) * (2 * mean - score0 - score1)) / (2 * cautiousMoments(counts).variance);
  return { llr, verdict: llr >= LLR_BOUND ? 'elo1' : llr <= -LLR_BOUND ? 'elo0' : null };
}
