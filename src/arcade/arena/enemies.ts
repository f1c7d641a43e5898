import { countDown, isAlive, step } from '../bodies.ts';
import {
  canStep,
  DIRECTIONS,
  type Direction,
  directionTo,
  distance,
  least,
  lineOfFire,
  type Spot,
  turned,
} from '../grid.ts';
import { route } from '../paths.ts';
import { chance, type Random } from '../random.ts';
import { explode, shoot } from '../shots.ts';
import { hurt } from './players.ts';
import { type ArenaWorld, bodiesOf, type Enemy, type EnemyKind, MAX_PICKUPS, SIDES, standing } from './world.ts';

interface Breed {
  readonly health: number;
  readonly points: number;
  /** Ticks a step. A player takes 3. */
  readonly pace: number;
  /** A `bite` hurts a neighbour, a `shot` needs a clear line, and a `ring` goes all eight ways. */
  readonly attack: 'bite' | 'shot' | 'ring';
  readonly range: number;
  /** It stands and flashes for this long first, so that every attack can be dodged. */
  readonly windUp: number;
  readonly reload: number;
}

export const BREEDS: Readonly<Record<EnemyKind, Breed>> = {
  crawler: { health: 1, points: 10, pace: 7, attack: 'bite', range: 1, windUp: 5, reload: 12 },
  gunner: { health: 2, points: 30, pace: 8, attack: 'shot', range: 14, windUp: 9, reload: 30 },
  runner: { health: 1, points: 20, pace: 4, attack: 'bite', range: 1, windUp: 3, reload: 12 },
  brute: { health: 10, points: 150, pace: 11, attack: 'ring', range: 10, windUp: 12, reload: 36 },
};

const SHOT_PACE = 2;
/** Every so many waves all take a tick less for a step, down to a player's own pace. */
const WAVES_A_SPURT = 5;
const FASTEST = 3;
/** A gunner this near stops closing in, and looks for a line. */
const STAND_OFF = 6;
const DROPS = { heart: 0.05, spread: 0.05 };
const PICKUP_LIFE = 240;

function attack(world: ArenaWorld, enemy: Enemy): void {
  const breed = BREEDS[enemy.kind];
  enemy.reload = breed.reload;
  if (breed.attack === 'bite') {
    const bitten = standing(world).find(
      (player) => distance(enemy, player) === 1 && lineOfFire(world.grid, enemy, player),
    );
    if (bitten) hurt(world, bitten);
    return;
  }
  for (const direction of breed.attack === 'ring' ? DIRECTIONS : [enemy.facing]) {
    shoot(world, enemy, direction, { by: null, side: SIDES.enemies, pace: SHOT_PACE });
  }
}

/** Along the way, cutting corners. If another is in the way, round it. */
function waysAlong(world: ArenaWorld, enemy: Enemy, [, first, second]: readonly Spot[], random: Random): Direction[] {
  const straight = first && directionTo(enemy, first);
  if (!straight) return [];
  const corner = second && distance(enemy, second) === 1 && directionTo(enemy, second);
  const side = chance(random, 0.5) ? 1 : -1;
  const ways = [straight, turned(straight, side), turned(straight, -side)];
  return corner && canStep(world.grid, enemy, corner) ? [corner, ...ways] : ways;
}

function chase(world: ArenaWorld, enemy: Enemy, random: Random): void {
  const breed = BREEDS[enemy.kind];
  const routes = standing(world).map((player) => route(world.grid, enemy, player));
  const way = least(
    routes.filter(({ length }) => length > 0),
    ({ length }) => length,
  );
  const prey = way?.at(-1);
  if (!way || !prey || (breed.attack === 'bite' && way.length <= 2)) return;
  const circling = breed.attack === 'shot' && way.length <= STAND_OFF;
  const ways = circling ? random.shuffle([...DIRECTIONS]) : waysAlong(world, enemy, way, random);
  const pace = Math.max(FASTEST, breed.pace - Math.floor(world.wave / WAVES_A_SPURT));
  step(enemy, ways, pace, world.grid, bodiesOf(world));
}

/** One tick of one enemy. */
export function think(world: ArenaWorld, enemy: Enemy, random: Random): void {
  const breed = BREEDS[enemy.kind];
  const { arriving, windUp } = enemy;
  countDown(enemy, 'wait', 'reload', 'arriving', 'windUp');
  if (windUp === 1) attack(world, enemy);
  if (arriving > 0 || windUp > 0) return;

  const near = enemy.reload > 0 ? [] : standing(world).filter((player) => distance(enemy, player) <= breed.range);
  const line = near.map((player) => lineOfFire(world.grid, enemy, player)).find(Boolean);
  if (line || (breed.attack === 'ring' && near.length > 0)) {
    Object.assign(enemy, { facing: line ?? enemy.facing, windUp: breed.windUp });
  } else if (enemy.wait === 0) chase(world, enemy, random);
}

export function wound(world: ArenaWorld, enemy: Enemy, by: number | null, random: Random): void {
  enemy.health--;
  const brute = enemy.kind === 'brute';
  explode(world, enemy, isAlive(enemy) ? 'spark' : brute ? 'explosion' : 'burst');
  if (isAlive(enemy)) return;
  world.enemies = world.enemies.filter((other) => other !== enemy);
  world.score += BREEDS[enemy.kind].points;
  const shooter = world.players.find(({ seat }) => seat === by);
  if (shooter) shooter.kills++;
  const kind = brute || chance(random, DROPS.heart) ? 'heart' : chance(random, DROPS.spread) && 'spread';
  if (kind && world.pickups.length < MAX_PICKUPS)
    world.pickups.push({ x: enemy.x, y: enemy.y, kind, life: PICKUP_LIFE });
}
