import { FIVE, FORBIDDEN, FOUR, OPEN_FOUR, OPEN_THREE, SHAPES, TWO } from './shapes.ts';

/** What a stone would do on a point, over all four directions. The board keeps a set of points for the first three. */
export const MAKES_FIVE = 1;
/** An open four or two fours. */
export const MAKES_WINNING_FOUR = 2;
export const MAKES_FOUR = 4;
/** A four that also builds along another line, so that an attack can go on. */
export const MAKES_USEFUL_FOUR = 8;
export const MAKES_FOUR_THREE = 16;
export const MAKES_THREE = 32;
/** Only the foul judge can tell for certain. */
export const MAY_BE_FOUL = 64;

export const SHAPE_SETS = 1 << 16;

/** Threat flags by a point's four shapes, of four bits each. `restricted` is for Black in renju. */
export function threatTable(restricted: boolean): Uint8Array {
  const table = new Uint8Array(SHAPE_SETS);
  for (let a = 0; a < SHAPES; a++) {
    for (let b = 0; b < SHAPES; b++) {
      for (let c = 0; c < SHAPES; c++) {
        for (let d = 0; d < SHAPES; d++) {
          const shapes = a | (b << 4) | (c << 8) | (d << 12);
          table[shapes] = threatsOf(shapes, restricted);
        }
      }
    }
  }
  return table;
}

function countBetween(shapes: number, least: number, most: number): number {
  let count = 0;
  for (let rest = shapes; rest !== 0; rest >>= 4) if ((rest & 15) >= least && (rest & 15) <= most) count++;
  return count;
}

function threatsOf(shapes: number, restricted: boolean): number {
  if (countBetween(shapes, FIVE, FIVE) > 0) return MAKES_FIVE;
  const fours = countBetween(shapes, FOUR, OPEN_FOUR);
  if (restricted && (fours > 1 || countBetween(shapes, FORBIDDEN, FORBIDDEN) > 0)) return MAY_BE_FOUL;
  const threes = countBetween(shapes, OPEN_THREE, OPEN_THREE);
  let flags = threes > 0 ? MAKES_THREE : 0;
  if (restricted && threes > 1) flags |= MAY_BE_FOUL;
  if (fours === 0) return flags;
  flags |= MAKES_FOUR;
  if (fours > 1 || countBetween(shapes, OPEN_FOUR, OPEN_FOUR) > 0) flags |= MAKES_WINNING_FOUR;
  if (countBetween(shapes, TWO, OPEN_FOUR) > 1) flags |= MAKES_USEFUL_FOUR;
  return threes > 0 ? flags | MAKES_FOUR_THREE : flags;
}
