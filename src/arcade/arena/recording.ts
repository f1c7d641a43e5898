import * as v from 'valibot';
import type { Step } from '../../room/live/referee.ts';
import { directionSchema } from '../grid.ts';
import type { Input } from '../input.ts';
import { count, upTo } from '../schemas.ts';
import { ARENA } from './referee.ts';
import { ARENA_SEATS, type ArenaWorld, arenaWorldSchema } from './world.ts';

/** A step, and the tick after which it came. */
const entrySchema = v.tuple([
  count,
  upTo(ARENA_SEATS - 1),
  v.picklist(['move', 'fire', 'enter', 'leave']),
  v.nullable(directionSchema),
]);

/** A whole run. The referee and the entries lead from `start` to `world`. */
export const recordingFields = { start: arenaWorldSchema, entries: v.array(entrySchema), world: arenaWorldSchema };

export type Entry = v.InferOutput<typeof entrySchema>;
export type Recording = v.InferOutput<v.ObjectSchema<typeof recordingFields, undefined>>;

export function entryOf(tick: number, step: Step<Input>): Entry {
  if ('input' in step) return [tick, step.seat, step.input.type, step.input.direction];
  return [tick, step.seat, step.present ? 'enter' : 'leave', null];
}

function stepOf([, seat, type, direction]: Entry): Step<Input> {
  return type === 'move' || type === 'fire'
    ? { seat, input: { type, direction } }
    : { seat, present: type === 'enter' };
}

/** Worlds are kept this many ticks apart, so that going back is quick. */
const KEPT_EVERY = 100;

/** Finds the world at any tick of a recording. */
export class Replay {
  readonly length: number;
  private readonly steps = new Map<number, Step<Input>[]>();
  private readonly kept: ArenaWorld[];
  private last: ArenaWorld;

  constructor({ start, entries, world }: Recording) {
    this.length = world.tick;
    for (const entry of entries) this.steps.set(entry[0], [...(this.steps.get(entry[0]) ?? []), stepOf(entry)]);
    this.last = this.withSteps(start);
    this.kept = [this.last];
  }

  at(wanted: number): ArenaWorld {
    const tick = Math.max(0, Math.min(this.length, wanted));
    const kept = this.kept[Math.min(this.kept.length - 1, Math.floor(tick / KEPT_EVERY))] ?? this.last;
    let world = this.last.tick <= tick && this.last.tick > kept.tick ? this.last : kept;
    while (world.tick < tick && !ARENA.winners(world)) {
      world = this.withSteps(ARENA.tick(world));
      if (world.tick % KEPT_EVERY === 0) this.kept[world.tick / KEPT_EVERY] = world;
    }
    this.last = world;
    return world;
  }

  private withSteps(world: ArenaWorld): ArenaWorld {
    return (this.steps.get(world.tick) ?? []).reduce((before, step) => ARENA.apply(before, step), world);
  }
}
