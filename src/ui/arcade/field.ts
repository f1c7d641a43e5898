import { BRICK, FLOOR, type Grid, type Spot, tileAt, VECTORS, widthOf } from '../../arcade/grid.ts';
import type { Look } from '../look/look.ts';
import type { Size } from '../shell/page.tsx';
import type { Cell, Cells } from '../terminal/cell.ts';
import { hasPixels, paletteOf } from './inks.ts';
import { Pixels } from './pixels.ts';
import type { Sprite } from './sprites.ts';

export interface Scene {
  readonly grid: Grid;
  /** Later ones cover earlier ones. */
  readonly sprites: readonly Sprite[];
  /** Kept in view when the grid is larger than the window. */
  readonly focus?: Spot | undefined;
}

export interface Drawing {
  readonly cells: Cells;
  /** The columns of a tile. */
  readonly period?: number;
  /** Where on the grid a cell of the picture is, in tiles and parts of them. */
  readonly spotAt?: (cell: Spot) => Spot;
}

/** The part of the grid that is shown. A tile is `size` columns wide and half as many rows high. */
interface Window extends Spot {
  readonly width: number;
  readonly height: number;
  readonly size: number;
}

const LEAST_SIZE = 2;
const MOST_SIZE = 6;
const ART_SIDE = 5;

function windowOn({ grid, focus = { x: 0, y: 0 } }: Scene, room: Size, look: Look): Window {
  const fitting = Math.min(MOST_SIZE, room.columns / widthOf(grid), (2 * room.rows) / grid.length);
  const size = Math.max(LEAST_SIZE, hasPixels(look) ? Math.floor(fitting) : 2 * Math.floor(fitting / 2));
  const width = Math.max(1, Math.min(widthOf(grid), Math.floor(room.columns / size)));
  const height = Math.max(1, Math.min(grid.length, Math.floor((2 * room.rows) / size)));
  const start = (centre: number, shown: number, whole: number): number =>
    Math.max(0, Math.min(whole - shown, centre - Math.floor(shown / 2)));
  return { x: start(focus.x, width, widthOf(grid)), y: start(focus.y, height, grid.length), width, height, size };
}

/** As large as the room allows: in characters at the smallest size or with no colour, and otherwise in pixels. */
export function drawField(scene: Scene, room: Size, look: Look): Drawing {
  const window = windowOn(scene, room, look);
  const { size } = window;
  return {
    cells: (size > LEAST_SIZE && hasPixels(look) ? inPixels : inCharacters)(scene, window, look),
    period: size,
    spotAt: ({ x, y }) => ({ x: window.x + (x + 0.5) / size - 0.5, y: window.y + (2 * y + 1) / size - 0.5 }),
  };
}

/** Specks on the floor show the lines along which shots fly. */
const isSpecked = ({ x, y }: Spot): boolean => x % 2 === 1 && y % 2 === 1;

function groundCells(look: Look): Record<'floor' | 'speck' | 'wall' | 'brick', readonly Cell[]> {
  const ink = paletteOf(look);
  const pair = (text: string, color: Cell['color'], background: Cell['color']): Cell[] =>
    [...text].map((char) => ({ char, color, background }));
  const plain = look.depth === 1;
  return {
    floor: pair('  ', ink.speck, ink.floor),
    speck: pair(plain ? '  ' : look.ascii ? '. ' : '· ', ink.speck, ink.floor),
    wall: pair(plain ? (look.ascii ? '##' : '▒▒') : '  ', ink.wallLight, ink.wall),
    brick: pair(look.ascii ? '==' : plain ? '╪╪' : '┴┬', ink.mortar, ink.brick),
  };
}

function spriteCells({ glyphs, ink, solid, yours }: Sprite, look: Look): Cell[] {
  const palette = paletteOf(look);
  const [color, background] = solid ? [palette.black, palette[ink]] : [palette[ink], palette.floor];
  const inverse = yours && look.depth === 1;
  return [...glyphs[look.ascii ? 1 : 0]].map((char) => ({ char, color, background, bold: !solid || yours, inverse }));
}

function inCharacters({ grid, sprites }: Scene, window: Window, look: Look): Cells {
  const ground = groundCells(look);
  const covered = new Map(sprites.map((sprite) => [`${sprite.x},${sprite.y}`, sprite]));
  const scale = window.size / LEAST_SIZE;
  const rows: Cell[][] = [];
  for (let y = window.y; y < window.y + window.height; y++) {
    const row: Cell[] = [];
    for (let x = window.x; x < window.x + window.width; x++) {
      const [tile, sprite] = [tileAt(grid, { x, y }), covered.get(`${x},${y}`)];
      const bare = tile === BRICK ? ground.brick : isSpecked({ x, y }) && scale === 1 ? ground.speck : ground.floor;
      const pair = tile !== FLOOR && tile !== BRICK ? ground.wall : sprite ? spriteCells(sprite, look) : bare;
      for (const cell of pair) for (let copy = 0; copy < scale; copy++) row.push(cell);
    }
    for (let copy = 0; copy < scale; copy++) rows.push(row);
  }
  return rows;
}

function inPixels({ grid, sprites }: Scene, window: Window, look: Look): Cells {
  const { size } = window;
  const pixels = new Pixels(window.width * size, window.height * size, 'floor');
  const middle = Math.floor(size / 2);
  const eachTile = (paint: (tile: string, spot: Spot, left: number, top: number) => void): void => {
    for (let row = 0; row < window.height; row++) {
      for (let column = 0; column < window.width; column++) {
        const spot = { x: window.x + column, y: window.y + row };
        paint(tileAt(grid, spot), spot, column * size, row * size);
      }
    }
  };
  eachTile((tile, spot, left, top) => {
    if (tile === FLOOR && isSpecked(spot)) pixels.fill(left + middle, top + middle, 1, 1, 'speck');
    if (tile !== BRICK) return;
    pixels.fill(left, top, size, size, 'mortar');
    pixels.fill(left, top, size, size - 1, 'brick');
    pixels.fill(left + (spot.y % 2) * middle, top, 1, size, 'mortar');
  });
  for (const sprite of sprites) stamp(pixels, sprite, window);
  // Walls come last, so that an explosion stays on its own side.
  eachTile((tile, { x, y }, left, top) => {
    if (tile === FLOOR || tile === BRICK) return;
    pixels.fill(left, top, size, size, 'wall');
    if (tileAt(grid, { x, y: y - 1 }) !== tile) pixels.fill(left, top, size, 1, 'wallLight');
  });
  return pixels.cells(look);
}

function stamp(pixels: Pixels, sprite: Sprite, window: Window): void {
  const { art, ink, shade = ink, barrel, lag } = sprite;
  const { size } = window;
  const left = Math.round((sprite.x - window.x - (lag?.x ?? 0)) * size);
  const top = Math.round((sprite.y - window.y - (lag?.y ?? 0)) * size);
  const sample = (pixel: number): number => Math.floor(((pixel + 0.5) * ART_SIDE) / size);
  const centre = (size - 1) / 2;
  for (let y = 0; y < size; y++) {
    for (let x = 0; x < size; x++) {
      const mark = art[sample(y)]?.[sample(x)];
      const armed = barrel && isOnRay(x - centre, y - centre, VECTORS[barrel.direction]);
      if (armed || mark !== ' ') pixels.fill(left + x, top + y, 1, 1, armed ? barrel.ink : mark === '#' ? ink : shade);
    }
  }
}

function isOnRay(x: number, y: number, ray: Spot): boolean {
  return x * ray.x + y * ray.y >= -0.5 && Math.abs(x * ray.y - y * ray.x) <= 0.5;
}
