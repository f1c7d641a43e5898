import type { Stone } from '../../board/grid.ts';
import { type Point, STRIDE } from '../../board/point.ts';

export function lowestBit(mask: number): number {
  return 31 - Math.clz32(mask & -mask);
}

/** Where each colour can make a five, a winning four and a four. `flag` is the threat flag of one of those. */
export interface PointSets {
  has(stone: Stone, flag: number): boolean;
  /** Writes the points into `list` from `start`, and returns where they end. */
  list(stone: Stone, flag: number, list: Int32Array, start: number): number;
  /** Moves `point` into or out of some sets: Black's by the low byte of `flags`, White's by the high byte. */
  toggle(point: Point, flags: number): void;
}

export function createPointSets(): PointSets {
  /** For each set, a bit mask a row. Row 0 is wall, so its place holds the mask of the rows in use. */
  const masks = new Int32Array(16 * STRIDE);
  const setOf = (stone: Stone, flag: number): number => (8 * stone - 8 + (flag >> 1)) * STRIDE;
  return {
    has: (stone, flag) => masks[setOf(stone, flag)] !== 0,

    list(stone, flag, list, start) {
      const set = setOf(stone, flag);
      let end = start;
      for (let rows = masks[set]!; rows !== 0; rows &= rows - 1) {
        const row = lowestBit(rows);
        for (let columns = masks[set + row]!; columns !== 0; columns &= columns - 1) {
          list[end++] = row * STRIDE + lowestBit(columns);
        }
      }
      return end;
    },

    toggle(point, flags) {
      const row = point >> 5;
      for (let rest = flags; rest !== 0; rest &= rest - 1) {
        const set = lowestBit(rest) * STRIDE;
        const columns = masks[set + row]! ^ (1 << (point & 31));
        masks[set + row] = columns;
        masks[set] = (masks[set]! & ~(1 << row)) | (Number(columns !== 0) << row);
      }
    },
  };
}
