import { addressesOf, type Target as Machine } from '../discovery/address.ts';
import { browse } from '../discovery/browse.ts';
import type { ListedRoom } from '../discovery/room.ts';
import type { Cancel, Network } from '../protocol/api.ts';
import { cleanText } from '../protocol/text.ts';
import { MAX_ROOM_NAME_LENGTH } from './limits.ts';
import { sameName } from './state.ts';
import type { KnownRoom } from './view.ts';

/** How long a room that will refuse waits for a better one of the same name, or on the same machine. */
const SECOND_BEST_MS = 400;

export interface Wanted {
  readonly game: string;
  readonly watch: boolean;
  /** Empty for any room of the game. */
  readonly name: string;
  /** Look only there, by unicast. If nothing answers, its default ports are tried all the same. */
  readonly machine?: Machine;
}

/** Keeps looking until it has a room to try, then stops and calls `found`. */
export function findRoom(network: Network, wanted: Wanted, found: (room: KnownRoom) => void): Cancel {
  const { game, watch, machine } = wanted;
  const name = cleanText(wanted.name, MAX_ROOM_NAME_LENGTH);
  const hasPlace = (room: ListedRoom): boolean => room.compatible && (watch || room.players < room.seats);
  const matches = (room: ListedRoom): boolean => (name ? sameName(room.name, name) : !!machine || room.game === game);
  // Someone who names no room would rather wait than be turned away, but should hear of a wrong version.
  const isWorthARefusal = (room: ListedRoom): boolean => (name || machine ? matches(room) : !room.compatible);

  let cancelWait: Cancel | undefined;
  const stop = (): void => {
    cancelWait?.();
    browser.stop();
  };
  const take = ({ id, name, addresses }: KnownRoom): void => {
    stop();
    found({ id, name, addresses });
  };
  const settleForLess = (): void => {
    cancelWait = undefined;
    const room = browser.rooms().find(isWorthARefusal);
    if (room) take(room);
    else if (machine) take({ id: null, name: machine.host, addresses: addressesOf(machine) });
  };
  const consider = (rooms: readonly ListedRoom[]): void => {
    const best = rooms.find((room) => matches(room) && hasPlace(room));
    if (best) take(best);
    else cancelWait ??= network.clock.after(SECOND_BEST_MS, settleForLess);
  };
  const browser = browse(network, consider, machine);
  consider([]);
  return stop;
}
