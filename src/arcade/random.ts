import { RNG } from 'rot-js';
import * as v from 'valibot';

export type Random = typeof RNG;

const fraction = v.pipe(v.number(), v.minValue(0), v.ltValue(1));
export const randomStateSchema: v.GenericSchema<unknown, number[]> = v.strictTuple([
  fraction,
  fraction,
  fraction,
  v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(2 ** 21)),
]);

/** Neighbouring seeds start out alike. */
const WARM_UP = 16;

export function seeded(seed: number): Random {
  const random = RNG.clone().setSeed(seed + 1);
  for (let draw = 0; draw < WARM_UP; draw++) random.getUniform();
  return random;
}

/** A changed copy of a world. What `change` draws from its generator is carried on in the copy. */
export function edited<World extends { random: number[] }>(
  world: World,
  change: (draft: World, random: Random) => void,
): World {
  const draft = structuredClone(world);
  const random = RNG.clone().setState(world.random);
  change(draft, random);
  draft.random = random.getState();
  return draft;
}

export const chance = (random: Random, share: number): boolean => random.getUniform() < share;
