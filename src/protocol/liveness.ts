/** An idle link sends this often, and asks for no answer. */
const KEEP_ALIVE_MS = 600;
/** Two keep-alives are missing: ask. */
const DOUBT_MS = 1350;
/** Thirty questions fit before the verdict. At 50% loss each way, all fail once in 5,000 times. */
const DOUBT_PROBE_MS = 46;
const AWAY_MS = 2750;
/** A program that was itself asleep asks a few times before it blames its peer. */
const FEWEST_PROBES = 5;
export const AWAY_PROBE_MS = 250;

/** Decides when to show a sign of life, when to ask for one, and when the peer is away. */
export class Liveness {
  heardAt: number;
  away = false;
  private sentAt: number;
  private probeAt: number;
  private probes = 0;

  constructor(now: number) {
    this.heardAt = now;
    this.sentAt = now;
    this.probeAt = now + DOUBT_MS;
  }

  /** While in doubt, only probes go out. */
  get inDoubt(): boolean {
    return this.probes > 0;
  }

  heard(now: number): void {
    this.heardAt = now;
    this.probeAt = now + DOUBT_MS;
    this.probes = 0;
    this.away = false;
  }

  sent(now: number): void {
    this.sentAt = now;
  }

  dueAt(): number {
    return Math.min(this.probeAt, this.sentAt + KEEP_ALIVE_MS);
  }

  takeDue(now: number): 'probe' | 'keep-alive' | null {
    if (now < this.dueAt()) return null;
    if (now < this.probeAt) return 'keep-alive';
    this.away = ++this.probes > FEWEST_PROBES && now - this.heardAt >= AWAY_MS;
    this.probeAt = now + (this.away ? AWAY_PROBE_MS : DOUBT_PROBE_MS);
    return 'probe';
  }
}
