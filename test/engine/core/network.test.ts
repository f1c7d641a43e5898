import { expect, it } from 'vitest';
import { columnOf, pointAt, rowOf } from '../../../src/board/point.ts';
import { Network, pointOf, UNLIMITED_WIDTH } from '../../../src/engine/network/network.ts';
import { points } from '../../support/points.ts';
import { ENGINE_RULES, randomGame } from './random-games.ts';

const network = new Network();

it.each(ENGINE_RULES)('scores a position of %s alike, however it was reached or turned', (rule) => {
  const game = randomGame(rule, 20, 150, 1);
  const scores = game.map(({ moves }) => {
    network.setUp(rule, 20, moves);
    return network.evaluate();
  });
  expect(new Set(scores).size).toBeGreaterThan(50);
  for (const index of [150, 3, 90, 89, 120, 0]) {
    network.setUp(rule, 20, game[index].moves);
    expect(network.evaluate()).toBe(scores[index]);
  }
  const turned = game[100].moves.map((point) => pointAt(19 - rowOf(point), columnOf(point)));
  network.setUp(rule, 20, turned);
  expect(network.evaluate()).toBe(scores[100]);
});

it('likes two open twos that cross, and ranks the block of an open three first', () => {
  network.setUp('freestyle', 15, points('f8 a1 g8 a15 h9 o1 h10 o15'));
  expect(network.evaluate()).toBeGreaterThan(400);
  network.setUp('freestyle', 15, points('f8 g10 g8 k5 h8'));
  network.evaluate();
  const end = network.rank(0, network.listNearStones(0), UNLIMITED_WIDTH);
  const ranked = [...network.moves.subarray(0, end)];
  expect(ranked).toEqual(ranked.toSorted((a, b) => a - b));
  expect(points('e8 i8')).toContain(pointOf(ranked[0]));
});

it('refuses a file that holds no weights', () => {
  expect(() => new Network('package.json')).toThrow('package.json holds no weights');
});
