import type { Address, Cancel, Network } from '../protocol/api.ts';
import { Search } from './search.ts';

/** Only the one room answers, so asking this often costs little. */
const ASK_EVERY_MS = 200;

/** Looks for a room that may have moved, until cancelled. Each address it gives is proved, and fit for `suggest`. */
export function seek(network: Network, roomId: string, found: (address: Address) => void): Cancel {
  const search = new Search(network, {
    steadyMs: ASK_EVERY_MS,
    roomId,
    answered({ verified, address }) {
      if (verified) found(address);
    },
  });
  return () => search.stop();
}
