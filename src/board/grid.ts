import { GRID_CELLS, type Point, pointAt } from './point.ts';

export const COLORS = ['black', 'white'] as const;
export type Color = (typeof COLORS)[number];

export const EMPTY = 0;
export const BLACK = 1;
export const WHITE = 2;
export const WALL = 3;
export type Stone = typeof BLACK | typeof WHITE;

/** What stands on each point: EMPTY, BLACK, WHITE or WALL. */
export type Grid = Uint8Array;

export function emptyGrid(size: number): Grid {
  const grid = new Uint8Array(GRID_CELLS).fill(WALL);
  for (let row = 0; row < size; row++) grid.fill(EMPTY, pointAt(0, row), pointAt(size, row));
  return grid;
}

export function stoneOf(color: Color): Stone {
  return color === 'black' ? BLACK : WHITE;
}

export function opposite(color: Color): Color {
  return color === 'black' ? 'white' : 'black';
}

/** The colour of the move with this index, counted from 0. */
export function colorOfMove(index: number): Color {
  return index % 2 === 0 ? 'black' : 'white';
}

/** The first point past `point`, going by `step`, that does not hold `stone`. */
export function pastRun(grid: Grid, point: Point, step: number, stone: Stone): Point {
  let next = point + step;
  while (grid[next] === stone) next += step;
  return next;
}

/** The length of the unbroken line that `stone` makes, or would make, on `point`. */
export function runLength(grid: Grid, point: Point, step: number, stone: Stone): number {
  return (pastRun(grid, point, step, stone) - pastRun(grid, point, -step, stone)) / step - 1;
}
