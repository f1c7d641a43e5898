import { Chalk, type ForegroundColorName } from 'chalk';

/** One column of a picture. Colours are Ink's: take them from the look, which knows what the terminal can show. */
export interface Cell {
  /** Exactly one column wide. */
  readonly char: string;
  readonly color?: string | undefined;
  readonly background?: string | undefined;
  readonly bold?: boolean | undefined;
  readonly dim?: boolean | undefined;
  readonly inverse?: boolean | undefined;
  readonly underline?: boolean | undefined;
}

export type Style = Omit<Cell, 'char'>;

/** Rows of equal length. */
export type Cells = readonly (readonly Cell[])[];

export function sameCell(a: Cell, b: Cell | undefined): boolean {
  return (
    a === b ||
    (a.char === b?.char &&
      a.color === b.color &&
      a.background === b.background &&
      !a.bold === !b.bold &&
      !a.dim === !b.dim &&
      !a.inverse === !b.inverse &&
      !a.underline === !b.underline)
  );
}

const chalk = new Chalk({ level: 3 });

/** What turns a colour on, in the forms that Ink takes: `#rrggbb`, `ansi256(n)` or a name. */
function workOutCodes(color: string): readonly [ink: string, ground: string] {
  const [, index] = /^ansi256\((\d+)\)$/.exec(color) ?? [];
  const paint = index
    ? chalk.ansi256(Number(index))
    : color.startsWith('#')
      ? chalk.hex(color)
      : chalk[color as ForegroundColorName];
  const code = paint('|').slice(2, paint('|').indexOf('m'));
  return [code, code.replace(/^\d+/, (first) => String(Number(first) + 10))];
}

const codesByColor = new Map<string | undefined, readonly [ink: string, ground: string]>([[undefined, ['39', '49']]]);

function codesOf(color: string | undefined): readonly [ink: string, ground: string] {
  const codes = codesByColor.get(color) ?? workOutCodes(color ?? '');
  codesByColor.set(color, codes);
  return codes;
}

/** One code ends both bold and dim. */
function weightCodes(from: Style, to: Style): string {
  const ends = (from.bold && !to.bold) || (from.dim && !to.dim);
  return (
    (ends ? ';22' : '') + (to.bold && (ends || !from.bold) ? ';1' : '') + (to.dim && (ends || !from.dim) ? ';2' : '')
  );
}

/** Cells as text, with as few codes as will do. The last cell's style is left on. */
export function styledText(cells: readonly Cell[]): string {
  let text = '';
  let on: Style = {};
  for (const cell of cells) {
    // A blank shows no ink, so it keeps whichever is on.
    const inkless = cell.char === ' ' && !cell.inverse && !cell.underline;
    const next: Style = inkless ? { background: cell.background, color: on.color, bold: on.bold, dim: on.dim } : cell;
    let codes = '';
    if (next.background !== on.background) codes += `;${codesOf(next.background)[1]}`;
    if (next.color !== on.color) codes += `;${codesOf(next.color)[0]}`;
    codes += weightCodes(on, next);
    if (!next.underline !== !on.underline) codes += next.underline ? ';4' : ';24';
    if (!next.inverse !== !on.inverse) codes += next.inverse ? ';7' : ';27';
    text += codes ? `\x1b[${codes.slice(1)}m${cell.char}` : cell.char;
    on = next;
  }
  return text;
}
