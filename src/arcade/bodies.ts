import * as v from 'valibot';
import {
  canStep,
  type Direction,
  directionSchema,
  type Grid,
  isDiagonal,
  next,
  type Spot,
  sameSpot,
  spotFields,
  turned,
} from './grid.ts';
import type { Input } from './input.ts';
import { count, upTo } from './schemas.ts';

/** What tanks, players and enemies have in common. Times are in ticks. */
export const bodyFields = {
  ...spotFields,
  facing: directionSchema,
  health: upTo(99),
  /** The last step, how long it takes, and how much of that is left. */
  stepped: directionSchema,
  stride: count,
  wait: count,
  reload: count,
};

/** A body that takes orders. */
export const fighterFields = {
  ...bodyFields,
  seat: upTo(15),
  heading: v.nullable(directionSchema),
  /** How much longer the last order to fire holds, and where to. */
  trigger: count,
  aim: v.nullable(directionSchema),
  /** How much longer nothing can hurt it. */
  shield: count,
  kills: count,
  falls: count,
};

export type Body = v.InferOutput<v.ObjectSchema<typeof bodyFields, undefined>>;
export type Fighter = v.InferOutput<v.ObjectSchema<typeof fighterFields, undefined>>;

export const isAlive = (body: Body): boolean => body.health > 0;

export function newBody({ x, y }: Spot, facing: Direction, health: number): Body {
  return { x, y, facing, health, stepped: facing, stride: 0, wait: 0, reload: 0 };
}

export function newFighter(seat: number, body: Body): Fighter {
  return { ...body, seat, heading: null, trigger: 0, aim: null, shield: 0, kills: 0, falls: 0 };
}

/** Puts a fighter back on the field with no orders. Their tally stays. */
export function revive(fighter: Fighter, body: Body, shield: number): void {
  Object.assign(fighter, body, { heading: null, trigger: 0, shield });
}

export function isTaken(bodies: readonly Body[], spot: Spot): boolean {
  return bodies.some((body) => isAlive(body) && sameSpot(body, spot));
}

/** Takes the first of `ways` that is free, if the last step is over. `pace` is the ticks for a straight step. */
export function step(body: Body, ways: readonly Direction[], pace: number, grid: Grid, others: readonly Body[]): void {
  if (body.wait > 0) return;
  const way = ways.find((direction) => canStep(grid, body, direction) && !isTaken(others, next(body, direction)));
  if (!way) return;
  const stride = isDiagonal(way) ? Math.round(pace * Math.SQRT2) : pace;
  Object.assign(body, next(body, way), { stepped: way, stride, wait: stride });
}

/** A diagonal slides along a wall. */
export function waysOf({ heading }: Fighter): Direction[] {
  if (heading === null) return [];
  return isDiagonal(heading) ? [heading, turned(heading, -1), turned(heading, 1)] : [heading];
}

/** An order to fire holds for `triggerTicks`, so that one given while reloading is not lost. */
export function obey(fighter: Fighter, { type, direction }: Input, triggerTicks: number): void {
  fighter.facing = direction ?? fighter.facing;
  if (type === 'move') fighter.heading = direction;
  else Object.assign(fighter, { trigger: triggerTicks, aim: direction });
}

/** Takes a tick off each of these timers. */
export function countDown<Timer extends string>(owner: Record<Timer, number>, ...timers: Timer[]): void {
  for (const timer of timers) owner[timer] = Math.max(0, owner[timer] - 1);
}
