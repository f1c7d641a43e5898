import { FLOOR, type Grid, makeGrid, type Spot, WALL } from '../grid.ts';
import type { Random } from '../random.ts';

export interface ArenaMap {
  readonly grid: Grid;
  readonly home: Spot;
}

/** The centre of the largest map that fits 80x24. */
const HOME: Spot = { x: 19, y: 9 };

/** Each is one quarter's walls, counted outwards from the centre, and is mirrored into the other three. */
const LAYOUTS: readonly (readonly (readonly [x: number, y: number, width: number, height: number])[])[] = [
  [
    [4, 3, 2, 2],
    [12, 4, 3, 2],
    [10, 0, 2, 1],
  ],
  [
    [3, 4, 5, 1],
    [7, 2, 1, 2],
    [14, 0, 1, 2],
    [12, 6, 4, 1],
  ],
  [
    [0, 4, 3, 1],
    [7, 0, 1, 3],
    [12, 5, 4, 1],
    [15, 3, 1, 2],
    [7, 7, 1, 2],
  ],
];

export function builtInMap(random: Random): ArenaMap {
  const walls = random.getItem([...LAYOUTS]) ?? [];
  const grid = makeGrid(2 * HOME.x + 1, 2 * HOME.y + 1, (spot) => {
    const [dx, dy] = [Math.abs(spot.x - HOME.x), Math.abs(spot.y - HOME.y)];
    const inWall = walls.some(([x, y, width, height]) => dx >= x && dx < x + width && dy >= y && dy < y + height);
    return inWall || dx === HOME.x || dy === HOME.y ? WALL : FLOOR;
  });
  return { grid, home: HOME };
}
