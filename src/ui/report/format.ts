import stringWidth from 'string-width';

/** Rows of cells as lines, each column as wide as its widest cell. */
export function alignColumns(rows: readonly (readonly string[])[]): string[] {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => stringWidth(row[column] ?? '')));
  return rows.map((row) =>
    row
      .map((cell, column) => cell + ' '.repeat(widthOf(column) - stringWidth(cell)))
      .join('  ')
      .trimEnd(),
  );
}

export const formatCount = (count: number): string => Math.round(count).toLocaleString('en');

export function bar(fraction: number, width: number): string {
  const filled = Math.round(fraction * width);
  return '━'.repeat(filled) + '·'.repeat(width - filled);
}
