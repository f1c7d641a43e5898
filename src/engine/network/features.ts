import { BLACK, EMPTY, type Stone, WHITE } from '../../board/grid.ts';
import { GRID_CELLS, STRIDE } from '../../board/point.ts';
import type { EngineRule } from '../../board/rules.ts';
import { other } from '../patterns/board.ts';
import { decodeSide, encodeSide, LINES, REACH, SIDES } from '../patterns/line.ts';
import { SHAPES } from '../patterns/shapes.ts';
import { OPPOSING_PARTS, OWN_PARTS, PARTS_PER_LINE, RULE_PARTS, SHAPE_PARTS, STONE_PARTS } from './layout.ts';

/** How the network sees lines under one rule. Lines that look alike share a row; row 0 is a line with no stone. */
export interface Features {
  /** By line key. */
  readonly rows: Uint16Array;
  /** For each row, the parts that add up to Black's view of it, then those of White's view. */
  readonly parts: Uint16Array;
}

/** The network sees stones this far; the shapes tell it what the cell beyond changes. */
const VIEW = 4;

export function kindOf(rule: EngineRule, stone: Stone): number {
  if (rule === 'renju') return stone === BLACK ? 3 : 4;
  return rule === 'freestyle' ? 0 : rule === 'standard' ? 1 : 2;
}

/** Numbers the difference of two points, up to symmetry. 0 is for those far apart, which PASS is from all. */
function nearnessOf(difference: number): number {
  const rows = Math.round(difference / STRIDE);
  const sides = [Math.abs(rows), Math.abs(difference - rows * STRIDE)];
  return Math.max(...sides) > REACH ? 0 : Math.max(...sides) * (REACH + 1) + Math.min(...sides);
}

/** By GRID_CELLS + the difference of two points. */
export const NEARNESS = Uint8Array.from({ length: 2 * GRID_CELLS }, (_, index) => nearnessOf(index - GRID_CELLS));

interface SideView {
  readonly hasStone: boolean;
  /** By colour: the side's number with that colour as Black. */
  readonly stones: readonly number[];
  /** By colour: its stones and the room between them, up to the first obstacle. */
  readonly room: readonly number[];
}

export function featuresOf(rule: EngineRule, shapes: Uint8Array): Features {
  const views = Array.from({ length: SIDES }, (_, side) => viewOf(decodeSide(side).slice(0, VIEW)));
  const rows = new Uint16Array(LINES);
  const parts: number[] = new Array(2 * PARTS_PER_LINE).fill(0);
  const rowsByLook = new Map<number, number>();
  for (let left = 0; left < SIDES; left++) {
    for (let right = 0; right <= left; right++) {
      const a = views[left]!;
      const b = views[right]!;
      if (!a.hasStone && !b.hasStone) continue;
      const both = shapes[left * SIDES + right]!;
      const look = (pair(a.stones[BLACK]!, b.stones[BLACK]!) << 8) | both;
      let row = rowsByLook.get(look);
      if (row === undefined) {
        row = rowsByLook.size + 1;
        rowsByLook.set(look, row);
        addParts(parts, rule, BLACK, a, b, (both & 15) * SHAPES + (both >> 4));
        addParts(parts, rule, WHITE, a, b, (both >> 4) * SHAPES + (both & 15));
      }
      rows[left * SIDES + right] = row;
      rows[right * SIDES + left] = row;
    }
  }
  return { rows, parts: Uint16Array.from(parts) };
}

function addParts(parts: number[], rule: EngineRule, stone: Stone, a: SideView, b: SideView, shapes: number): void {
  parts.push(
    STONE_PARTS + pair(a.stones[stone]!, b.stones[stone]!),
    OWN_PARTS + pair(a.room[stone]!, b.room[stone]!),
    OPPOSING_PARTS + pair(a.room[other(stone)]!, b.room[other(stone)]!),
    SHAPE_PARTS + shapes,
    RULE_PARTS + kindOf(rule, stone) * SHAPES * SHAPES + shapes,
  );
}

function viewOf(cells: readonly number[]): SideView {
  const swapped = cells.map((cell) => (cell === EMPTY ? EMPTY : other(cell as Stone)));
  return {
    hasStone: cells.some((cell) => cell !== EMPTY),
    stones: [0, encodeSide(cells), encodeSide(swapped)],
    room: [0, blackRoom(cells), blackRoom(swapped)],
  };
}

function blackRoom(cells: readonly number[]): number {
  const open = cells.includes(WHITE) ? cells.slice(0, cells.indexOf(WHITE)) : cells;
  return open.reduceRight((code, cell) => code * 2 + cell + 1, 0);
}

/** Numbers unordered pairs, so that a line and its mirror image are one. */
function pair(a: number, b: number): number {
  return a > b ? ((a * (a + 1)) >> 1) + b : ((b * (b + 1)) >> 1) + a;
}
