import type { Look } from '../look/look.ts';
import type { Cell, Cells } from '../terminal/cell.ts';
import { paletteOf } from './inks.ts';

const DIGITS = [
  [' # ', '## ', ' # ', ' # ', '###'],
  ['###', '  #', '###', '#  ', '###'],
  ['###', '  #', ' ##', '  #', '###'],
];

/** Writes a large 1, 2 or 3 near the top of a picture, where it hides nobody. */
export function withDigit(cells: Cells, digit: number, look: Look): Cells {
  const { yellow, black } = paletteOf(look);
  const lit: Cell = look.depth === 1 ? { char: ' ', inverse: true } : { char: ' ', background: yellow };
  const dark: Cell = { char: ' ', background: black };
  const plate = ['', ...(DIGITS[digit - 1] ?? []), ''].map((row) => ` ${row} `.padEnd(5));
  const left = Math.floor((cells[0]?.length ?? 0) / 2) - 5;
  const top = Math.max(0, Math.floor(cells.length / 4) - 3);
  return cells.map((row, y) => {
    const marks = plate[y - top];
    if (!marks) return row;
    return row.map((cell, x) => ({ '#': lit, ' ': dark })[marks[Math.floor((x - left) / 2)] ?? ''] ?? cell);
  });
}
