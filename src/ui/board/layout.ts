import { type Point, pointFromTop } from '../../board/point.ts';
import type { Look } from '../look/look.ts';
import type { Size } from '../shell/page.tsx';

/** Where a board's points lie among the cells of its picture. */
export interface BoardLayout extends Size {
  readonly size: number;
  /** The rows that one point takes. It takes twice as many columns, which keeps the board square. */
  readonly scale: number;
  /** Whether stones are built from block characters, rather than being one character each. */
  readonly round: boolean;
  /** The top left cell of the top left point. */
  readonly left: number;
  readonly top: number;
}

const layouts = new Map<string, BoardLayout>();

/** Always the same object, so that a board which has not changed is not painted again. */
function layoutAt(size: number, scale: number, round: boolean): BoardLayout {
  const key = `${size} ${scale} ${round}`;
  const layout = layouts.get(key) ?? measure(size, scale, round);
  layouts.set(key, layout);
  return layout;
}

function measure(size: number, scale: number, round: boolean): BoardLayout {
  const left = 4;
  // Stones come nearer to the edge of their cells as they grow.
  const [right, bottom] = scale > 2 ? [2, 1] : [scale - 1, 0];
  return {
    size,
    scale,
    round,
    left,
    top: 1,
    columns: left + size * scale * 2 + right,
    rows: 1 + size * scale + bottom,
  };
}

export const fitsIn = (needs: Size, room: Size): boolean => needs.columns <= room.columns && needs.rows <= room.rows;

/** The largest board that fits `room`, or the smallest there is. */
export function fitBoard(size: number, room: Size, look: Look): BoardLayout {
  const round = !look.ascii && look.depth > 1;
  const larger = (round ? [5, 3, 2] : [2]).map((scale) => layoutAt(size, scale, round));
  return larger.find((layout) => fitsIn(layout, room)) ?? layoutAt(size, 1, false);
}

export function pointUnder({ size, scale, left, top }: BoardLayout, x: number, y: number): Point | null {
  return pointFromTop(Math.floor((x - left) / (scale * 2)), Math.floor((y - top) / scale), size);
}
