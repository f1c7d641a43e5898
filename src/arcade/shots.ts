import * as v from 'valibot';
import {
  BRICK,
  canStep,
  type Direction,
  directionSchema,
  FLOOR,
  gridSchema,
  isPinched,
  next,
  type Spot,
  spotFields,
  tileAt,
  turned,
  withTile,
} from './grid.ts';
import { randomStateSchema } from './random.ts';
import { count, listOf, upTo } from './schemas.ts';

const MAX_SHOTS = 160;
const MAX_BLASTS = 40;
/** In ticks. */
export const BLAST_LIFE = { spark: 3, burst: 6, explosion: 12 } as const;

const shotSchema = v.object({
  ...spotFields,
  direction: directionSchema,
  /** The seat that fired it; null for the arena's enemies. */
  by: v.nullable(upTo(15)),
  /** It never hits its own side. */
  side: upTo(1),
  /** Ticks a tile. */
  pace: v.pipe(count, v.minValue(1)),
});
const blastSchema = v.object({ ...spotFields, kind: v.picklist(['spark', 'burst', 'explosion']), age: count });

/** What the worlds with shooting in them have in common. */
export const battleFields = {
  tick: count,
  random: randomStateSchema,
  grid: gridSchema,
  shots: listOf(shotSchema, MAX_SHOTS),
  blasts: listOf(blastSchema, MAX_BLASTS),
};

export type Shot = v.InferOutput<typeof shotSchema>;
export type Blast = v.InferOutput<typeof blastSchema>;
export type Battle = v.InferOutput<v.ObjectSchema<typeof battleFields, undefined>>;

export function shoot(
  world: Battle,
  { x, y }: Spot,
  direction: Direction,
  kind: Omit<Shot, keyof Spot | 'direction'>,
): void {
  if (world.shots.length < MAX_SHOTS) world.shots.push({ x, y, direction, ...kind });
}

export function explode(world: Battle, { x, y }: Spot, kind: Blast['kind']): void {
  if (world.blasts.push({ x, y, kind, age: 0 }) > MAX_BLASTS) world.blasts.shift();
}

/**
 * One tick of every shot and blast. `strikes` deals with whatever is on a shot's tile, and says whether that ends it.
 * It is asked before the shot moves as well as after, or a body could walk through one that comes head on.
 */
export function flyShots(world: Battle, strikes: (shot: Shot) => boolean): void {
  for (const blast of world.blasts) blast.age++;
  world.blasts = world.blasts.filter(({ kind, age }) => age < BLAST_LIFE[kind]);
  world.shots = world.shots.filter((shot) => {
    if (strikes(shot)) return false;
    if (world.tick % shot.pace !== 0) return true;
    if (!canStep(world.grid, shot, shot.direction)) {
      hitWall(world, shot);
      return false;
    }
    return !strikes(Object.assign(shot, next(shot, shot.direction)));
  });
}

function hitWall(world: Battle, shot: Shot): void {
  const { direction } = shot;
  const pinched = isPinched(world.grid, shot, direction);
  const touched = (pinched ? [-1, 1] : [0]).map((side) => next(shot, turned(direction, side)));
  const brick = touched.find((spot) => tileAt(world.grid, spot) === BRICK);
  if (brick) world.grid = withTile(world.grid, brick, FLOOR);
  explode(world, brick ?? shot, brick ? 'burst' : 'spark');
}
