import { formatAddress } from '../protocol/address.ts';
import type { Address } from '../protocol/api.ts';
import { AMPLIFICATION_LIMIT } from '../protocol/frame.ts';
import { randomId } from '../protocol/primitives.ts';
import { RecentMap } from '../protocol/recent-map.ts';
import { REQUEST_BYTES } from './messages.ts';
import type { RoomDescription } from './room.ts';

const MOST_SIGHTINGS = 1024;
/** A little over the time between two requests to everyone. */
export const OVERDUE_MS = 2800;
const DEAD_MS = 4600;
/** How long an address has to answer after a HOST_STOP, or after mDNS has named it. */
const GRACE_MS = 700;
const PROBE_GAP_MS = 60;
const MOST_CREDIT = 32 * REQUEST_BYTES;

export interface SeenRoom {
  readonly description: RoomDescription;
  readonly version: number;
  readonly tag: number;
}

/** An address at which a room has answered, or is said to be. */
export class Sighting {
  readonly address: Address;
  /** Sent only to this address, so an answer that repeats it proves the address. */
  readonly token = randomId();
  verified = false;
  room: SeenRoom | null = null;
  heardAt: number;
  expiresAt: number;
  probeAt: number;
  /** Bytes that may be sent here before the address is verified. */
  private credit = 0;

  constructor(address: Address, now: number) {
    this.address = address;
    this.heardAt = now;
    this.probeAt = now;
    this.expiresAt = now + GRACE_MS;
  }

  overdue(now: number): boolean {
    return now >= this.heardAt + OVERDUE_MS;
  }

  earn(bytes: number): void {
    this.credit = Math.min(MOST_CREDIT, this.credit + AMPLIFICATION_LIMIT * bytes);
  }

  answered(room: SeenRoom, token: number, now: number): void {
    this.room = room;
    this.verified ||= token === this.token;
    this.heardAt = now;
    this.expiresAt = now + DEAD_MS;
    this.probeAt = this.verified ? now + OVERDUE_MS : now;
  }

  /** Anyone can forge a HOST_STOP, so the room stays if it still answers. */
  doubt(now: number): void {
    if (this.expiresAt <= now + GRACE_MS) return;
    this.expiresAt = now + GRACE_MS;
    this.probeAt = now;
  }

  takeProbe(now: number): 'not-due' | 'allowed' | 'no-credit' {
    if (now < this.probeAt) return 'not-due';
    this.probeAt = now + PROBE_GAP_MS;
    if (this.verified) return 'allowed';
    if (this.credit < REQUEST_BYTES) return 'no-credit';
    this.credit -= REQUEST_BYTES;
    return 'allowed';
  }
}

export class Sightings extends RecentMap<string, Sighting> {
  constructor() {
    super(MOST_SIGHTINGS);
  }

  at(address: Address, now: number): Sighting {
    const key = formatAddress(address);
    const sighting = this.get(key) ?? new Sighting(address, now);
    this.set(key, sighting);
    return sighting;
  }
}
