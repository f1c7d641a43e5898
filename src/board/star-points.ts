import { centreOf, type Point, pointAt } from './point.ts';

/** The dots printed on a board: near the corners, on the centre where there is one, and on a large board's sides. */
export function starPoints(size: number): Point[] {
  const inset = size < 13 ? 2 : 3;
  const hasCentre = size % 2 === 1;
  const lines = [inset, size - 1 - inset, ...(hasCentre && size > 15 ? [(size - 1) / 2] : [])];
  const crossings = lines.flatMap((row) => lines.map((column) => pointAt(column, row)));
  return hasCentre && size <= 15 ? [...crossings, centreOf(size)] : crossings;
}
