import type { ArenaMap } from '../../arcade/arena/maps.ts';
import type { World } from '../../arcade/games.ts';
import type { Input } from '../../arcade/input.ts';
import type { GameName } from '../../arcade/names.ts';
import type { News, Standing, Summary } from '../../arcade/rules.ts';
import type { Frame, Names } from '../../room/live/live.ts';
import type { RoomCommand, RoomNotice, RoomView } from '../../room/view.ts';
import type { SavedRun } from './run-file.ts';

/** What the host, or a lone player, chooses. Each part is for one game, except the seed. */
export interface Plan {
  readonly game: GameName;
  /** Of the first round. Later rounds count on from it. */
  readonly seed?: number;
  readonly score?: number;
  readonly seconds?: number;
  readonly map?: ArenaMap;
  /** The first round goes on with this. */
  readonly saved?: SavedRun;
}

/** A null name is the computer's. */
export interface Outcome extends Omit<Summary, 'standings'> {
  readonly winners: readonly string[];
  readonly standings: readonly (Standing & { readonly name: string | null })[];
}

export type ArcadeEvent =
  | RoomNotice
  /** `you` is a seat, or null for a spectator. Someone who comes late is told this too. */
  | { readonly event: 'start'; readonly game: GameName; readonly you: number | null; readonly players: Names }
  /** The countdown is over. */
  | { readonly event: 'go' }
  | { readonly event: 'destroyed'; readonly name: string | null; readonly by: string | null }
  | { readonly event: 'fell'; readonly name: string | null }
  | Extract<News, { event: 'wave' }>
  | ({ readonly event: 'end' } & Outcome)
  | { readonly event: 'saved'; readonly path: string }
  | { readonly event: 'error'; readonly code: 'save-failed'; readonly cause: Error }
  | { readonly event: 'error'; readonly code: 'offline' };

/** Alone, `ready` starts a new run when the last is over. */
export type ArcadeCommand = RoomCommand | Input | { readonly type: 'save' };

export interface RoundView {
  /** Counts the rounds that this member has seen. */
  readonly number: number;
  /** Your seat. */
  readonly you: number | null;
  readonly names: Names;
  readonly outcome: Outcome | null;
  /** Where an arena run is kept, once it has been saved. */
  readonly path: string | null;
}

export interface ArcadeView {
  readonly game: GameName;
  /** Null for a lone player. */
  readonly room: RoomView | null;
  readonly round: RoundView | null;
  readonly log: readonly ArcadeEvent[];
}

export interface ArcadeSession {
  view(): ArcadeView;
  subscribe(listener: () => void): () => void;
  /** Past events first. */
  onEvent(listener: (event: ArcadeEvent) => void): () => void;
  /** The world changes many times a second, so it is watched apart from the rest. */
  readonly frames: { view(): Frame<World> | null; subscribe(listener: () => void): () => void };
  send(command: ArcadeCommand): void;
  /** Only a lone player's game pauses. */
  setPaused(paused: boolean): void;
  close(): Promise<void>;
}
