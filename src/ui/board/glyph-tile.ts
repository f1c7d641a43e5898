import type { Look } from '../look/look.ts';
import type { Cell, Style } from '../terminal/cell.ts';
import type { Spot } from './spots.ts';
import { crossing, groundOf, inkOn, stonePaint, type Tile, write } from './tile.ts';

function stoneChar({ stone, faint, mark }: Spot, look: Look): string {
  // With no colour a filled circle would look white on a dark terminal, so letters stand in.
  if (look.ascii || look.depth === 1) return (faint ? 'xo' : 'XO').charAt(stone === 'black' ? 0 : 1);
  return faint ? '○' : mark === 'win' ? '◆' : '●';
}

function centreCell(spot: Spot, look: Look): Cell {
  const { board, ascii, depth } = look;
  const background = groundOf(spot, board);
  if (spot.stone) {
    const inverse = depth === 1 && spot.mark === 'win';
    // With 16 colours, bold black is grey.
    const bold = (ascii || depth === 1) && depth !== 4;
    return { char: stoneChar(spot, look), color: stonePaint(spot, board), background, bold, inverse };
  }
  if (spot.mark === 'forbidden') return { char: ascii ? '#' : '×', color: board.forbidden, background, bold: true };
  if (spot.mark === 'hint') return { char: ascii ? '?' : '◆', color: board.hint, background, bold: true };
  const char = spot.shaded ? (ascii ? ' ' : '·') : ascii ? (spot.star ? '+' : '.') : crossing(spot);
  return { char, color: ascii || spot.shaded ? board.label : board.line, background };
}

/** The pair of characters around a point, which at the smallest scale it shares with its neighbours. */
export function flanksOf(spot: Spot, look: Look): readonly [Cell, Cell] | null {
  const { board } = look;
  const pair = (left: string, right: string, color: Cell['color']): [Cell, Cell] => {
    const style = { color, background: groundOf(spot, board), bold: true };
    return [
      { ...style, char: left },
      { ...style, char: right },
    ];
  };
  if (spot.cursor) return spot.mark === 'last' ? pair('{', '}', board.last) : pair('[', ']', board.cursor);
  if (spot.label) return null;
  if (spot.mark === 'last') return pair('(', ')', board.last);
  if (spot.mark !== 'win') return null;
  return look.ascii || look.depth === 1 ? pair('*', '*', board.white) : pair(' ', ' ', board.white);
}

function labelStyle(spot: Spot, { board, depth }: Look): Style {
  if (!spot.stone)
    return { color: board.cursor, background: groundOf(spot, board), bold: true, underline: depth === 1 };
  const marked = spot.mark === 'last' || spot.mark === 'win';
  const inverse = depth === 1 && spot.stone === 'black';
  return {
    color: inkOn(spot, board),
    background: stonePaint(spot, board),
    bold: marked && depth !== 4,
    inverse,
    underline: marked,
  };
}

/** A point whose stone is one character: two cells at scale 1, and 4x2 at scale 2. Flanks are added later. */
export function glyphTile(spot: Spot, scale: number, look: Look): Tile {
  const { board, ascii } = look;
  const blank: Cell = { char: ' ', color: board.line, background: spot.shaded ? board.shaded : board.wood };
  const line = (char: string, wanted: boolean): Cell => (wanted && !ascii && !spot.shaded ? { ...blank, char } : blank);
  const centre = centreCell(spot, look);
  const rightward = line('─', spot.edgeX !== 1);
  if (scale === 1) {
    const row = [centre, rightward];
    if (spot.label)
      write(row, 0, spot.stone && !spot.faint ? spot.label.slice(-2).padStart(2) : spot.label, labelStyle(spot, look));
    return [row];
  }
  const row = [line('─', spot.edgeX !== -1), centre, rightward, rightward];
  if (spot.label) write(row, 0, spot.label.padStart(2).padEnd(3), labelStyle(spot, look));
  else if (spot.stone && !spot.faint) {
    write(row, 0, ` ${centre.char} `, {
      color: inkOn(spot, board),
      background: stonePaint(spot, board),
      bold: centre.bold,
    });
  }
  return [row, [blank, line('│', spot.edgeY !== 1), blank, blank]];
}
