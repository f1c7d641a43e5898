import { expect, test } from 'vitest';
import { floorOf } from '../../src/arcade/grid.ts';
import { GOAL, MAZE_CELLS, START } from '../../src/arcade/maze/maze.ts';
import { MAZE, newMaze } from '../../src/arcade/maze/referee.ts';
import { regionOf } from '../../src/arcade/paths.ts';
import { after, move, playOn } from './players.ts';

const CORRIDORS = ['11111111111', '10000000001', '10111011111', '10111011111', '11111111111'];

function inCorridors() {
  const world = newMaze(1);
  return { ...world, grid: CORRIDORS, runners: world.runners.map((runner) => ({ ...runner, x: 9, y: 1 })) };
}

test('a seed gives one maze, in which there is exactly one way between any two cells', () => {
  expect(newMaze(7)).toEqual(newMaze(7));
  expect(newMaze(7).grid).not.toEqual(newMaze(8).grid);
  for (const seed of [0, 1, 2, 2 ** 31]) {
    const { grid } = newMaze(seed);
    const treeTiles = 2 * MAZE_CELLS ** 2 - 1;
    expect([floorOf(grid).length, regionOf(grid, START).length]).toEqual([treeTiles, treeTiles]);
  }
});

test('a key runs to the next side opening or wall, and a wall stops it', () => {
  const atOpening = after(inCorridors(), 20, 0, move('w'));
  expect(atOpening.runners.map(({ x }) => x)).toEqual([5, 9]);
  expect(after(atOpening, 20, 0, move('n')).runners[0]).toMatchObject({ x: 5, y: 1 });
  expect(after(atOpening, 20, 0, move('w')).runners[0]).toMatchObject({ x: 1, y: 1 });
});

test('a turn pressed early is taken, and a held key does not pile up', () => {
  expect(after(inCorridors(), 20, 0, move('w'), move('s')).runners[0]).toMatchObject({ x: 5, y: 3 });
  expect(after(inCorridors(), 0, 0, ...Array(9).fill(move('w'))).runners[0]).toMatchObject({ x: 7, turns: ['w'] });
});

test('the first to arrive wins, and nothing moves afterwards', () => {
  const world = playOn(newMaze(3), [1]);
  expect(world.runners[1]).toMatchObject(GOAL);
  expect(MAZE.winners(world)).toEqual([1]);
  expect(MAZE.summary(world)).toMatchObject({ reason: 'arrived', standings: [{ progress: 0 }, { progress: 100 }] });
  expect(after(world, 5, 0, move('w'), move('s'))).toBe(world);
});

test('whoever leaves loses', () => {
  const world = MAZE.apply(newMaze(3), { seat: 0, present: false });
  expect([MAZE.winners(world), MAZE.summary(world).reason]).toEqual([[1], 'forfeit']);
});
