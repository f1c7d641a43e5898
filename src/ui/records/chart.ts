const EIGHTHS = ' ▁▂▃▄▅▆▇█';

/** Which of `count` values a chart's column shows. */
export function indexAtColumn(column: number, count: number, columns: number): number {
  return Math.max(0, Math.min(count - 1, Math.floor(((column + 0.5) * count) / columns)));
}

/** The middle column of those that stand for a value. */
export function columnOfIndex(index: number, count: number, columns: number): number {
  return Math.min(columns - 1, Math.floor(((index + 0.5) * columns) / count));
}

/** The piece of a bar, `share` of `rows` high, that lies in `row`. Rows count from the top. */
export function barPiece(share: number, row: number, rows: number, ascii: boolean): string {
  const eighths = Math.max(0, Math.min(8, Math.round(share * rows * 8) - (rows - 1 - row) * 8));
  return ascii ? ' .:#'.charAt(Math.round((eighths * 3) / 8)) : EIGHTHS.charAt(eighths);
}
