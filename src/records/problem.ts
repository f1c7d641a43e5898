import type { Foul } from '../board/foul.ts';
import type { Color } from '../board/grid.ts';

export type Limit = 'bytes' | 'nodes' | 'games' | 'nesting' | 'line' | 'setup';

export type MoveFault = 'point-taken' | 'off-board' | 'out-of-turn' | 'game-over' | 'after-overline' | Foul;

/** Why a game cannot be read, used or written. */
export type Problem =
  | { readonly code: 'no-file' | 'is-folder' | 'no-game' | 'not-text' | 'undecoded' | 'lan-in-progress' }
  | { readonly code: 'unreadable' | 'save-failed'; readonly cause: string }
  | { readonly code: 'disk-full' | 'no-permission' | 'no-folder' | 'file-exists' }
  | { readonly code: 'over-limit'; readonly limit: Limit; readonly most: number }
  | { readonly code: 'newer-version'; readonly version: string }
  | { readonly code: 'cut-short' | 'odd-offsets' | 'bad-opening' }
  | { readonly code: 'unexpected' | 'not-a-move' | 'bad-size'; readonly text: string }
  | { readonly code: 'bad-value'; readonly property: string; readonly text: string }
  | { readonly code: 'size-conflict'; readonly stated: number; readonly asked: number }
  | { readonly code: 'move-number'; readonly found: number; readonly expected: number }
  | {
      readonly code: 'illegal-move';
      readonly fault: MoveFault;
      /** Counted from 1. */
      readonly number: number;
      readonly color: Color;
      readonly point: string;
      readonly size: number;
      readonly inVariation: boolean;
    }
  | { readonly code: 'no-such-game'; readonly asked: number; readonly count: number }
  | { readonly code: 'opening-decided'; readonly number: number }
  | { readonly code: 'cannot-hold'; readonly format: 'psq' | 'moves'; readonly what: 'setup' | 'pass' };

/** Something that the source left open or that a format cannot keep. The user is told; the game still opens. */
export type Note =
  | { readonly code: 'size-assumed' | 'offsets-assumed'; readonly size: number }
  | { readonly code: 'rule-unknown' | 'result-unknown'; readonly text: string }
  | { readonly code: 'result-conflict'; readonly game: number; readonly onBoard: Color }
  | { readonly code: 'standard-assumed'; readonly game: number }
  | { readonly code: 'colors-assumed'; readonly openingStones: number }
  | { readonly code: 'lines-joined' | 'main-line-only' | 'undecoded' }
  | { readonly code: 'first-game'; readonly count: number };

/** Each part counts from 1. */
export interface Place {
  readonly file?: string;
  readonly line?: number;
  readonly column?: number;
}

export class RecordError extends Error {
  readonly problem: Problem;
  readonly place: Place;

  constructor(problem: Problem, place: Place = {}) {
    super(problem.code);
    this.problem = problem;
    this.place = place;
  }
}

export function overLimit(limit: Limit, most: number, place?: Place): RecordError {
  return new RecordError({ code: 'over-limit', limit, most }, place);
}

/** Runs `read`, and adds to the place of any problem that it meets. */
export function within<T>(place: Place, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof RecordError ? new RecordError(error.problem, { ...place, ...error.place }) : error;
  }
}

export function systemCode(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : String(error);
}
