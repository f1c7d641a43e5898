import { TICKS_PER_SECOND } from './referee.ts';

export const TICK_MS = 1000 / TICKS_PER_SECOND;
export const COUNTDOWN_BEATS = 3 * TICKS_PER_SECOND;

export interface Frame<World> {
  /** Counts the round's ticks. It starts below zero, and the world stands still until it gets there. */
  readonly beat: number;
  readonly world: World;
}

/** Who has, or last had, each seat. */
export type Names = readonly string[];

/** What a member is told of the rounds in a room, whether they host it or not. */
export interface LiveListener<World> {
  began(frame: Frame<World>): void;
  /** The host's world has changed. A guest misses some of these. */
  confirmed(before: Frame<World>, after: Frame<World>): void;
  /** What to draw, which on a guest includes guesses. */
  shown(frame: Frame<World>): void;
  /** Every member gets this once, with the same world and names. */
  ended(world: World, names: Names): void;
}

export interface Live<Input> {
  /** Ignored outside play, and from a spectator. */
  steer(input: Input): void;
  stop(): void;
}
