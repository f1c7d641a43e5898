import { Box, type DOMElement } from 'ink';
import { type ReactElement, useEffect, useMemo, useRef } from 'react';
import { useActive, useSurroundings } from '../shell/context.ts';
import { useMouse } from '../shell/hooks.ts';
import type { Cells } from '../terminal/cell.ts';
import type { Mouse } from '../terminal/input.ts';

interface PictureProps {
  readonly cells: Cells;
  readonly onMouse?: (mouse: Mouse, inside: boolean) => unknown;
}

/** A grid of coloured cells, of which only those that change are drawn: for boards, fields and charts. */
export function Picture({ cells, onMouse }: PictureProps): ReactElement {
  const { display } = useSurroundings();
  const active = useActive();
  const box = useRef<DOMElement>(null);
  useMouse(box, (mouse, inside) => onMouse?.(mouse, inside));
  useEffect(() => {
    const element = box.current;
    if (!element || !active) return undefined;
    display.setPicture(element, cells);
    return () => display.setPicture(element, null);
  }, [display, active, cells]);

  const [width, height] = [cells[0]?.length ?? 0, cells.length];
  // The same element, so that a change of cells alone does not make Ink draw the page.
  return useMemo(() => <Box ref={box} width={width} height={height} flexShrink={0} />, [width, height]);
}
