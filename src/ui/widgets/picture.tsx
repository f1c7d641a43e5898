import { Box, type DOMElement } from 'ink';
import { memo, type ReactElement, useMemo, useRef } from 'react';
import { useMouse } from '../shell/hooks.ts';
import { type Cell, type Cells, sameCell, styledText } from '../terminal/cell.ts';
import type { Mouse } from '../terminal/input.ts';
import { Painted } from './painted.tsx';

/** About as many as a board has columns of points. */
const STRIPS = 16;

interface StripProps {
  readonly cells: Cells;
  readonly left: number;
  readonly columns: number;
}

function sameStrip(a: StripProps, b: StripProps): boolean {
  if (a.cells === b.cells && a.columns === b.columns) return true;
  if (a.columns !== b.columns || a.cells.length !== b.cells.length) return false;
  return a.cells.every((row, y) => {
    for (let x = a.left; x < a.left + a.columns; x++) if (!sameCell(row[x] as Cell, b.cells[y]?.[x])) return false;
    return true;
  });
}

const Strip = memo(function Strip({ cells, left, columns }: StripProps) {
  return <Painted lines={cells.map((row) => styledText(row.slice(left, left + columns)))} columns={columns} />;
}, sameStrip);

interface PictureProps {
  readonly cells: Cells;
  /** The columns after which the picture's pattern repeats, if it is known. */
  readonly period?: number | undefined;
  /** The first row repeats nothing, as a board's letters do, and is left in one piece. */
  readonly headed?: boolean;
  readonly onMouse?: (mouse: Mouse, inside: boolean) => unknown;
}

/**
 * A grid of coloured cells: a board, a field or a chart. It is cut into upright strips, because Ink parses equal lines
 * only once a frame, and a board repeats itself.
 */
export function Picture({ cells, period, headed = false, onMouse }: PictureProps): ReactElement {
  const box = useRef<DOMElement>(null);
  useMouse(box, (mouse, inside) => onMouse?.(mouse, inside));
  const width = cells[0]?.length ?? 0;
  const step = period ?? 2 * Math.max(1, Math.round(width / STRIPS / 2));
  const lefts = Array.from({ length: Math.ceil(width / step) }, (_, index) => index * step);
  const rest = useMemo(() => (headed ? cells.slice(1) : cells), [cells, headed]);
  return (
    <Box ref={box} width={width} height={cells.length} flexShrink={0} flexWrap="wrap">
      {headed && <Painted lines={[styledText(cells[0] ?? [])]} columns={width} />}
      {lefts.map((left) => (
        <Strip key={left} cells={rest} left={left} columns={Math.min(step, width - left)} />
      ))}
    </Box>
  );
}
