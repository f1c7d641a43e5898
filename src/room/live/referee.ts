import type { GenericSchema } from 'valibot';

export const TICKS_PER_SECOND = 20;

/** Someone takes a seat or leaves it, or presses a key. */
export type Step<Input> =
  { readonly seat: number; readonly present: boolean } | { readonly seat: number; readonly input: Input };

/** The rules of a real-time game. Each function is pure, and a world is plain JSON with its random state inside. */
export interface LiveReferee<World, Input> {
  /** The functions below must bear any world that passes it. */
  readonly worldSchema: GenericSchema<unknown, World>;
  readonly inputSchema: GenericSchema<unknown, Input>;
  /** A step takes effect between ticks, so that a key need not wait for one. */
  apply(world: World, step: Step<Input>): World;
  tick(world: World): World;
  /** The winning seats, or null while the game goes on. */
  winners(world: World): readonly number[] | null;
}
