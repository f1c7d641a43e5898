import { BLACK, type Grid, pastRun, type Stone, WHITE } from './grid.ts';
import { DIRECTIONS, type Point } from './point.ts';

export const RULES = ['freestyle', 'standard', 'renju', 'caro'] as const;
export type Rule = (typeof RULES)[number];

/** Loose caro, where six wins, can only be asked for over the Gomocup protocol. */
export type EngineRule = Rule | 'loose-caro';

/** Whether `stone` on `point` wins along one direction. What `point` itself holds is not read. */
export function winsAlong(grid: Grid, rule: EngineRule, point: Point, step: number, stone: Stone): boolean {
  const before = pastRun(grid, point, -step, stone);
  const after = pastRun(grid, point, step, stone);
  const length = (after - before) / step - 1;
  if (length < 5) return false;
  if (length > 5) return rule === 'freestyle' || rule === 'loose-caro' || (rule === 'renju' && stone === WHITE);
  if (rule !== 'caro' && rule !== 'loose-caro') return true;
  const opponent = stone === BLACK ? WHITE : BLACK;
  return grid[before] !== opponent || grid[after] !== opponent;
}

/** Every stone of every line that `stone` on `point` wins with; empty when it does not win. */
export function winningLine(grid: Grid, rule: EngineRule, point: Point, stone: Stone): Point[] {
  const line = new Set<Point>();
  for (const step of DIRECTIONS) {
    if (!winsAlong(grid, rule, point, step, stone)) continue;
    const after = pastRun(grid, point, step, stone);
    for (let next = pastRun(grid, point, -step, stone) + step; next < after; next += step) line.add(next);
  }
  return [...line];
}
