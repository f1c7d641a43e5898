import type { Cancel, Clock } from '../../protocol/api.ts';

/** One outage of this length lets the player who waits claim the win. */
export const CLAIM_AFTER_MS = 60_000;
/** In a timed game so do outages that add up to this, since each of them stops the clocks. */
export const OUTAGE_BUDGET_MS = 120_000;

const TICK_MS = 1000;
/** A tick this late means that the machine slept or the program was stopped. */
const SLEEP_MS = 3000;
/** The two sides never measure an outage quite alike. */
const CLAIM_SLACK_MS = 10_000;
/** How long after an outage a claim that was made during it may still arrive. */
const CLAIM_DELIVERY_MS = 30_000;

/** Game time, which stands still while a player is away or this machine sleeps, and the account of outages. */
export class MatchTime {
  private readonly clock: Clock;
  private readonly timed: boolean;
  private at: number;
  private tickedAt: number;
  private tickedAtWall = Date.now();
  private wokeAt: number;
  private awaySince: number | null = null;
  private pastOutagesMs = 0;
  /** Sleep gives this machine no claim, but the opponent counts it together with the outage that follows. */
  private sleptMs = 0;
  /** Set when the present outage is longer than this machine could measure. */
  private unmeasuredOutage: boolean;
  private believesClaimsUntil = Number.NEGATIVE_INFINITY;
  private cancelTick: Cancel;

  constructor(clock: Clock, options: { readonly timed: boolean; readonly at: number; readonly resumed: boolean }) {
    this.clock = clock;
    this.timed = options.timed;
    this.at = options.at;
    this.unmeasuredOutage = options.resumed;
    this.tickedAt = this.wokeAt = clock.now();
    this.cancelTick = clock.after(TICK_MS, this.tick);
  }

  now(): number {
    this.advance();
    return Math.floor(this.at);
  }

  /** Follows the host's time. */
  set(at: number): void {
    this.advance();
    this.at = at;
  }

  get away(): boolean {
    return this.awaySince !== null;
  }

  /** Stops the time as of `silentMs` ago, when the outage really began, but not before game time `floor`. */
  beginOutage(silentMs: number, floor: number): void {
    this.advance();
    const unnoticedMs = Math.min(silentMs, this.tickedAt - this.wokeAt);
    this.awaySince = this.tickedAt - unnoticedMs;
    this.at = Math.max(floor, this.at - unnoticedMs);
  }

  endOutage(): void {
    if (this.believesClaim()) this.believesClaimsUntil = this.clock.now() + CLAIM_DELIVERY_MS;
    this.pastOutagesMs += this.awayMs();
    if (!this.timed) this.sleptMs = 0;
    this.awaySince = null;
    this.unmeasuredOutage = false;
  }

  /** For a player who learns of the game only after it began, and so could not time their own absence. */
  missedStart(): void {
    this.believesClaimsUntil = this.clock.now() + CLAIM_DELIVERY_MS;
  }

  awayMs(): number {
    return this.awaySince === null ? 0 : this.clock.now() - this.awaySince;
  }

  /** How long until the one who waits may claim: 0 or less when they may, and infinite with nobody away. */
  untilClaim(): number {
    if (!this.away) return Number.POSITIVE_INFINITY;
    return (
      Math.min(CLAIM_AFTER_MS, this.timed ? OUTAGE_BUDGET_MS - this.pastOutagesMs : CLAIM_AFTER_MS) - this.awayMs()
    );
  }

  /** Whether the opponent could honestly have found this machine absent. */
  believesClaim(): boolean {
    this.advance();
    const longEnough = this.untilClaim() <= CLAIM_SLACK_MS + this.sleptMs;
    return this.unmeasuredOutage || longEnough || this.clock.now() < this.believesClaimsUntil;
  }

  stop(): void {
    this.cancelTick();
  }

  private readonly tick = (): void => {
    this.advance();
    this.cancelTick = this.clock.after(TICK_MS, this.tick);
  };

  private advance(): void {
    const now = this.clock.now();
    const wall = Date.now();
    const elapsed = now - this.tickedAt;
    if (elapsed > SLEEP_MS) this.wokeAt = now;
    else if (!this.away) this.at += elapsed;
    // The steady clock stops during sleep on some systems, so only the wall clock shows it. It never touches game time.
    if (Math.max(elapsed, wall - this.tickedAtWall) > SLEEP_MS) this.slept(Math.max(elapsed, wall - this.tickedAtWall));
    this.tickedAt = now;
    this.tickedAtWall = wall;
  }

  private slept(ms: number): void {
    this.sleptMs += ms;
    const missedMs = ms + this.awayMs() + CLAIM_SLACK_MS;
    if (missedMs < CLAIM_AFTER_MS && !this.timed) return;
    // The network takes a while to come back after a sleep, and that while counts as an outage of its own.
    this.believesClaimsUntil = this.clock.now() + CLAIM_DELIVERY_MS;
    this.unmeasuredOutage = this.away;
  }
}
