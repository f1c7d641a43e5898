import { createEngine } from '../../engine/engine.ts';
import { reviewGame } from '../../engine/review/review-game.ts';
import type { Review, ReviewControl, ReviewedPosition } from '../../engine/review/types.ts';
import { finalPosition, openingPlay, setupPlies } from '../../records/lines.ts';
import type { GameRecord } from '../../records/record.ts';
import type { Store } from '../shell/hooks.ts';

/** Reviews the main line with an engine of its own. Plies count `finalPosition(record).moves`. */
export async function reviewRecord(record: GameRecord, timeMs?: number, control?: ReviewControl): Promise<Review> {
  const { rule, size, result } = record;
  const played = finalPosition(record).moves;
  // The engine is never shown a forbidden stone.
  const moves = endsInFoul(record) ? played.slice(0, -1) : played;
  const openingPlies = Math.max(setupPlies(record), openingPlay(record)?.position.moves.length ?? 0);
  const engine = createEngine();
  try {
    return await reviewGame(engine, { rule, size, moves, winner: result?.winner, openingPlies, timeMs }, control);
  } finally {
    await engine.close();
  }
}

export function endsInFoul({ result }: GameRecord): boolean {
  return result?.reason === 'foul';
}

export interface ReviewProgress {
  readonly fraction: number;
  readonly positions: readonly (ReviewedPosition | null)[];
  /** Null until it is complete. */
  readonly review: Review | null;
  readonly error?: unknown;
}

/** A review that is under way, for a screen to watch. */
export class Reviewing implements Store<ReviewProgress> {
  readonly #listeners = new Set<() => void>();
  readonly #abort = new AbortController();
  readonly #ended: Promise<void>;
  #view: ReviewProgress = { fraction: 0, positions: [], review: null };

  constructor(record: GameRecord, timeMs?: number) {
    this.#ended = reviewRecord(record, timeMs, {
      signal: this.#abort.signal,
      onProgress: (fraction, positions) => this.#show({ fraction, positions, review: null }),
    }).then(
      (review) => this.#show({ fraction: 1, positions: review.positions, review }),
      (error: unknown) => this.#show({ ...this.#view, error }),
    );
  }

  view(): ReviewProgress {
    return this.#view;
  }

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  close(): Promise<void> {
    this.#abort.abort();
    return this.#ended;
  }

  #show(view: ReviewProgress): void {
    this.#view = view;
    for (const listener of this.#listeners) listener();
  }
}
