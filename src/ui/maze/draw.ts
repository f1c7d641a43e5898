import { FLOOR, type Grid, type Spot, sameSpot, tileAt } from '../../arcade/grid.ts';
import { GOAL, isOpen, MAZE_CELLS, MAZE_SIDE, START } from '../../arcade/maze/maze.ts';
import { route } from '../../arcade/paths.ts';
import { drawField } from '../arcade/field.ts';
import { hasPixels, type Ink, paletteOf } from '../arcade/inks.ts';
import { Pixels } from '../arcade/pixels.ts';
import { ART, type Sprite } from '../arcade/sprites.ts';
import type { Look } from '../look/look.ts';
import type { Size } from '../shell/page.tsx';
import type { Cell, Cells } from '../terminal/cell.ts';

export interface Racer {
  readonly at: Spot;
  readonly ink: Ink;
  readonly trail: Ink;
}

const MOST_PITCH = 6;

/** One maze, with its racer and the way back to the start. */
export function drawMaze(grid: Grid, racer: Racer, room: Size, look: Look): Cells {
  const trail = route(grid, racer.at, START);
  if (hasPixels(look)) return inPixels(grid, racer, trail, room, look);
  if (room.columns < 2 * MAZE_SIDE || room.rows < MAZE_SIDE) return inLines(grid, racer, trail, look);
  const mark = (spot: Spot, text: string, ink: Ink): Sprite => ({ ...spot, glyphs: [text, text], art: ART.dot, ink });
  const sprites = [
    ...trail.map((spot) => mark(spot, '. ', racer.trail)),
    mark(GOAL, '$$', 'green'),
    { ...mark(racer.at, '@@', racer.ink), solid: true, yours: true },
  ];
  return drawField({ grid, sprites }, room, look).cells;
}

/** A wall is one pixel thick, and a corridor takes the rest of the room. */
function inPixels(grid: Grid, racer: Racer, trail: readonly Spot[], room: Size, look: Look): Cells {
  const fitting = Math.floor((Math.min(room.columns, 2 * room.rows) - 1) / MAZE_CELLS);
  const pitch = Math.max(2, Math.min(MOST_PITCH, fitting));
  const pixels = new Pixels(MAZE_CELLS * pitch + 1, MAZE_CELLS * pitch + 1, 'floor');
  const edge = (tile: number): number => (tile >> 1) * pitch + (tile & 1);
  const paint = ({ x, y }: Spot, ink: Ink, inset = 0): void => {
    // A gap between two cells is stretched to meet the narrowed trail on either side.
    const [dx, dy] = [x & 1 ? inset : -inset, y & 1 ? inset : -inset];
    pixels.fill(edge(x) + dx, edge(y) + dy, edge(x + 1) - edge(x) - 2 * dx, edge(y + 1) - edge(y) - 2 * dy, ink);
  };
  for (let y = 0; y < MAZE_SIDE; y++) {
    for (let x = 0; x < MAZE_SIDE; x++) if (tileAt(grid, { x, y }) !== FLOOR) paint({ x, y }, 'wall');
  }
  for (const spot of trail) paint(spot, racer.trail, pitch > 3 ? 1 : 0);
  paint(GOAL, 'green');
  paint(racer.at, racer.ink);
  return pixels.cells(look);
}

/** A cell is a character with `_` for its floor, and another with `|` for its right wall. */
function inLines(grid: Grid, racer: Racer, trail: readonly Spot[], look: Look): Cells {
  const ink = paletteOf(look);
  const line = (char: string): Cell => ({ char, color: ink.grey, background: ink.floor });
  const cellsAt = (spot: Spot): Cell[] => {
    const floored = !isOpen(grid, spot, 's');
    const mark = (char: string, color: Ink): Cell => ({
      ...line(char),
      color: ink[color],
      bold: true,
      underline: floored,
    });
    const between = floored && !isOpen(grid, { x: spot.x + 2, y: spot.y }, 's') ? '_' : ' ';
    const right = line(isOpen(grid, spot, 'e') ? between : '|');
    if (sameSpot(spot, racer.at)) return [{ ...mark('@', racer.ink), inverse: true }, right];
    if (sameSpot(spot, GOAL)) return [mark('$', 'green'), right];
    return [trail.some((past) => sameSpot(past, spot)) ? mark('*', racer.trail) : line(floored ? '_' : ' '), right];
  };
  const odd = Array.from({ length: MAZE_CELLS }, (_, cell) => 2 * cell + 1);
  const roof = [...` ${'_'.repeat(MAZE_SIDE - 2)} `].map(line);
  return [roof, ...odd.map((y) => [line('|'), ...odd.flatMap((x) => cellsAt({ x, y }))])];
}
