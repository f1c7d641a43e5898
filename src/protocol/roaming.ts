import { formatAddress, sameAddress } from './address.ts';
import type { Address } from './api.ts';
import { randomId } from './primitives.ts';
import { RecentMap } from './recent-map.ts';

const MOST_CANDIDATES = 32;

/** Where the peer is. A source address can be forged, so a new one counts only once a token sent there comes back. */
export class Roaming {
  address: Address;
  private readonly candidates = new RecentMap<string, { address: Address; token: number }>(MOST_CANDIDATES);

  constructor(address: Address) {
    this.address = address;
  }

  isAt(address: Address): boolean {
    return sameAddress(address, this.address);
  }

  challengeFor(address: Address): number {
    const key = formatAddress(address);
    const candidate = this.candidates.get(key) ?? { address, token: randomId() };
    this.candidates.set(key, candidate);
    return candidate.token;
  }

  /** True when the response moved the peer. */
  verify(response: number): boolean {
    const proved = [...this.candidates.values()].find(({ token }) => token === response);
    if (!proved) return false;
    this.address = proved.address;
    this.candidates.clear();
    return true;
  }
}
