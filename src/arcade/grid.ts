import * as v from 'valibot';
import { listOf, upTo } from './schemas.ts';

export const FLOOR = '0';
export const WALL = '1';
/** A wall that a shot breaks. */
export const BRICK = '2';

/** A side of the largest map, with a wall added all round. */
export const MAX_SIDE = 66;

/** One string a row, from the top. */
export type Grid = readonly string[];

export interface Spot {
  readonly x: number;
  readonly y: number;
}

/** Clockwise. */
export const DIRECTIONS = ['n', 'ne', 'e', 'se', 's', 'sw', 'w', 'nw'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const VECTORS: Readonly<Record<Direction, Spot>> = {
  n: { x: 0, y: -1 },
  ne: { x: 1, y: -1 },
  e: { x: 1, y: 0 },
  se: { x: 1, y: 1 },
  s: { x: 0, y: 1 },
  sw: { x: -1, y: 1 },
  w: { x: -1, y: 0 },
  nw: { x: -1, y: -1 },
};

export const directionSchema = v.picklist(DIRECTIONS);
export const spotFields = { x: upTo(MAX_SIDE), y: upTo(MAX_SIDE) };
export const gridSchema = v.pipe(
  listOf(v.pipe(v.string(), v.regex(/^[012]+$/), v.maxLength(MAX_SIDE)), MAX_SIDE),
  v.check((rows) => rows.length > 0 && rows.every((row) => row.length === rows[0]?.length)),
);

export const widthOf = (grid: Grid): number => grid[0]?.length ?? 0;
export const tileAt = (grid: Grid, { x, y }: Spot): string => grid[y]?.[x] ?? WALL;
export const isFloor = (grid: Grid, spot: Spot): boolean => tileAt(grid, spot) === FLOOR;
export const sameSpot = (a: Spot, b: Spot): boolean => a.x === b.x && a.y === b.y;
export const isDiagonal = (direction: Direction): boolean => direction.length === 2;

/** In king's moves. */
export const distance = (a: Spot, b: Spot): number => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));

export function makeGrid(width: number, height: number, tile: (spot: Spot) => string): string[] {
  return Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => tile({ x, y })).join(''));
}

export function withTile(grid: Grid, { x, y }: Spot, tile: string): string[] {
  return grid.map((row, index) => (index === y ? row.slice(0, x) + tile + row.slice(x + 1) : row));
}

export function floorOf(grid: Grid): Spot[] {
  return grid.flatMap((row, y) => [...row].flatMap((tile, x) => (tile === FLOOR ? [{ x, y }] : [])));
}

export function next({ x, y }: Spot, direction: Direction, tiles = 1): Spot {
  return { x: x + VECTORS[direction].x * tiles, y: y + VECTORS[direction].y * tiles };
}

/** Clockwise, by eighths of a circle. */
export function turned(direction: Direction, eighths: number): Direction {
  return DIRECTIONS[(DIRECTIONS.indexOf(direction) + eighths) & 7] ?? direction;
}

/** The tangent of 22.5°. Trigonometry may differ between machines, and recordings must not. */
const HALF_SECTOR = Math.SQRT2 - 1;

/** The nearest of the eight directions, or null from a spot to itself. */
export function directionTo(from: Spot, to: Spot): Direction | null {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const part = (along: number, across: number): number =>
    Math.abs(along) > Math.abs(across) * HALF_SECTOR ? Math.sign(along) : 0;
  const vector = { x: part(dx, dy), y: part(dy, dx) };
  return DIRECTIONS.find((direction) => sameSpot(VECTORS[direction], vector)) ?? null;
}

/** Nothing slips between two walls that touch at a corner. */
export function isPinched(grid: Grid, from: Spot, direction: Direction): boolean {
  return isDiagonal(direction) && [-1, 1].every((side) => !isFloor(grid, next(from, turned(direction, side))));
}

export function canStep(grid: Grid, from: Spot, direction: Direction): boolean {
  return isFloor(grid, next(from, direction)) && !isPinched(grid, from, direction);
}

/** The direction in which a shot from one spot would reach the other, if there is one. */
export function lineOfFire(grid: Grid, from: Spot, to: Spot): Direction | null {
  const direction = directionTo(from, to);
  const tiles = distance(from, to);
  if (!direction || !sameSpot(next(from, direction, tiles), to)) return null;
  for (let tile = 0; tile < tiles; tile++) if (!canStep(grid, next(from, direction, tile), direction)) return null;
  return direction;
}

/** The first of those with the lowest measure. */
export function least<Item>(items: readonly Item[], measure: (item: Item) => number): Item | undefined {
  const measures = items.map(measure);
  return items[measures.indexOf(Math.min(...measures))];
}
