import { BRICK, FLOOR, makeGrid, type Spot, WALL } from '../grid.ts';
import type { Random } from '../random.ts';
import type { Team } from './world.ts';

/** The most that fits 80x24. */
const [WIDTH, HEIGHT] = [39, 19];

/** Cover stands on a lattice with lanes between, so that no field can wall anyone in. */
const LATTICE = { columns: [6, 12, 18], rows: [3, 8, 13] };
const COVER = [
  ['222', '212', '222'],
  ['110', '100', '100'],
  ['100', '100', '110'],
  ['212', '010', '212'],
  ['022', '011', '022'],
  ['222', '111', '000'],
  ['120', '120', '120'],
  ['220', '222', '022'],
];
const CENTRE = (WIDTH - 1) / 2;

const opposite = ({ x, y }: Spot): Spot => ({ x: WIDTH - 1 - x, y: HEIGHT - 1 - y });

/** The same from either end. Bricks close the two outer lanes until someone shoots through. */
export function generateField(random: Random): string[] {
  const tiles = new Map<string, string>();
  const put = (spot: Spot, tile: string): void => {
    for (const { x, y } of [spot, opposite(spot)]) tiles.set(`${x},${y}`, tile);
  };
  for (const left of LATTICE.columns) {
    for (const top of LATTICE.rows) {
      for (const [dy, row] of (random.getItem(COVER) ?? []).entries()) {
        for (const [dx, tile] of [...row].entries()) put({ x: left + dx, y: top + dy }, tile);
      }
    }
  }
  for (const y of [1, 2]) put({ x: CENTRE, y }, BRICK);
  return makeGrid(WIDTH, HEIGHT, ({ x, y }) =>
    x % (WIDTH - 1) === 0 || y % (HEIGHT - 1) === 0 ? WALL : (tiles.get(`${x},${y}`) ?? FLOOR),
  );
}

/** Where a team's tanks enter: more spots than there are tanks, most of them behind cover. */
export function baseOf(team: Team): Spot[] {
  const spots = [9, 4, 14].flatMap((y) => [2, 3, 4].map((x) => ({ x, y })));
  return team === 0 ? spots : spots.map(opposite);
}
