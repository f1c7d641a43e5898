/**
 * An index into a 32x32 grid whose margin is wall, so that walking along a line needs no bounds check.
 * It does not depend on the board's size: columns count from the left and rows from the bottom.
 */
export type Point = number;

export const MIN_SIZE = 9;
export const MAX_SIZE = 20;
export const DEFAULT_SIZE = 15;

export const STRIDE = 32;
export const MARGIN = 6;
export const GRID_CELLS = STRIDE * STRIDE;

/** One step across, up, and along each diagonal. */
export const DIRECTIONS: readonly number[] = [1, STRIDE, STRIDE + 1, STRIDE - 1];

/** Stands in a list of moves for a turn on which no stone was placed. It lies in the wall. */
export const PASS: Point = 0;

const LETTER_A = 'a'.charCodeAt(0);

/** Both count from 0. */
export function pointAt(column: number, row: number): Point {
  return (row + MARGIN) * STRIDE + column + MARGIN;
}

export function columnOf(point: Point): number {
  return (point % STRIDE) - MARGIN;
}

export function rowOf(point: Point): number {
  return Math.floor(point / STRIDE) - MARGIN;
}

/** For notations whose rows count downward from 0. Null when off the board. */
export function pointFromTop(x: number, y: number, size: number): Point | null {
  return x >= 0 && x < size && y >= 0 && y < size ? pointAt(x, size - 1 - y) : null;
}

export function rowFromTop(point: Point, size: number): number {
  return size - 1 - rowOf(point);
}

export function isOnBoard(point: Point, size: number): boolean {
  const column = columnOf(point);
  const row = rowOf(point);
  return column >= 0 && column < size && row >= 0 && row < size;
}

/** On an even board this is the Gomocup centre, right of and below the middle. */
export function centreOf(size: number): Point {
  const half = Math.floor(size / 2);
  return pointAt(half, size - 1 - half);
}

export function allPoints(size: number): Point[] {
  return Array.from({ length: size * size }, (_, index) => pointAt(index % size, Math.floor(index / size)));
}

/** The number of king's moves between two points. */
export function distance(a: Point, b: Point): number {
  return Math.max(Math.abs(columnOf(a) - columnOf(b)), Math.abs(rowOf(a) - rowOf(b)));
}

export function columnName(column: number): string {
  return String.fromCharCode(LETTER_A + column);
}

export function formatPoint(point: Point): string {
  return point === PASS ? 'pass' : `${columnName(columnOf(point))}${rowOf(point) + 1}`;
}

/** Reads `h8` in either case, or `pass`. Null unless it names a point of the largest board. */
export function parsePoint(text: string): Point | null {
  const name = text.toLowerCase();
  if (name === 'pass') return PASS;
  if (!/^[a-z]\d\d?$/.test(name)) return null;
  const column = name.charCodeAt(0) - LETTER_A;
  const row = Number(name.slice(1)) - 1;
  return column < MAX_SIZE && row >= 0 && row < MAX_SIZE ? pointAt(column, row) : null;
}
