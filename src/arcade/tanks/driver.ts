import { isAlive } from '../bodies.ts';
import { BRICK, DIRECTIONS, directionTo, distance, least, lineOfFire, tileAt } from '../grid.ts';
import type { Input } from '../input.ts';
import { route } from '../paths.ts';
import { chance, type Random } from '../random.ts';
import type { Tank, TanksWorld } from './world.ts';

/** The chance in each tick that it notices a clear shot: about a person's third of a second. */
const ALERTNESS = 0.15;
const WANDERING = 0.2;
/** Nearer than this it circles rather than closes in. */
const CLOSE = 4;

/** What the computer tells its tank in this tick. */
export function drive({ grid, tanks }: TanksWorld, tank: Tank, random: Random): Input | null {
  const foes = tanks.filter((other) => other.team !== tank.team && isAlive(other));
  const shot = foes.map((foe) => lineOfFire(grid, tank, foe)).find(Boolean);
  if (shot && tank.reload === 0 && chance(random, ALERTNESS)) return { type: 'fire', direction: shot };
  if (tank.wait > 0) return null;

  const foe = least(foes, (other) => distance(tank, other));
  if (!foe || distance(tank, foe) < CLOSE || chance(random, WANDERING)) {
    return { type: 'move', direction: random.getItem([...DIRECTIONS]) };
  }
  const ahead = route(grid, tank, foe)[1];
  if (!ahead) return null;
  return { type: tileAt(grid, ahead) === BRICK ? 'fire' : 'move', direction: directionTo(tank, ahead) };
}
