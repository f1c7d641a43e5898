import { afterAll, describe, expect, test } from 'vitest';
import { formatPoint } from '../../../src/board/point.ts';
import { createEngine } from '../../../src/engine/engine.ts';
import { reviewGame } from '../../../src/engine/review/review-game.ts';
import { line, scriptedEngine } from '../../support/engines.ts';
import { point, points } from '../../support/points.ts';

const game = (moves: string, more = {}) => ({ rule: 'freestyle', size: 15, moves: points(moves), ...more });
const summary = ({ marks }) => marks.map(({ ply, kind }) => `${ply} ${kind}`);

describe('with the built-in engine', () => {
  const real = createEngine();
  afterAll(() => real.close());
  // Nodes in place of time, so that a busy machine finds the same.
  const engine = scriptedEngine(async (request) => [
    ...(await real.search({ ...request, timeMs: undefined, maxNodes: 3000 })).lines,
  ]);

  test('finds a missed five and the move that lost', async () => {
    const review = await reviewGame(engine, game('h8 g8 i8 h3 j8 i3 k8 j3 a1 l8 a15 g3 f3 k3', { openingPlies: 8 }));
    expect(review.positions).toHaveLength(15);
    expect(review.marks[0]).toMatchObject({ ply: 9, kind: 'missed-win', better: { moves: points('l8'), winIn: 1 } });
    expect(review.positions[8].forced).toEqual({ winner: 'black', plies: 1 });
    expect(review.positions[11].forced).toEqual({ winner: 'white', plies: 3 });
    expect(review.positions[14]).toEqual({ blackWinChance: 0, forced: { winner: 'white', plies: 0 }, best: null });
    expect(review.marks.find(({ ply }) => ply === review.decidingPly).color).toBe('black');
  });

  test('misses no short win when it has no time', async () => {
    const review = await reviewGame(real, game('h8 c3 i8 d4 j8 e5 o15 f6 o13 g7', { timeMs: 1, openingPlies: 6 }));
    expect(summary(review)).toEqual(['7 missed-win']);
    expect(review.positions[7].forced).toEqual({ winner: 'white', plies: 3 });
  });

  test('takes an empty game, and one with passes', async () => {
    expect(await reviewGame(engine, game(''))).toMatchObject({ marks: [], decidingPly: null });
    const { positions } = await reviewGame(engine, game('h8 h9 j9 pass pass', { rule: 'renju' }));
    expect(positions.at(-1)).toEqual({ blackWinChance: 0.5, forced: null, best: null });
  });
});

describe('marks', () => {
  const MOVES = 'a1 b1 c1 d1 e1 f1';
  /** Black's chances in each position. The engine always prefers h8. */
  const judging = (chances: number[]) =>
    scriptedEngine(({ moves: { length } }) => [line(point('h8'), length % 2 ? 1 - chances[length] : chances[length])]);

  test('grow with the chances given away', async () => {
    const review = await reviewGame(judging([0.5, 0.45, 0.6, 0.35, 0.8, 0.8, 0.85]), game(MOVES, { winner: 'black' }));
    expect(summary(review)).toEqual(['2 inaccuracy', '3 mistake', '4 blunder']);
    expect(review.decidingPly).toBe(4);
  });

  test('a blunder that was given back did not decide the game', async () => {
    const review = await reviewGame(judging([0.5, 0.5, 0.99, 0.5, 0.75, 0.75, 0.8]), game(MOVES, { winner: 'black' }));
    expect(review.decidingPly).toBe(4);
  });

  test('no move decided a game that was resigned while even', async () => {
    const review = await reviewGame(judging([0.5, 0.5, 0.9, 0.5, 0.5, 0.5, 0.5]), game(MOVES, { winner: 'black' }));
    expect(review.decidingPly).toBeNull();
  });

  test.each([
    [3, '2 mistake'],
    [15, '2 inaccuracy'],
  ])('a side with few chances left is still told of the move that lost by force in %i', async (winIn, mark) => {
    const lines = [line(point('h8'), 0.97), line(point('h8'), 0.03), line(point('h8'), 1, { winIn })];
    const review = await reviewGame(
      scriptedEngine(({ moves }) => [lines[moves.length]]),
      game('a1 b1'),
    );
    expect([summary(review), review.decidingPly]).toEqual([[mark], 2]);
  });

  test('the opening is not blamed', async () => {
    const review = await reviewGame(judging([0.9, 0.1, 0.9, 0.1, 0.1, 0.1, 0.1]), game(MOVES, { openingPlies: 2 }));
    expect(summary(review)).toEqual(['3 blunder']);
  });

  test("the engine's own choice is blamed once the game shows it to lose", async () => {
    const engine = scriptedEngine(({ moves, only }) => {
      if (moves.length === 1) return [line(point('b1'), 1, { winIn: 9 })];
      return [only ? line(point('h8'), 0.45) : line(point('a1'), 0.6)];
    });
    const { marks, positions } = await reviewGame(engine, game('a1'));
    expect(marks.map(({ kind, better }) => `${kind} ${formatPoint(better.moves[0])}`)).toEqual(['blunder h8']);
    expect(positions[0]).toMatchObject({ blackWinChance: 0.45, forced: null });
  });

  test('progress rises to 1, and aborting stops the searches', async () => {
    const engine = judging(Array(7).fill(0.5));
    const fractions: number[] = [];
    await reviewGame(engine, game('a1 b1 c1'), { onProgress: (fraction) => fractions.push(fraction) });
    expect(fractions).toEqual([0.25, 0.5, 0.75, 1]);

    const stopper = new AbortController();
    engine.requests.length = 0;
    const review = reviewGame(engine, game(MOVES), { signal: stopper.signal, onProgress: () => stopper.abort() });
    await expect(review).rejects.toMatchObject({ name: 'AbortError' });
    expect(engine.requests.filter(({ timeMs }) => timeMs)).toHaveLength(1);
  });
});
