import { EMPTY, type Grid, WALL } from '../../board/grid.ts';
import { DIRECTIONS, GRID_CELLS, type Point } from '../../board/point.ts';

/**
 * A line is what a point sees along one direction: REACH cells on each side. A side is numbered in bijective
 * base 3, nearest cell first, and is shorter at the edge. So a new stone changes a line's key by one addition.
 */
export const REACH = 5;

/** How many different sides have at most `length` cells. */
export const sidesUpTo = (length: number): number => (3 ** (length + 1) - 1) / 2;

export const SIDES = sidesUpTo(REACH);
export const LINES = SIDES * SIDES;

/** By REACH + offset: what a stone that many steps away adds to the key, times its colour. */
export const KEY_WEIGHTS = Int32Array.from({ length: 2 * REACH + 1 }, (_, index) => {
  const offset = index - REACH;
  return offset === 0 ? 0 : 3 ** (Math.abs(offset) - 1) * (offset < 0 ? SIDES : 1);
});

export function encodeSide(cells: readonly number[]): number {
  return cells.reduceRight((side, cell) => side * 3 + cell + 1, 0);
}

export function decodeSide(side: number): number[] {
  const cells: number[] = [];
  for (let rest = side; rest > 0; rest = Math.floor((rest - 1) / 3)) cells.push((rest - 1) % 3);
  return cells;
}

/** The key of the line through `point` before any stone is played. */
export function emptyLineKey(grid: Grid, point: Point, step: number): number {
  let key = 0;
  for (let offset = -REACH; offset <= REACH; offset++) {
    if (grid[point + offset * step] !== WALL) key += (EMPTY + 1) * KEY_WEIGHTS[REACH + offset]!;
  }
  return key;
}

const SIGHT = new Int32Array(2 * GRID_CELLS);
for (const [direction, step] of DIRECTIONS.entries()) {
  for (let offset = -REACH; offset <= REACH; offset++) {
    if (offset !== 0) SIGHT[GRID_CELLS + offset * step] = 4 * KEY_WEIGHTS[REACH + offset]! + direction;
  }
}

/** How `seer` sees `seen`: 4 times the key weight, plus the direction. 0 when no line of its own reaches that far. */
export function sightOf(seer: Point, seen: Point): number {
  return SIGHT[GRID_CELLS + seen - seer]!;
}
