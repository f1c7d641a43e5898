import { useLook } from '../shell/context.ts';
import { type Size, useBodySize } from '../shell/page.tsx';
import { type BoardLayout, fitBoard } from './layout.ts';

export const GAP = 2;
const PANEL = { least: 26, most: 46, rows: 20 };
const LEAST_WIDTH = 78;

/** A board with a panel on its right, and a row for typing under both. */
export interface BoardAndPanel {
  readonly board: BoardLayout;
  readonly panel: Size;
  /** A blank row under the title, where there is one to spare. */
  readonly top: number;
  readonly page: { readonly width: number; readonly height: number; readonly needs: Size };
}

export function useBoardAndPanel(size: number, leastPanel = PANEL.least): BoardAndPanel {
  const body = useBodySize();
  const room = { columns: body.columns - GAP - leastPanel, rows: body.rows - 1 };
  const board = fitBoard(size, room, useLook());
  const width = Math.min(body.columns, Math.max(LEAST_WIDTH, board.columns + GAP + PANEL.most));
  const panel = { columns: width - board.columns - GAP, rows: Math.min(room.rows, Math.max(board.rows, PANEL.rows)) };
  const needs = { columns: board.columns + GAP + leastPanel, rows: Math.max(board.rows, 14) + 1 };
  return { board, panel, top: Number(room.rows > panel.rows), page: { width, height: panel.rows + 3, needs } };
}
