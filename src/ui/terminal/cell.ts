import { Chalk, type ForegroundColorName } from 'chalk';

/** One column of a picture. Colours are Ink's: take them from the look, which knows what the terminal can show. */
export interface Cell {
  /** Exactly one column wide. */
  readonly char: string;
  readonly color?: string | undefined;
  readonly background?: string | undefined;
  readonly bold?: boolean | undefined;
  readonly inverse?: boolean | undefined;
  readonly underline?: boolean | undefined;
}

/** Rows of equal length. */
export type Cells = readonly (readonly Cell[])[];

export function sameCell(a: Cell, b: Cell | undefined): boolean {
  return (
    a === b ||
    (a.char === b?.char &&
      a.color === b.color &&
      a.background === b.background &&
      !a.bold === !b.bold &&
      !a.inverse === !b.inverse &&
      !a.underline === !b.underline)
  );
}

const chalk = new Chalk({ level: 3 });

/** What turns a colour on, in the forms that Ink takes: `#rrggbb`, `ansi256(n)` or a name. */
function colorCode(color: string | undefined, behind: boolean): string {
  if (color === undefined) return behind ? '49' : '39';
  const [, index] = /^ansi256\((\d+)\)$/.exec(color) ?? [];
  const paint = index
    ? chalk.ansi256(Number(index))
    : color.startsWith('#')
      ? chalk.hex(color)
      : chalk[color as ForegroundColorName];
  const code = paint('|').slice(2, paint('|').indexOf('m'));
  return behind ? code.replace(/^\d+/, (first) => String(Number(first) + 10)) : code;
}

/** Cells as text, with as few codes as will do. The last cell's style is left on. */
export function styledText(cells: readonly Cell[]): string {
  let text = '';
  let on: Omit<Cell, 'char'> = {};
  for (const cell of cells) {
    // A blank shows no ink, so it keeps whichever is on.
    const inkless = cell.char === ' ' && !cell.inverse && !cell.underline;
    const next = inkless ? { ...cell, color: on.color, bold: on.bold } : cell;
    const codes = [
      next.background !== on.background && colorCode(next.background, true),
      next.color !== on.color && colorCode(next.color, false),
      !next.bold !== !on.bold && (next.bold ? '1' : '22'),
      !next.underline !== !on.underline && (next.underline ? '4' : '24'),
      !next.inverse !== !on.inverse && (next.inverse ? '7' : '27'),
    ].filter(Boolean);
    text += codes.length > 0 ? `\x1b[${codes.join(';')}m${cell.char}` : cell.char;
    on = next;
  }
  return text;
}
