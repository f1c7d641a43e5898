import { type BoardLayout, fitBoard } from '../board/layout.ts';
import type { Look } from '../look/look.ts';
import type { Size } from '../shell/page.tsx';

export const GAP = 2;
const PANEL = { least: 26, most: 62, rows: 21 };
const STRIP = { least: 5, most: 9 };

export interface ViewerLayout {
  readonly board: BoardLayout;
  readonly panel: Size;
  /** The room for a chart or a comment: under the board when there is enough, and otherwise in the panel. */
  readonly strip: Size & { readonly below: boolean };
  readonly width: number;
  readonly height: number;
  /** A blank row under the title, where there is one to spare. */
  readonly top: number;
  readonly needs: Size;
}

/** The board on the left and a panel on the right. The last row is left for a question or a notice. */
export function viewerLayout(size: number, body: Size, look: Look, hasStrip: boolean): ViewerLayout {
  const board = fitBoard(size, { columns: body.columns - PANEL.least - GAP, rows: body.rows - 1 }, look);
  const columns = Math.max(PANEL.least, Math.min(PANEL.most, body.columns - board.columns - GAP));
  const width = board.columns + GAP + columns;
  const spare = body.rows - 1 - board.rows;
  const below = hasStrip && spare >= STRIP.least;
  const strip = below
    ? { columns: width, rows: Math.min(STRIP.most, Math.max(STRIP.least, spare - 1)), below }
    : { columns, rows: hasStrip ? STRIP.least : 0, below };
  const panel = {
    columns,
    rows: below
      ? Math.max(board.rows, Math.min(16, body.rows - 1 - strip.rows))
      : Math.min(body.rows - 1 - Number(spare > 0), Math.max(board.rows, PANEL.rows)),
  };
  const used = panel.rows + (below ? strip.rows : 0) + 1;
  const top = Number(body.rows > used);
  const needs = { columns: board.columns + GAP + PANEL.least, rows: board.rows + 1 };
  return { board, panel, strip, width, height: top + used, top, needs };
}
