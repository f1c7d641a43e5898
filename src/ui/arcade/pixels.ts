import type { Look } from '../look/look.ts';
import type { Cell, Cells } from '../terminal/cell.ts';
import { INK_NAMES, type Ink, paletteOf } from './inks.ts';

const CODES = Object.fromEntries(INK_NAMES.map((ink, code) => [ink, code])) as Record<Ink, number>;
const CLEAR = INK_NAMES.length;

/** One object for each pair of colours, so that an unchanged cell is known by its identity. */
const cellsByLook = new WeakMap<Look, Cell[]>();

/** A picture of square pixels, two to a cell. */
export class Pixels {
  private readonly width: number;
  private readonly height: number;
  private readonly codes: Uint8Array;

  constructor(width: number, height: number, ground: Ink) {
    this.width = width;
    this.height = height;
    this.codes = new Uint8Array(width * height).fill(CODES[ground]);
  }

  fill(x: number, y: number, width: number, height: number, ink: Ink): void {
    const [left, right] = [Math.max(0, x), Math.min(this.width, x + width)];
    for (let row = Math.max(0, y); left < right && row < Math.min(this.height, y + height); row++) {
      this.codes.fill(CODES[ink], row * this.width + left, row * this.width + right);
    }
  }

  cells(look: Look): Cells {
    const known = cellsByLook.get(look) ?? [];
    cellsByLook.set(look, known);
    const rows: Cell[][] = [];
    for (let y = 0; y < this.height; y += 2) {
      const row: Cell[] = [];
      for (let at = y * this.width; at < (y + 1) * this.width; at++) {
        const [top = CLEAR, bottom = CLEAR] = [this.codes[at], this.codes[at + this.width]];
        const pair = top * (CLEAR + 1) + bottom;
        known[pair] ??= halves(look, INK_NAMES[top], INK_NAMES[bottom]);
        row.push(known[pair]);
      }
      rows.push(row);
    }
    return rows;
  }
}

function halves(look: Look, top: Ink | undefined, bottom: Ink | undefined): Cell {
  const palette = paletteOf(look);
  const [color, background] = [top && palette[top], bottom && palette[bottom]];
  return top === bottom ? { char: ' ', background } : { char: '▀', color, background };
}
