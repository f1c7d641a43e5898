import { columnName } from '../../board/point.ts';
import type { Position } from '../../board/position.ts';
import type { Look, Paint } from '../look/look.ts';
import type { Cell, Cells } from '../terminal/cell.ts';
import { flanksOf, glyphTile } from './glyph-tile.ts';
import type { BoardLayout } from './layout.ts';
import { roundTile } from './round-tile.ts';
import { type BoardMarks, type Spot, spotsOf } from './spots.ts';
import { type Tile, write } from './tile.ts';

const tilesByLook = new WeakMap<Look, Map<string, Tile>>();

/** Equal spots share their cells, which makes two boards quick to compare. */
function tileOf(spot: Spot, { scale, round }: BoardLayout, look: Look): Tile {
  const tiles = tilesByLook.get(look) ?? new Map<string, Tile>();
  tilesByLook.set(look, tiles);
  const { edgeX, edgeY, star, stone, faint, mark, cursor, shaded, label } = spot;
  const plain = !(edgeX || edgeY || star || stone || mark || cursor || shaded || label);
  const key = plain
    ? `${scale}`
    : `${scale} ${edgeX} ${edgeY} ${star} ${stone} ${faint} ${mark} ${cursor} ${shaded} ${label}`;
  const tile = tiles.get(key) ?? (round ? roundTile(spot, scale, look.board) : glyphTile(spot, scale, look));
  tiles.set(key, tile);
  return tile;
}

const isNumbered = (spot: Spot | undefined, color = spot?.stone): boolean =>
  Boolean(spot?.label && color && spot.stone === color && !spot.faint);

function shade(row: Cell[] = [], at: number, background: Paint): void {
  row.splice(at, 2, ...row.slice(at, at + 2).map((cell) => ({ ...cell, background })));
}

export function paintBoard(position: Position, marks: BoardMarks, layout: BoardLayout, look: Look): Cells {
  const { size, scale, round, left, top } = layout;
  const margin = { color: look.board.label, background: look.board.wood };
  const blank: Cell = { ...margin, char: ' ' };
  const cells = Array.from({ length: layout.rows }, () => Array<Cell>(layout.columns).fill(blank));
  const middleX = (x: number): number => left + x * scale * 2 + scale - 1;
  const middleRow = (y: number): Cell[] | undefined => cells[top + y * scale + Math.floor((scale - 1) / 2)];

  const flanked: { spot: Spot; x: number; y: number }[] = [];
  spotsOf(position, marks).forEach((spots, y) => {
    write(cells[0], middleX(y), columnName(y).toUpperCase(), margin);
    write(middleRow(y), 1, String(size - y).padStart(2), margin);
    spots.forEach((spot, x) => {
      tileOf(spot, layout, look).forEach((tileRow, row) => {
        const target = cells[top + y * scale + row] ?? [];
        tileRow.forEach((cell, column) => {
          target[left + x * scale * 2 + column] = cell;
        });
      });
      // A line between two stones would cost two changes of colour, and a row of stones reads better without.
      const between = scale === 1 && spot.stone && !spot.label && spots[x + 1]?.stone;
      if (between) write(middleRow(y), middleX(x) + 1, ' ', { background: middleRow(y)?.[middleX(x) + 1]?.background });
      // Two numbers side by side would read as one.
      if (
        scale === 1 &&
        x % 2 === 1 &&
        isNumbered(spot) &&
        [x - 1, x + 1].some((next) => isNumbered(spots[next], spot.stone))
      )
        shade(middleRow(y), middleX(x), look.board[spot.stone === 'black' ? 'otherBlack' : 'otherWhite']);
      if (!round && (spot.cursor || spot.mark)) flanked[spot.cursor ? 'push' : 'unshift']({ spot, x, y });
    });
  });

  // The cursor comes last, so that it wins a cell that two marks share.
  for (const { spot, x, y } of flanked) {
    const [row, flanks] = [middleRow(y), flanksOf(spot, look)];
    const reach = scale === 2 && spot.stone && !spot.faint && x > 0 ? 2 : 1;
    if (row && flanks) [row[middleX(x) - reach], row[middleX(x) + reach]] = flanks;
  }
  return cells;
}
