import { isAlive, isTaken, newBody, newFighter, revive, step, waysOf } from '../bodies.ts';
import { type Direction, directionTo, distance, least, lineOfFire, sameSpot, turned } from '../grid.ts';
import { regionOf } from '../paths.ts';
import { explode, shoot } from '../shots.ts';
import { type ArenaWorld, bodiesOf, FULL_HEALTH, type Player, SIDES, standing } from './world.ts';

/** In ticks. */
const PACE = 3;
/** Aiming for yourself is rewarded. */
const RELOAD = { aimed: 4, automatic: 7 };
const SHIELD = { entering: 40, hurt: 20 };
const SPREAD = 200;
const HEART = 2;

/** On the free tile nearest to home. */
export function enter(world: ArenaWorld, player: Player, health: number): void {
  const others = bodiesOf(world).filter((body) => body !== player);
  const spot = regionOf(world.grid, world.home).find((at) => !isTaken(others, at)) ?? world.home;
  revive(player, newBody(spot, 'n', health), SHIELD.entering);
}

export function setPresent(world: ArenaWorld, seat: number, present: boolean): void {
  const known = world.players.find((player) => player.seat === seat);
  if (known) {
    if (present && !known.present && isAlive(known)) enter(world, known, known.health);
    known.present = present;
    // A run must end by a fall, not because the last one standing went home.
    const fallen = standing(world).length > 0 ? [] : world.players.filter((player) => player.present);
    for (const player of fallen) enter(world, player, 1);
  } else if (present) {
    const player = { ...newFighter(seat, newBody(world.home, 'n', FULL_HEALTH)), present, spread: 0 };
    enter(world, player, FULL_HEALTH);
    world.players.push(player);
  }
}

export function heal(player: Player, by: number): void {
  player.health = Math.min(FULL_HEALTH, player.health + by);
}

export function hurt(world: ArenaWorld, player: Player): void {
  if (player.shield > 0) return;
  player.health--;
  player.shield = SHIELD.hurt;
  if (!isAlive(player)) player.falls++;
  explode(world, player, isAlive(player) ? 'spark' : 'explosion');
}

/** At the nearest enemy that can be hit, or else towards the nearest. */
function automaticAim({ grid, enemies }: ArenaWorld, player: Player): Direction {
  const here = enemies.filter(({ arriving }) => arriving === 0);
  const inLine = here.filter((enemy) => lineOfFire(grid, player, enemy));
  const target = least(inLine.length > 0 ? inLine : here, (enemy) => distance(player, enemy));
  return (target && directionTo(player, target)) ?? player.facing;
}

export function act(world: ArenaWorld, player: Player): void {
  step(player, waysOf(player), PACE, world.grid, bodiesOf(world));
  for (const { kind } of world.pickups.filter((pickup) => sameSpot(pickup, player))) {
    if (kind === 'heart') heal(player, HEART);
    else player.spread = SPREAD;
  }
  world.pickups = world.pickups.filter((pickup) => !sameSpot(pickup, player));

  if (player.trigger === 0 || player.reload > 0) return;
  player.facing = player.aim ?? automaticAim(world, player);
  player.reload = player.aim ? RELOAD.aimed : RELOAD.automatic;
  for (const side of player.spread > 0 ? [0, -1, 1] : [0]) {
    shoot(world, player, turned(player.facing, side), { by: player.seat, side: SIDES.players, pace: 1 });
  }
}
