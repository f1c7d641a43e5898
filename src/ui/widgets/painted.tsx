import { Transform } from 'ink';
import { memo, type ReactElement } from 'react';
import { type Style, styledText } from '../terminal/cell.ts';

interface PaintedProps {
  /** Text with its styles in it. It is not wrapped, cut or cleaned: what users wrote must be clean already. */
  readonly lines: readonly string[];
  /** The room that it takes in a row of other things. */
  readonly columns?: number;
}

/** Ink lays out a block of dots, which is quick to measure, and is handed the text as it draws each line. */
export const Painted = memo(
  function Painted({ lines, columns = 1 }: PaintedProps): ReactElement {
    return (
      <Transform transform={(_, y) => lines[y] ?? ''}>{lines.map(() => '.'.repeat(columns)).join('\n')}</Transform>
    );
  },
  (a, b) => a.columns === b.columns && a.lines.join('\n') === b.lines.join('\n'),
);

export type Span = readonly [text: string, style?: Style];

/** One line for `Painted`. It costs Ink a fraction of what a `Text` for each span would. */
export function paintSpans(spans: readonly Span[]): string {
  return styledText(spans.flatMap(([char, style]) => (char === '' ? [] : [{ ...style, char }])));
}
