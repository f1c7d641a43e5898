import * as v from 'valibot';
import { TICKS_PER_SECOND } from '../../room/live/referee.ts';
import {
  type Direction,
  directionSchema,
  gridSchema,
  isDiagonal,
  next,
  sameSpot,
  spotFields,
  turned,
} from '../grid.ts';
import { inputSchema } from '../input.ts';
import { seeded } from '../random.ts';
import type { Rules } from '../rules.ts';
import { count, listOf, upTo } from '../schemas.ts';
import { GOAL, generateMaze, isOpen, progressOf, START } from './maze.ts';

/** How many keys may be pressed ahead. */
const MOST_TURNS = 3;

const runnerSchema = v.object({
  ...spotFields,
  seat: upTo(1),
  present: v.boolean(),
  /** Null at rest. */
  heading: v.nullable(directionSchema),
  turns: listOf(directionSchema, MOST_TURNS),
  /** Whether it has moved since the last tick. Nobody is faster than a cell a tick. */
  moved: v.boolean(),
});
const worldSchema = v.object({
  game: v.literal('maze'),
  tick: count,
  grid: gridSchema,
  runners: listOf(runnerSchema, 2),
});

export type Runner = v.InferOutput<typeof runnerSchema>;
export type MazeWorld = v.InferOutput<typeof worldSchema>;

export function newMaze(seed: number): MazeWorld {
  const runners = [0, 1].map((seat) => ({ ...START, seat, present: true, heading: null, turns: [], moved: false }));
  return { game: 'maze', tick: 0, grid: generateMaze(seeded(seed)), runners };
}

/** A runner goes on to the next wall or side opening, and there takes the first waiting turn that is open. */
function run({ grid }: MazeWorld, runner: Runner): void {
  if (runner.moved) return;
  while (!runner.heading && runner.turns.length > 0) {
    const turn = runner.turns.shift();
    if (turn && isOpen(grid, runner, turn)) runner.heading = turn;
  }
  const { heading } = runner;
  if (!heading) return;
  Object.assign(runner, next(runner, heading, 2), { moved: true });
  const hasChoice = [-2, 2].some((side) => isOpen(grid, runner, turned(heading, side)));
  if (hasChoice || !isOpen(grid, runner, heading) || sameSpot(runner, GOAL)) runner.heading = null;
}

function steer(runner: Runner, direction: Direction | null): void {
  const { heading, turns } = runner;
  if (!direction) Object.assign(runner, { heading: null, turns: [] });
  else if (heading && turns.length === 0 && direction === turned(heading, 4)) runner.heading = direction;
  // A key that is held down must not pile up turns to be taken after it is let go.
  else if (!isDiagonal(direction) && turns.length < MOST_TURNS && turns.at(-1) !== direction) turns.push(direction);
}

function winners({ runners }: MazeWorld): number[] | null {
  const arrived = runners.filter((runner) => sameSpot(runner, GOAL));
  const present = runners.filter((runner) => runner.present);
  if (arrived.length > 0) return arrived.map(({ seat }) => seat);
  return present.length < runners.length ? present.map(({ seat }) => seat) : null;
}

export const MAZE: Rules<MazeWorld> = {
  seating: { seats: 2, least: 2, dropIn: false, holdsSeats: false },
  worldSchema,
  inputSchema,
  winners,
  news: () => [],

  apply(before, step) {
    const world = { ...before, runners: structuredClone(before.runners) };
    const runner = world.runners.find(({ seat }) => seat === step.seat);
    if (!runner || winners(before)) return before;
    if ('present' in step) runner.present = step.present;
    else if (step.input.type === 'move') {
      steer(runner, step.input.direction);
      run(world, runner);
    }
    return world;
  },

  tick(before) {
    if (winners(before)) return before;
    const world = { ...before, tick: before.tick + 1, runners: structuredClone(before.runners) };
    for (const runner of world.runners) run(world, Object.assign(runner, { moved: false }));
    return world;
  },

  summary(world) {
    const arrived = world.runners.some((runner) => sameSpot(runner, GOAL));
    return {
      reason: arrived ? 'arrived' : winners(world) && 'forfeit',
      seconds: world.tick / TICKS_PER_SECOND,
      standings: world.runners.map((runner) => ({ seat: runner.seat, progress: progressOf(world.grid, runner) })),
    };
  },
};
