import { Box, type DOMElement, Transform } from 'ink';
import { memo, type ReactElement, useRef } from 'react';
import { useMouse } from '../shell/hooks.ts';
import { type Cells, sameCell, styledText } from '../terminal/cell.ts';
import type { Mouse } from '../terminal/input.ts';

/** About as many as a board has columns of points. */
const STRIPS = 16;

interface StripProps {
  readonly cells: Cells;
  readonly left: number;
  readonly columns: number;
}

function sameStrip(a: StripProps, b: StripProps): boolean {
  if (a.columns !== b.columns || a.cells.length !== b.cells.length) return false;
  return a.cells.every((row, y) =>
    row.slice(a.left, a.left + a.columns).every((cell, x) => sameCell(cell, b.cells[y]?.[a.left + x])),
  );
}

/** Ink lays out a block of dots, which is quick to measure, and is handed the cells as it draws each line. */
const Strip = memo(function Strip({ cells, left, columns }: StripProps) {
  const lines = cells.map((row) => styledText(row.slice(left, left + columns)));
  return <Transform transform={(_, y) => lines[y] ?? ''}>{lines.map(() => '.'.repeat(columns)).join('\n')}</Transform>;
}, sameStrip);

interface PictureProps {
  readonly cells: Cells;
  /** The columns after which the picture's pattern repeats, if it is known. */
  readonly period?: number | undefined;
  readonly onMouse?: (mouse: Mouse, inside: boolean) => unknown;
}

/**
 * A grid of coloured cells: a board, a field or a chart. It is cut into upright strips, because Ink parses equal lines
 * only once a frame, and a board repeats itself.
 */
export function Picture({ cells, period, onMouse }: PictureProps): ReactElement {
  const box = useRef<DOMElement>(null);
  useMouse(box, (mouse, inside) => onMouse?.(mouse, inside));
  const width = cells[0]?.length ?? 0;
  const step = period ?? 2 * Math.max(1, Math.round(width / STRIPS / 2));
  const lefts = Array.from({ length: Math.ceil(width / step) }, (_, index) => index * step);
  return (
    <Box ref={box} width={width} height={cells.length} flexShrink={0}>
      {lefts.map((left) => (
        <Strip key={left} cells={cells} left={left} columns={Math.min(step, width - left)} />
      ))}
    </Box>
  );
}
