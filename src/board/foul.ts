import { BLACK, EMPTY, type Grid, pastRun, runLength } from './grid.ts';
import { DIRECTIONS, type Point } from './point.ts';

export type Foul = 'overline' | 'double-four' | 'double-three';

/**
 * Why renju forbids Black the empty `point`, or null. The search calls this, so it allocates nothing:
 * it tries stones on `grid` and takes them off again.
 */
export function foulAt(grid: Grid, point: Point): Foul | null {
  return makesFive(grid, point) ? null : foulWithoutFive(grid, point);
}

function makesFive(grid: Grid, point: Point): boolean {
  for (const step of DIRECTIONS) if (runLength(grid, point, step, BLACK) === 5) return true;
  return false;
}

function foulWithoutFive(grid: Grid, point: Point): Foul | null {
  for (const step of DIRECTIONS) if (runLength(grid, point, step, BLACK) > 5) return 'overline';
  grid[point] = BLACK;
  const foul = hasTwoFours(grid, point) ? 'double-four' : hasTwoThrees(grid, point) ? 'double-three' : null;
  grid[point] = EMPTY;
  return foul;
}

/** How many of the two ends of the run through `point` complete a five. */
function completions(grid: Grid, point: Point, step: number): number {
  const before = pastRun(grid, point, -step, BLACK);
  const after = pastRun(grid, point, step, BLACK);
  return Number(fillsTo(grid, before, step, 5)) + Number(fillsTo(grid, after, step, 5));
}

function fillsTo(grid: Grid, gap: Point, step: number, length: number): boolean {
  return grid[gap] === EMPTY && runLength(grid, gap, step, BLACK) === length;
}

function hasTwoFours(grid: Grid, point: Point): boolean {
  let fours = 0;
  for (const step of DIRECTIONS) {
    const ends = completions(grid, point, step);
    // A straight four has two completions and is one four.
    fours += ends === 2 && runLength(grid, point, step, BLACK) === 4 ? 1 : ends;
  }
  return fours >= 2;
}

function hasTwoThrees(grid: Grid, point: Point): boolean {
  // Counting shapes first spares nearly every point the recursion.
  return countThrees(grid, point, false) >= 2 && countThrees(grid, point, true) >= 2;
}

function countThrees(grid: Grid, point: Point, realOnly: boolean): number {
  let threes = 0;
  for (const step of DIRECTIONS) {
    if (
      makesStraightFour(grid, pastRun(grid, point, -step, BLACK), step, realOnly) ||
      makesStraightFour(grid, pastRun(grid, point, step, BLACK), step, realOnly)
    ) {
      threes++;
    }
  }
  return threes;
}

function makesStraightFour(grid: Grid, gap: Point, step: number, legalOnly: boolean): boolean {
  if (!fillsTo(grid, gap, step, 4)) return false;
  grid[gap] = BLACK;
  const straight = completions(grid, gap, step) === 2;
  grid[gap] = EMPTY;
  return straight && (!legalOnly || (!makesFive(grid, gap) && foulWithoutFive(grid, gap) === null));
}
