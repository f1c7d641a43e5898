import { countDown, isAlive, isTaken, newBody } from '../bodies.ts';
import { distance, type Spot } from '../grid.ts';
import { regionOf } from '../paths.ts';
import type { Random } from '../random.ts';
import { BREEDS } from './enemies.ts';
import { enter, heal } from './players.ts';
import { type ArenaWorld, bodiesOf, type EnemyKind, FULL_HEALTH, MAX_ENEMIES, standing } from './world.ts';

/** In ticks. */
const REST = 50;
const ARRIVING = 20;
/** Enemies appear at least this far from every player, where the map has room. */
const CLEARANCE = 8;
const POINTS_A_WAVE = 50;
const FIRST_BRUTE = 4;

const sizeOf = (wave: number, players: number): number => Math.round((4 + 3 * wave) * (0.4 + 0.6 * players));
/** Enemies come in packs, which grow as the gaps between them shrink. */
const packOf = (wave: number, players: number): number => 1 + Math.ceil(wave / 3) + Math.floor(players / 2);
const gapOf = (wave: number): number => Math.max(24, 52 - 2 * wave);

/** Each of the first waves brings one new kind. */
function nextKind({ wave, coming }: ArenaWorld, random: Random): EnemyKind {
  if (wave >= FIRST_BRUTE && coming % 16 === 8) return 'brute';
  if (coming % (wave > 1 ? 4 : 7) === 1) return 'gunner';
  return wave >= 3 && random.getUniform() < Math.min(0.6, wave / 12) ? 'runner' : 'crawler';
}

function bringPack(world: ArenaWorld, random: Random): void {
  const players = standing(world);
  const clearance = (spot: Spot): number => Math.min(CLEARANCE, ...players.map((player) => distance(spot, player)));
  const region = regionOf(world.grid, world.home);
  const best = Math.max(...region.map(clearance));
  const spots = region.filter((spot) => clearance(spot) === best);
  for (let left = packOf(world.wave, players.length); left > 0 && world.coming > 0; left--) {
    const spot = random.getItem(spots);
    if (!spot || isTaken(bodiesOf(world), spot) || world.enemies.length >= MAX_ENEMIES) continue;
    const kind = nextKind(world, random);
    world.enemies.push({ ...newBody(spot, 's', BREEDS[kind].health), kind, arriving: ARRIVING, windUp: 0 });
    world.coming--;
  }
  world.lull = gapOf(world.wave);
}

/** A cleared wave scores, heals a little, and raises the fallen. */
function beginWave(world: ArenaWorld): void {
  const present = world.players.filter((player) => player.present);
  for (const player of present) {
    if (isAlive(player)) heal(player, 1);
    else enter(world, player, FULL_HEALTH / 2);
  }
  world.score += POINTS_A_WAVE * world.wave;
  world.lull = world.wave === 0 ? 0 : REST;
  world.wave++;
  world.coming = sizeOf(world.wave, present.length);
}

/** Whether none of the wave has come yet. */
export function isResting({ wave, coming, players }: ArenaWorld): boolean {
  return wave > 1 && coming === sizeOf(wave, players.filter((player) => player.present).length);
}

/** One tick of the enemies' coming. */
export function runWaves(world: ArenaWorld, random: Random): void {
  countDown(world, 'lull');
  if (world.coming === 0 && world.enemies.length === 0) beginWave(world);
  else if (world.coming > 0 && world.lull === 0) bringPack(world, random);
}
