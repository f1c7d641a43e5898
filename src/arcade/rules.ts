import type { LiveReferee } from '../room/live/referee.ts';
import type { Seating } from '../room/seating.ts';
import type { Input } from './input.ts';

/** Something worth telling that happened between two worlds. */
export type News =
  /** A seat past the room's is a computer's. */
  | { readonly event: 'destroyed'; readonly seat: number; readonly by: number }
  | { readonly event: 'fell'; readonly seat: number }
  | { readonly event: 'wave'; readonly wave: number };

export interface Standing {
  readonly seat: number;
  /** Percent of the way, for the maze. */
  readonly progress?: number;
  readonly team?: 'red' | 'blue';
  readonly kills?: number;
  readonly falls?: number;
}

/** How things stand. Of a finished world, this is the result. */
export interface Summary {
  /** Null while the game goes on. */
  readonly reason: 'arrived' | 'forfeit' | 'score' | 'time' | 'fallen' | null;
  readonly seconds: number;
  readonly standings: readonly Standing[];
  readonly teams?: { readonly red: number; readonly blue: number };
  readonly score?: number;
  readonly wave?: number;
}

/** One of the games. */
export interface Rules<World> extends LiveReferee<World, Input> {
  readonly seating: Seating;
  /** Found by comparing, so that a lost frame loses no news. */
  news(before: World, after: World): News[];
  summary(world: World): Summary;
}
