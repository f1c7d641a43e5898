import { expect, test } from 'vitest';
import { estimate, scoreOfElo, testState } from '../../../src/engine/match/statistics.ts';
import { seededRandom } from '../../../src/engine/random.ts';

/** `bias` is how much an opening favours one colour, which ties a pair's two results together. */
function addPair(counts: number[], elo: number, bias: number, random: () => number) {
  const win = (shift: number) => 2 * Number(random() < scoreOfElo(elo) + shift);
  counts[win(bias) + win(-bias)]++;
}

test('three points in four is 191 Elo', () => {
  expect(estimate([0, 0, 50, 0, 50])).toMatchObject({ score: 0.75, elo: expect.closeTo(190.85, 1) });
});

test('a clean sweep bounds the lead from below only', () => {
  const { elo, eloLow, eloHigh } = estimate([0, 0, 0, 0, 10]);
  expect([elo, eloHigh]).toEqual([Number.POSITIVE_INFINITY, Number.POSITIVE_INFINITY]);
  expect(eloLow).toBeCloseTo(166, 0);
});

test.each([
  [0, 0, 100],
  [100, 0, 20],
  [30, 0.35, 100],
  [400, 0, 30],
])('the interval holds the true %i Elo about 19 times in 20 (bias %f, %i pairs)', (elo, bias, pairs) => {
  const random = seededRandom(1);
  let held = 0;
  for (let match = 0; match < 1000; match++) {
    const counts = [0, 0, 0, 0, 0];
    for (let pair = 0; pair < pairs; pair++) addPair(counts, elo, bias, random);
    const { eloLow, eloHigh } = estimate(counts);
    held += Number(eloLow <= elo && elo <= eloHigh);
  }
  expect(held).toBeGreaterThan(930);
  expect(held).toBeLessThan(990);
});

test.each([
  [0, 'elo0'],
  [40, 'elo1'],
])('at a true %i Elo the sequential test errs about once in 20', (elo, right) => {
  const random = seededRandom(2);
  let wrong = 0;
  for (let match = 0; match < 400; match++) {
    const counts = [0, 0, 0, 0, 0];
    let verdict = null;
    for (let pair = 0; pair < 10_000 && !verdict; pair++) {
      addPair(counts, elo, 0.2, random);
      verdict = testState(counts, { elo0: 0, elo1: 40 }).verdict;
    }
    wrong += Number(verdict !== right);
  }
  expect(wrong).toBeGreaterThan(5);
  expect(wrong).toBeLessThan(30);
});
