import { columnOf, PASS, type Point, pointFromTop, rowFromTop } from '../../board/point.ts';
import type { EngineRule } from '../../board/rules.ts';

/** What `INFO time_left` says when there is no clock. */
export const UNLIMITED_MS = 2_147_483_647;

export const RULE_CODES: Readonly<Record<EngineRule, number>> = {
  freestyle: 0,
  standard: 1,
  renju: 4,
  'loose-caro': 8,
  caro: 9,
};

const PAIR = /^(-?\d+)\s*,\s*(-?\d+)$/;

export function isCoordinates(text: string): boolean {
  return PAIR.test(text);
}

/** Reads `x,y`, where `-1,-1` is a pass. Null unless it is on the board. */
export function parseCoordinates(text: string, size: number): Point | null {
  const match = PAIR.exec(text);
  if (!match) return null;
  const x = Number(match[1]);
  const y = Number(match[2]);
  return x === -1 && y === -1 ? PASS : pointFromTop(x, y, size);
}

export function formatCoordinates(point: Point, size: number): string {
  return point === PASS ? '-1,-1' : `${columnOf(point)},${rowFromTop(point, size)}`;
}
