import { type Network, NetworkError, type Socket } from './api.ts';

const tenFrom = (first: number): readonly number[] => Array.from({ length: 10 }, (_, index) => first + index);

/** Broadcasts go here, and every program on a machine shares it. */
export const DISCOVERY_PORT = 41899;
export const DEFAULT_ROOM_PORT = 41900;
export const ROOM_PORTS = tenFrom(DEFAULT_ROOM_PORT);
/** A firewall takes the answer to a broadcast for a stranger, so searches and lobbies have fixed ports too. */
export const SEARCH_PORTS = tenFrom(41910);
export const FIREWALL_RANGE = { first: DISCOVERY_PORT, last: Math.max(...SEARCH_PORTS) } as const;

/** The first of `ports` that is free, or else any port. */
export function openFirstFree(network: Network, ports: readonly number[]): Socket {
  for (const port of ports) {
    try {
      return network.open(port);
    } catch (error) {
      if (!(error instanceof NetworkError)) throw error;
    }
  }
  return network.open();
}

/** Exactly `port` when the user gave one. */
export function openRoomSocket(network: Network, port?: number): Socket {
  return port === undefined ? openFirstFree(network, ROOM_PORTS) : network.open(port);
}

/** Null when another program keeps the port to itself. Unicast and mDNS still work then. */
export function openDiscoverySocket(network: Network): Socket | null {
  try {
    return network.openShared(DISCOVERY_PORT);
  } catch (error) {
    if (error instanceof NetworkError) return null;
    throw error;
  }
}
