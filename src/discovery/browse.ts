import { isDeepStrictEqual } from 'node:util';
import { formatAddress, isLoopback } from '../protocol/address.ts';
import type { Cancel, Network } from '../protocol/api.ts';
import { PROTOCOL_VERSION } from '../protocol/frame.ts';
import type { Target } from './address.ts';
import type { ListedRoom } from './room.ts';
import { Search } from './search.ts';
import type { Sighting } from './sightings.ts';

const REFRESH_MS = 2500;
/** An address that has been silent this much longer than another of the same room is probably its old one. */
const STALE_MS = 1000;
/** Answers come in crowds, so after one change the next waits this long. */
const CHANGE_GAP_MS = 25;

export interface RoomBrowser {
  /** In the order in which they were found. The same array until something changes. */
  rooms(): readonly ListedRoom[];
  /** Whether another machine has answered a broadcast. */
  broadcastWorks(): boolean;
  stop(): void;
}

/** The live list of rooms: on the whole LAN, or with `target`, on that machine by unicast alone. */
export function browse(
  network: Network,
  onChange: (rooms: readonly ListedRoom[]) => void,
  target?: Target,
): RoomBrowser {
  const { clock } = network;
  let rooms: readonly ListedRoom[] = [];
  let cancelPause: Cancel | null = null;
  let stale = false;

  const update = (): void => {
    stale = cancelPause !== null;
    if (stale) return;
    cancelPause = clock.after(CHANGE_GAP_MS, () => {
      cancelPause = null;
      if (stale) update();
    });
    const current = listRooms(search.sightings.values(), rooms);
    if (isDeepStrictEqual(current, rooms)) return;
    rooms = current;
    onChange(rooms);
  };
  const search = new Search(network, { steadyMs: REFRESH_MS, target, answered: update, lost: update });

  return {
    rooms: () => rooms,
    broadcastWorks: () => search.broadcastWorks,
    stop() {
      cancelPause?.();
      search.stop();
    },
  };
}

function listRooms(sightings: Iterable<Sighting>, before: readonly ListedRoom[]): ListedRoom[] {
  const byRoom = new Map<string, Sighting[]>(before.map(({ id }) => [id, []]));
  for (const sighting of sightings) {
    const id = sighting.room?.description.id;
    if (id !== undefined) byRoom.set(id, [...(byRoom.get(id) ?? []), sighting]);
  }
  return [...byRoom.values()].flatMap((seen) => {
    const [newest] = seen.sort((a, b) => b.heardAt - a.heardAt);
    if (!newest?.room) return [];
    // Loopback comes after the LAN, whose address is the one worth reading out to a friend.
    const rank = ({ heardAt, address }: Sighting): string =>
      `${Number(newest.heardAt - heardAt > STALE_MS)}${Number(isLoopback(address.host))}${formatAddress(address)}`;
    const addresses = seen.sort((a, b) => (rank(a) < rank(b) ? -1 : 1)).map(({ address }) => address);
    const { description, version } = newest.room;
    const address = addresses[0] ?? newest.address;
    return [{ ...description, address, addresses, version, compatible: version === PROTOCOL_VERSION }];
  });
}
