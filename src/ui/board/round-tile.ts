import type { Color } from '../../board/grid.ts';
import type { BoardColors, Paint } from '../look/look.ts';
import type { Cell, Style } from '../terminal/cell.ts';
import type { Spot } from './spots.ts';
import { crossing, groundOf, inkOn, stonePaint, type Tile, write } from './tile.ts';

/**
 * A stone at each scale. Digits are eighths of a cell, filled from the stone's middle outward. Terminals have
 * eighths from the bottom only, so the lower half is drawn in the board's colour on the stone's.
 */
const STONES: Readonly<Record<number, readonly string[]>> = {
  2: ['▗66▖', '▝66▘'],
  3: ['▗565▖', '88888', '▝565▘'],
  5: ['014565410', '488888884', '888888888', '488888884', '014565410'],
};
const EIGHTHS = ' ▁▂▃▄▅▆▇';

function stoneCell(shape: string, lower: boolean, stone: Paint, ground: Paint): Cell {
  const eighths = Number(shape);
  if (Number.isNaN(eighths)) return { char: shape, color: stone, background: ground };
  if (eighths % 8 === 0) return { char: ' ', background: eighths ? stone : ground };
  return lower
    ? { char: EIGHTHS.charAt(8 - eighths), color: ground, background: stone }
    : { char: EIGHTHS.charAt(eighths), color: stone, background: ground };
}

/** At an odd scale the lines run through the middle of cells. */
function centredGrid(spot: Spot, scale: number, style: Style): Tile {
  const [middleX, middleY] = [scale - 1, (scale - 1) / 2];
  const charAt = (x: number, y: number): string => {
    if (x === middleX && y === middleY) return spot.star ? '●' : crossing(spot);
    if (y === middleY && Math.sign(x - middleX) !== spot.edgeX) return '─';
    return x === middleX && Math.sign(y - middleY) !== spot.edgeY ? '│' : ' ';
  };
  return Array.from({ length: scale }, (_, y) =>
    Array.from({ length: scale * 2 }, (_, x) => ({ ...style, char: charAt(x, y) })),
  );
}

/** At scale 2 a point lies between four cells, so the lines run along their edges. */
function edgeGrid({ edgeX, edgeY, star }: Spot, style: Style, starColor: Paint): Tile {
  const tile = [-1, 1].map((y) =>
    [-1, -1, 1, 1].map((side, x): Cell => {
      const char = x === 1 && y !== edgeY ? '▕' : ' ';
      return { ...style, char, underline: y < 0 && side !== edgeX };
    }),
  );
  if (star)
    for (const [y, row] of tile.entries()) write(row, 1, '▕ ', { ...style, color: starColor, underline: y === 0 });
  return tile;
}

function drawStone(tile: Tile, spot: Spot, colors: BoardColors, square: Paint): void {
  const shapes = STONES[tile.length] ?? [];
  for (const [y, row] of tile.entries()) {
    for (const [x, shape] of [...(shapes[y] ?? '')].entries()) {
      if (shape === '0' && !square) continue;
      row[x] = stoneCell(shape, y >= tile.length / 2, stonePaint(spot, colors), square ?? groundOf(spot, colors));
    }
  }
}

function drawMark(tile: Tile, spot: Spot, colors: BoardColors): void {
  const scale = tile.length;
  const middle = tile[Math.floor((scale - 1) / 2)];
  const background = spot.stone ? stonePaint(spot, colors) : groundOf(spot, colors);
  const color = spot.mark ? colors[spot.mark] : spot.stone ? inkOn(spot, colors) : colors.cursor;
  if (spot.label) {
    const label = scale === 2 ? spot.label.slice(-2).padStart(2) : spot.label;
    const at = scale === 2 ? 1 : scale - 1 - Math.floor(label.length / 2);
    const ink = spot.stone ? inkOn(spot, colors) : color;
    const marked = spot.stone !== null && spot.mark !== null;
    write(middle, at, label, { color: ink, background, bold: !spot.stone, underline: marked });
    // Writing fills its cells, so this stone becomes a square that stops short of the next row.
    if (scale === 2 && spot.stone) {
      const edge = { color: background, background: squareUnder(spot, scale, colors) ?? groundOf(spot, colors) };
      write(tile[0], 0, '▐', edge);
      write(tile[0], 3, '▌', edge);
      write(tile[1], 0, '▝▀▀▘', edge);
    }
  } else if (spot.mark === 'forbidden' && scale > 2) {
    write(middle, scale - 2, ' × ', { color: colors.white, background: color, bold: true });
  } else if (spot.mark && spot.mark !== 'forbidden' && scale > 2) {
    write(middle, scale - (spot.stone ? 1 : 2), { win: '◆', last: '●', hint: '‹◆›' }[spot.mark], {
      color,
      background,
      bold: true,
    });
  } else if (spot.mark === 'forbidden') {
    write(tile[0], 1, '╲╱', { color, background, bold: true });
    write(tile[1], 1, '╱╲', { color, background, bold: true });
  } else if (spot.mark === 'hint') {
    write(tile[0], 1, '╱╲', { color, background, bold: true });
    write(tile[1], 1, '╲╱', { color, background, bold: true });
  }
}

/** A stone at scale 2 has no middle cell for a dot, so the last one stands on a square. */
function squareUnder(spot: Spot, scale: number, colors: BoardColors): Paint {
  if (spot.mark === 'win') return colors.win;
  return spot.mark === 'last' && scale === 2 ? colors.lastSquare : undefined;
}

/** Four corners. Those that a stone reaches into are filled around it, so that it keeps its shape. */
function drawCursor(tile: Tile, colors: BoardColors): void {
  const right = tile.length === 2 ? 3 : tile.length * 2 - 2;
  for (const [index, char] of [...'┏┓┗┛'].entries()) {
    const [row, x] = [tile.at(index < 2 ? 0 : -1), index % 2 ? right : 0];
    const under = row?.[x];
    if (!under) continue;
    row[x] = '▗▖▝▘▐▌'.includes(under.char)
      ? { ...under, background: colors.cursorSquare }
      : { char, color: colors.cursor, background: under.background };
  }
}

/** A point whose stone is built from block characters. */
export function roundTile(spot: Spot, scale: number, colors: BoardColors): Tile {
  const style = { color: colors.line, background: spot.shaded ? colors.shaded : colors.wood };
  const tile = scale === 2 ? edgeGrid(spot, style, colors.black) : centredGrid(spot, scale, style);
  if (spot.stone) drawStone(tile, spot, colors, squareUnder(spot, scale, colors));
  drawMark(tile, spot, colors);
  if (spot.cursor) drawCursor(tile, colors);
  return tile;
}

/** A stone of two rows on a chip of the board, to stand beside a name. */
export function loneStone(color: Color, colors: BoardColors): Tile {
  return (STONES[2] ?? []).map((shapes, y) =>
    [...shapes].map((shape) => stoneCell(shape, y > 0, colors[color], colors.wood)),
  );
}
