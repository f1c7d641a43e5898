import { centreOf, type Point, pointAt } from './point.ts';

/** The dots printed on a board: one near each corner, and the centre where there is one. */
export function starPoints(size: number): Point[] {
  const inset = size < 13 ? 2 : 3;
  const lines = [inset, size - 1 - inset];
  const corners = lines.flatMap((row) => lines.map((column) => pointAt(column, row)));
  return size % 2 === 1 ? [...corners, centreOf(size)] : corners;
}
