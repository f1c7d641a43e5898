import { randomInt } from 'node:crypto';
import { entryOf, type Recording } from '../../arcade/arena/recording.ts';
import { ARENA, newArena } from '../../arcade/arena/referee.ts';
import type { ArenaWorld } from '../../arcade/arena/world.ts';
import type { World } from '../../arcade/games.ts';
import type { Input } from '../../arcade/input.ts';
import { newMaze } from '../../arcade/maze/referee.ts';
import { newTanks } from '../../arcade/tanks/referee.ts';
import type { Names } from '../../room/live/live.ts';
import type { Step } from '../../room/live/referee.ts';
import type { Plan } from './api.ts';
import { type SavedRun, saveRun } from './run-file.ts';

/** Makes the world of each round that this machine runs, and keeps the recording of an arena run. */
export class Rounds {
  /** Of the present run. */
  path: string | null = null;
  private readonly plan: Plan;
  private seed: number;
  private saved: SavedRun | undefined;
  private recording: Omit<Recording, 'world'> | null = null;
  private earlierNames: Names = [];

  constructor(plan: Plan) {
    this.plan = plan;
    this.seed = plan.seed ?? randomInt(2 ** 31);
    this.saved = plan.saved;
  }

  readonly newWorld = (seats: readonly number[]): World => {
    const { game, score, seconds, map } = this.plan;
    const seed = this.seed++;
    if (game === 'maze') return newMaze(seed);
    if (game === 'tanks') return newTanks(seed, seats, { score, seconds });
    const { saved } = this;
    this.saved = undefined;
    this.path = saved?.path ?? null;
    this.earlierNames = saved?.names ?? [];
    const start = saved?.recording.start ?? newArena(seed, seats, map);
    this.recording = { start, entries: [...(saved?.recording.entries ?? [])] };
    return saved ? this.reseated(saved.recording.world, seats) : start;
  };

  readonly stepped = ({ tick }: World, step: Step<Input>): void => {
    this.recording?.entries.push(entryOf(tick, step));
  };

  /** Does nothing in other games, or before the run has begun. Throws a `RecordError`. */
  save(world: World, names: Names): void {
    if (world.game !== 'arena' || !this.recording || world.tick === 0) return;
    const everyone = world.players.reduce(
      (known, { seat }) => known.with(seat, names[seat] || this.earlierNames[seat] || ''),
      Array.from({ length: ARENA.seating.seats }, () => ''),
    );
    this.path = saveRun(this.path, { ...this.recording, world }, everyone);
  }

  /** A run may go on with other people than it had. Those who come are seated first, so that it is never empty. */
  private reseated(world: ArenaWorld, seats: readonly number[]): ArenaWorld {
    const had = world.players.filter(({ present }) => present).map(({ seat }) => seat);
    const steps = [
      ...seats.filter((seat) => !had.includes(seat)).map((seat) => ({ seat, present: true })),
      ...had.filter((seat) => !seats.includes(seat)).map((seat) => ({ seat, present: false })),
    ];
    for (const step of steps) this.stepped(world, step);
    return steps.reduce((before, step) => ARENA.apply(before, step), world);
  }
}
