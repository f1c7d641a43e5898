import type { BoardColors, Paint } from '../look/look.ts';
import type { Cell, Style } from '../terminal/cell.ts';
import type { Spot } from './spots.ts';

/** The cells of one point. */
export type Tile = Cell[][];

export function crossing({ edgeX, edgeY, star }: Spot): string {
  return star ? '╋' : (['┌┬┐', '├┼┤', '└┴┘'][edgeY + 1]?.[edgeX + 1] ?? '┼');
}

export function groundOf({ mark, shaded }: Spot, colors: BoardColors): Paint {
  return mark === 'win' ? colors.win : shaded ? colors.shaded : colors.wood;
}

export function stonePaint({ stone, faint }: Spot, colors: BoardColors): Paint {
  if (stone === 'black') return faint ? colors.ghostBlack : colors.black;
  return faint ? colors.ghostWhite : colors.white;
}

/** The colour of writing on the spot's stone. */
export function inkOn({ stone }: Spot, colors: BoardColors): Paint {
  return stone === 'black' ? colors.white : colors.black;
}

/** Writes as much of `text` as fits into a row of cells. */
export function write(row: Cell[] | undefined, at: number, text: string, style: Style): void {
  for (const [index, char] of [...text].entries()) {
    if (row?.[at + index]) row[at + index] = { ...style, char };
  }
}
