import stringWidth from 'string-width';

export const PLAIN_ASCII = /^[ -~]*$/;

/** Lines up the cells. Those in `numberColumns` go to the right. */
export function alignColumns(rows: readonly (readonly string[])[], numberColumns: readonly number[] = []): string[] {
  const measured = new Map<string, number>();
  const widthOf = (cell: string): number => {
    if (PLAIN_ASCII.test(cell)) return cell.length;
    const width = measured.get(cell) ?? stringWidth(cell);
    measured.set(cell, width);
    return width;
  };
  const widths = (rows[0] ?? []).map((_, column) =>
    rows.reduce((most, row) => Math.max(most, widthOf(row[column] ?? '')), 0),
  );
  const padded = (cell: string, column: number): string => {
    const padding = ' '.repeat((widths[column] ?? 0) - widthOf(cell));
    return numberColumns.includes(column) ? padding + cell : cell + padding;
  };
  return rows.map((row) => row.map(padded).join('  ').trimEnd());
}
