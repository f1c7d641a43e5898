import { RecentMap } from './recent-map.ts';

/** A token bucket: `burst` at once, then `perSecond`. */
export class RateLimit {
  private readonly perMs: number;
  private readonly burst: number;
  private tokens: number;
  private filledAt = Number.NEGATIVE_INFINITY;

  constructor(perSecond: number, burst: number) {
    this.perMs = perSecond / 1000;
    this.burst = burst;
    this.tokens = burst;
  }

  allows(now: number): boolean {
    this.tokens = Math.min(this.burst, this.tokens + (now - this.filledAt) * this.perMs);
    this.filledAt = now;
    return this.tokens >= 1;
  }

  /** May run into debt, for work whose cost is known only afterwards. */
  charge(cost: number): void {
    this.tokens -= cost;
  }

  take(now: number): boolean {
    const allowed = this.allows(now);
    if (allowed) this.charge(1);
    return allowed;
  }
}

type Rate = Readonly<Record<'perSecond' | 'burst', number>>;

/** For work that strangers cause. One machine cannot use up everyone's share, nor many machines the processor. */
export class HostRateLimit {
  private readonly overall: RateLimit;
  private readonly each: Rate;
  private readonly hosts = new RecentMap<string, RateLimit>(256);

  constructor(overall: Rate, each: Rate) {
    this.overall = new RateLimit(overall.perSecond, overall.burst);
    this.each = each;
  }

  take(host: string, now: number): boolean {
    const limit = this.hosts.get(host) ?? new RateLimit(this.each.perSecond, this.each.burst);
    this.hosts.set(host, limit);
    return limit.take(now) && this.overall.take(now);
  }
}
