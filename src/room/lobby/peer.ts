import type { Address } from '../../protocol/api.ts';
import { RateLimit } from '../../protocol/rate-limit.ts';
import { Roaming } from '../../protocol/roaming.ts';
import type { Beacon } from './beacon.ts';
import { CHALLENGE_RATE, HEARING_RATE, POST_HISTORY } from './limits.ts';

const REMEMBERED_SERIALS = 16;

/** Another person in the lobby, or someone who claims to be. */
export class Peer {
  readonly id: string;
  readonly roaming: Roaming;
  readonly hearing = new RateLimit(HEARING_RATE.perSecond, HEARING_RATE.burst);
  readonly challenges = new RateLimit(CHALLENGE_RATE.perSecond, CHALLENGE_RATE.burst);
  readonly questions = new RateLimit(30, 2 * POST_HISTORY);
  /** The newest. */
  beacon: Beacon;
  heardAt: number;
  broadcastHeardAt = Number.NEGATIVE_INFINITY;
  askedAt = Number.NEGATIVE_INFINITY;
  /** Questions since the last beacon. */
  unanswered = 0;
  muted = false;
  /** The number of the next private message from them, and of the next to them. */
  readonly mail = { received: 0, sent: 0 };
  private nextPost: number;
  private readonly earlyPosts = new Map<number, string>();
  private readonly serials: number[] = new Array(REMEMBERED_SERIALS).fill(-1);

  constructor(beacon: Beacon, address: Address, now: number) {
    this.id = beacon.id;
    this.beacon = beacon;
    this.heardAt = now;
    this.roaming = new Roaming(address);
    this.nextPost = beacon.recent;
  }

  get address(): Address {
    return this.roaming.address;
  }

  /** The first of their lines that has not arrived. */
  get missingPost(): number | undefined {
    return this.nextPost < this.beacon.posts ? this.nextPost : undefined;
  }

  hasSeen({ serial }: Beacon): boolean {
    return serial <= (this.serials[serial % REMEMBERED_SERIALS] ?? -1);
  }

  /** True when it is the newest so far. */
  take(beacon: Beacon, now: number): boolean {
    this.serials[beacon.serial % REMEMBERED_SERIALS] = beacon.serial;
    const newest = beacon.serial >= this.beacon.serial;
    if (newest) {
      this.beacon = beacon;
      this.heardAt = now;
      this.unanswered = 0;
    }
    this.nextPost = Math.max(this.nextPost, this.beacon.posts - POST_HISTORY);
    if (beacon.post && beacon.post[0] < this.beacon.posts) this.earlyPosts.set(...beacon.post);
    for (const number of this.earlyPosts.keys()) if (number < this.nextPost) this.earlyPosts.delete(number);
    return newest;
  }

  /** Their new lines, each once and in order. */
  takePosts(): string[] {
    const lines: string[] = [];
    while (this.earlyPosts.has(this.nextPost)) {
      lines.push(this.earlyPosts.get(this.nextPost) ?? '');
      this.earlyPosts.delete(this.nextPost++);
    }
    return lines;
  }
}
