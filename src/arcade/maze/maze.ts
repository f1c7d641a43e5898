import { Map as Maps, RNG } from 'rot-js';
import { type Direction, FLOOR, type Grid, isFloor, least, makeGrid, next, type Spot, WALL } from '../grid.ts';
import { route } from '../paths.ts';
import type { Random } from '../random.ts';

/** Cells a side: the most of which two fit 80x24. Cells are the odd tiles of the grid, with walls between. */
export const MAZE_CELLS = 18;
export const MAZE_SIDE = 2 * MAZE_CELLS + 1;
export const START: Spot = { x: MAZE_SIDE - 2, y: 1 };
export const GOAL: Spot = { x: 1, y: MAZE_SIDE - 2 };

/** The maze with the longest way is taken, since some run almost straight to the goal. */
const CANDIDATES = 6;

export const isOpen = (grid: Grid, cell: Spot, direction: Direction): boolean => isFloor(grid, next(cell, direction));

export function generateMaze(random: Random): string[] {
  // The library's generators draw from its one global generator.
  const global = RNG.getState();
  RNG.setState(random.getState());
  const mazes = Array.from({ length: CANDIDATES }, () => {
    const walls = new Set<number>();
    new Maps.IceyMaze(MAZE_SIDE, MAZE_SIDE).create((x, y, wall) => wall && walls.add(y * MAZE_SIDE + x));
    return makeGrid(MAZE_SIDE, MAZE_SIDE, ({ x, y }) => (walls.has(y * MAZE_SIDE + x) ? WALL : FLOOR));
  });
  RNG.setState(global);
  return least(mazes, (maze) => -route(maze, START, GOAL).length) ?? [];
}

/** From 0 to 100, by how much of the way is left. */
export function progressOf(grid: Grid, spot: Spot): number {
  const [left, whole] = [route(grid, spot, GOAL).length - 1, route(grid, START, GOAL).length - 1];
  return Math.min(100, Math.max(0, Math.floor((100 * (whole - left)) / whole)));
}
