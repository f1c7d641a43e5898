import { DIRECTIONS, type Point, STRIDE } from '../../board/point.ts';
import { REACH } from './line.ts';

const TRACKS = 2 * STRIDE;
export const WINDOW_BITS = 16;

/** The empty points, as a bit mask for every row, column and diagonal. */
export interface Vacancies {
  reset(points: readonly Point[]): void;
  toggle(point: Point): void;
  /**
   * The empty points around `point` along two directions: pair 0 or 1 of DIRECTIONS. Each direction has WINDOW_BITS
   * bits, of which bit REACH + n stands for the point n steps on.
   */
  around(point: Point, pair: number): number;
}

/** How far the point that a bit of `around` stands for is from the middle, by 2 * WINDOW_BITS * pair + bit. */
export function windowOffset(bit: number): number {
  return ((bit % WINDOW_BITS) - REACH) * DIRECTIONS[Math.floor(bit / WINDOW_BITS)]!;
}

export function createVacancies(): Vacancies {
  const masks = new Int32Array(4 * TRACKS);
  const window = (track: number, place: number): number =>
    (masks[track]! >> (place - REACH)) & ((2 << (2 * REACH)) - 1);

  function toggle(point: Point): void {
    const row = point >> 5;
    const column = point & 31;
    masks[row]! ^= 1 << column;
    masks[TRACKS + column]! ^= 1 << row;
    masks[2 * TRACKS + STRIDE + column - row]! ^= 1 << row;
    masks[3 * TRACKS + column + row]! ^= 1 << row;
  }

  return {
    toggle,
    reset(points) {
      masks.fill(0);
      for (const point of points) toggle(point);
    },
    around(point, pair) {
      const row = point >> 5;
      const column = point & 31;
      return pair === 0
        ? window(row, column) | (window(TRACKS + column, row) << WINDOW_BITS)
        : window(2 * TRACKS + STRIDE + column - row, row) | (window(3 * TRACKS + column + row, row) << WINDOW_BITS);
    },
  };
}
