/** When a chunk is sent again. A move is small and rare, so a few copies cost less than waiting to learn of a loss. */
import type { Path } from './path.ts';

export type Pace = 'urgent' | 'relaxed';

/** Early copies go on until the chance that all were lost is this small. */
const ACCEPTED_MISS = 0.001;
const FEWEST_EARLY = 3;
const MOST_EARLY = 12;
/** Until this many frames have been counted, the path is taken to be a poor one. */
const TRUSTED_SAMPLES = 24;
const ASSUMED_LOSS = 0.3;
const CLOSEST_COPIES_MS = 3;
const BACKOFF = 1.4;
const LONGEST_GAP_MS = 250;
const SHORTEST_TIMEOUT_MS = { urgent: 10, relaxed: 40 } as const;
/** A sender saves and draws right after a move, so the second copy cannot wait for a timer. */
const FIRST_AT_ONCE = 2;
const MOST_AT_ONCE = 4;
const ANSWER_GAP_TRIPS = 0.4;

/** Relaxed messages wait this long, to share a datagram and to let urgent ones to other peers go first. */
export const RELAXED_DELAY_MS = 20;

export class Pacing {
  private readonly path: Path;
  private latenessMs = 0;

  constructor(path: Path) {
    this.path = path;
  }

  /** Timers are late on Windows, and whenever the screen is being drawn. */
  timerWasLate(ms: number): void {
    const late = Math.min(Math.max(0, ms), 30);
    this.latenessMs += (late - this.latenessMs) / (late > this.latenessMs ? 3 : 8);
  }

  /** The copies that a late timer would hold back leave together instead. */
  copiesAtOnce(sends: number): number {
    const heldBack = Math.floor(this.latenessMs / this.earlyGap());
    const wanted = Math.max(sends === 0 ? FIRST_AT_ONCE : 1, 1 + heldBack);
    return Math.max(1, Math.min(wanted, MOST_AT_ONCE, this.earlyCopies() - sends));
  }

  gapWithEarlyRepeats(sends: number): number {
    const afterEarly = sends - this.earlyCopies();
    if (afterEarly < 0) return this.earlyGap();
    return this.backOff(Math.max(2 * this.earlyGap(), this.path.roundTripMs), afterEarly);
  }

  /** Copies of a chunk come close together, and one answer does for several. */
  answerGap(): number {
    return this.path.roundTripMs * ANSWER_GAP_TRIPS;
  }

  gapByTimeout(pace: Pace, sends: number): number {
    const { roundTripMs, jitterMs } = this.path;
    return this.backOff(Math.max(SHORTEST_TIMEOUT_MS[pace], 1.1 * roundTripMs + 4 * jitterMs), sends - 1);
  }

  private backOff(firstMs: number, round: number): number {
    return Math.min(firstMs * BACKOFF ** round, Math.max(firstMs, LONGEST_GAP_MS));
  }

  /** On a long path the copies spread out, which costs little there and steps over bursts of loss. */
  private earlyGap(): number {
    return Math.max(CLOSEST_COPIES_MS, this.path.roundTripMs / 16);
  }

  private earlyCopies(): number {
    const { outboundLoss, samples } = this.path;
    const loss = Math.min(0.9, Math.max(outboundLoss, samples < TRUSTED_SAMPLES ? ASSUMED_LOSS : 0));
    return Math.min(MOST_EARLY, Math.max(FEWEST_EARLY, Math.ceil(Math.log(ACCEPTED_MISS) / Math.log(loss))));
  }
}
