import { Path } from 'rot-js';
import { type Grid, type Spot, tileAt, WALL } from './grid.ts';

type Flood = InstanceType<typeof Path.Dijkstra>;

const REMEMBERED = 32;
const NOWHERE = -2;

/** Many chase one player, who stays on a tile for several ticks, so recent floods are kept. */
let known = { grid: '', floods: new Map<string, Flood>() };

function flood(grid: Grid, { x, y }: Spot, reached?: (spot: Spot) => void): Flood {
  const passable = (x: number, y: number): boolean => {
    const open = tileAt(grid, { x, y }) !== WALL;
    if (open) reached?.({ x, y });
    return open;
  };
  const search = new Path.Dijkstra(x, y, passable, { topology: 4 });
  // A search that stops early drops the tile that it stopped on, and later answers would depend on earlier questions.
  search.compute(NOWHERE, NOWHERE, () => {});
  return search;
}

/** A shortest way by straight steps, through bricks, with both ends in it. Empty if there is none. */
export function route(grid: Grid, from: Spot, to: Spot): Spot[] {
  const text = grid.join();
  if (known.grid !== text || known.floods.size > REMEMBERED) known = { grid: text, floods: new Map() };
  const key = `${to.x},${to.y}`;
  const search = known.floods.get(key) ?? flood(grid, to);
  known.floods.set(key, search);
  const spots: Spot[] = [];
  search.compute(from.x, from.y, (x, y) => spots.push({ x, y }));
  return spots;
}

/** Every spot that can be reached from this one, the nearest first. */
export function regionOf(grid: Grid, start: Spot): Spot[] {
  const spots = new Map([[`${start.x},${start.y}`, { x: start.x, y: start.y }]]);
  flood(grid, start, (spot) => spots.set(`${spot.x},${spot.y}`, spot));
  return [...spots.values()];
}
