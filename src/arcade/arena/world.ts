import * as v from 'valibot';
import { bodyFields, fighterFields, isAlive } from '../bodies.ts';
import { spotFields } from '../grid.ts';
import { count, listOf } from '../schemas.ts';
import { battleFields } from '../shots.ts';

export const ARENA_SEATS = 4;
export const FULL_HEALTH = 6;
export const MAX_ENEMIES = 24;
export const MAX_PICKUPS = 8;
export const SIDES = { players: 0, enemies: 1 } as const;

const playerSchema = v.object({
  ...fighterFields,
  /** Someone who leaves keeps their place, so that coming back heals nothing. */
  present: v.boolean(),
  /** Ticks of triple shots. */
  spread: count,
});

const kindSchema = v.picklist(['crawler', 'gunner', 'runner', 'brute']);

const enemySchema = v.object({
  ...bodyFields,
  kind: kindSchema,
  /** Ticks until it has appeared. Until then it only marks its tile. */
  arriving: count,
  /** Ticks until the attack that it has begun. */
  windUp: count,
});

const pickupSchema = v.object({ ...spotFields, kind: v.picklist(['heart', 'spread']), life: count });

export const arenaWorldSchema = v.object({
  game: v.literal('arena'),
  ...battleFields,
  players: listOf(playerSchema, ARENA_SEATS),
  enemies: listOf(enemySchema, MAX_ENEMIES),
  pickups: listOf(pickupSchema, MAX_PICKUPS),
  /** Where players enter. Everything happens in the part of the map that can be reached from here. */
  home: v.object(spotFields),
  score: count,
  wave: count,
  /** How many of the wave are still to come, and the ticks until the next does. */
  coming: count,
  lull: count,
});

export type Player = v.InferOutput<typeof playerSchema>;
export type Enemy = v.InferOutput<typeof enemySchema>;
export type EnemyKind = Enemy['kind'];
export type Pickup = v.InferOutput<typeof pickupSchema>;
export type ArenaWorld = v.InferOutput<typeof arenaWorldSchema>;

export const standing = ({ players }: ArenaWorld): Player[] =>
  players.filter((player) => player.present && isAlive(player));

export const bodiesOf = (world: ArenaWorld): (Player | Enemy)[] => [...standing(world), ...world.enemies];
