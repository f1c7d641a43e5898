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

export function sameStyle(a: Cell, b: Cell): boolean {
  return (
    a.color === b.color &&
    a.background === b.background &&
    !a.bold === !b.bold &&
    !a.inverse === !b.inverse &&
    !a.underline === !b.underline
  );
}

export function sameCell(a: Cell, b: Cell | undefined): boolean {
  return a === b || (b !== undefined && a.char === b.char && sameStyle(a, b));
}
