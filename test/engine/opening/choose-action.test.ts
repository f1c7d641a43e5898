import { afterAll, describe, expect, test } from 'vitest';
import { OPENINGS } from '../../../src/board/opening-steps.ts';
import { refuseAction, startPlay, withAction } from '../../../src/board/play.ts';
import { allPoints, centreOf, distance, formatPoint } from '../../../src/board/point.ts';
import { createEngine } from '../../../src/engine/engine.ts';
import { chooseAction } from '../../../src/engine/opening/choose-action.ts';
import { line, scriptedEngine } from '../../support/engines.ts';
import { point } from '../../support/points.ts';

function actionOf(word: string) {
  if (word === 'black' || word === 'white') return { type: 'choose', color: word };
  if (word === 'branch') return { type: 'branch' };
  return /^\d$/.test(word) ? { type: 'count', count: Number(word) } : { type: 'move', point: point(word) };
}

const playAfter = (opening: string, words: string, size = 15) =>
  words
    .split(' ')
    .filter(Boolean)
    .map(actionOf)
    .reduce(withAction, startPlay('renju', size, opening));

describe('with the built-in engine', () => {
  const engine = createEngine();
  afterAll(() => engine.close());

  async function finish(start, control = {}) {
    let play = start;
    for (let extra = 0; extra < 2; extra += Number(play.steps.length === 0)) {
      const action = await chooseAction(engine, play, { level: 2, timeMs: 15, seed: 1 }, control);
      expect(refuseAction(play, action)).toBeNull();
      play = withAction(play, action);
    }
  }

  test.each(OPENINGS)('every step of %s is legal on the smallest and largest boards', async (opening) => {
    await finish(playAfter(opening, '', 9));
    await finish(playAfter(opening, '', 20));
  });

  test.each([
    ['swap2', 'h8 h9 j9 branch'],
    ['taraguchi', 'h8 white h9 black h10 white h7 branch'],
    ['soosyrv', 'h8 h9 h10 white h7 8'],
  ])('%s after %s is legal, even when aborted', async (opening, words) => {
    await finish(playAfter(opening, words));
    await finish(playAfter(opening, words), { signal: AbortSignal.abort() });
  });

  test.each([
    ['h8 a1 i9', 'black'],
    ['a1 h8 o15', 'white'],
  ])('after %s it takes %s', async (words, color) => {
    expect(await chooseAction(engine, playAfter('swap', words), { seed: 1 })).toEqual(actionOf(color));
  });

  test('the first stones vary with the seed and keep off the edge', async () => {
    const seeds = Array.from({ length: 20 }, (_, seed) => seed);
    const actions = await Promise.all(seeds.map((seed) => chooseAction(engine, playAfter('swap2', ''), { seed })));
    expect(new Set(actions.map((action) => action.point)).size).toBeGreaterThan(10);
    expect(Math.max(...actions.map((action) => distance(action.point, centreOf(15))))).toBeLessThanOrEqual(4);
  });
});

describe('decisions', () => {
  /** The n best moves have these chances. */
  const ranking = (chances: number[]) =>
    scriptedEngine(({ only, lines }) => chances.slice(0, lines).map((chance, rank) => line(only[rank], chance)));
  const falling = (best: number, step: number) => Array.from({ length: 10 }, (_, rank) => best - rank * step);
  /** The last stone is worth `worth(point)` to the side that played it. */
  const valuing = (worth) =>
    scriptedEngine(({ moves, only }) => [line(only?.[0] ?? allPoints(15)[0], 1 - worth(moves.at(-1)))]);

  test.each([
    ['soosyrv', 'h8 h9 j10 white i9', falling(0.8, 0.1), '4'],
    ['soosyrv', 'h8 h9 j10 white i9 2', falling(0.8, 0.1), 'black'],
    ['soosyrv', 'h8 h9 j10 white i9 6', falling(0.8, 0.1), 'white'],
    ['taraguchi', 'h8 white h9 black j10 white i9', falling(0.9, 0.01), 'branch'],
    ['taraguchi', 'h8 white h9 black j10 white i9', falling(0.9, 0.06), 'white'],
  ])('%s after %s, with fifth moves worth %j: %s', async (opening, words, chances, expected) => {
    expect(await chooseAction(ranking(chances), playAfter(opening, words), {})).toEqual(actionOf(expected));
  });

  test('it keeps the worst offer', async () => {
    const engine = valuing((stone) => ({ g7: 0.7, g8: 0.3, g9: 0.6 })[formatPoint(stone)]);
    const play = playAfter('soosyrv', 'h8 h9 j10 white i9 3 black g7 g8 g9');
    expect(await chooseAction(engine, play, {})).toEqual(actionOf('g8'));
  });

  test('before a swap it plays the even move, not the best', async () => {
    const engine = valuing((stone) => [0.9, 0.95, 0.52, 0.2][distance(stone, point('h8'))] ?? 0.1);
    const action = await chooseAction(engine, playAfter('swap', 'h8 h9'), { seed: 3 });
    expect(distance(action.point, point('h8'))).toBe(2);
  });

  test('an ordinary move is one search at the given level', async () => {
    const engine = valuing(() => 0.5);
    await chooseAction(engine, playAfter('swap', 'h8 h9 j9 white'), { level: 2, timeMs: 40 });
    expect(engine.requests).toEqual([expect.objectContaining({ level: 2, timeMs: 40, only: undefined })]);
  });

  test('a short clock shortens the thought', async () => {
    const engine = valuing(() => 0.5);
    await chooseAction(engine, playAfter('swap', 'h8 h9 j9'), { clock: { leftMs: 2000, incrementMs: 0 } });
    expect(engine.requests[0].timeMs).toBeLessThanOrEqual(50);
  });
});
