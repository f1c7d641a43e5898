import { browse } from '../discovery/browse.ts';
import type { ListedRoom } from '../discovery/room.ts';
import { formatAddress } from '../protocol/address.ts';
import type { Network } from '../protocol/api.ts';
import { type NetworkOptions, onNetwork } from './on-network.ts';

const SEARCH_MS = 1000;

interface ListOptions extends NetworkOptions {
  readonly watch?: boolean;
}

export type Change = 'opened' | 'changed' | 'closed';

export interface ListOutput {
  /** Called for each room as soon as it is found, and with `--watch` when it changes or goes. */
  room?(change: Change, room: ListedRoom): void;
  /** Called on each change during the first search. */
  early?(rooms: readonly ListedRoom[]): void;
  /** Called once the first search is over, and with `--watch` on each change after that. */
  all?(rooms: readonly ListedRoom[]): void;
}

function jsonLine(event: Change, room: ListedRoom): string {
  const { name, address, addresses, details, ...rest } = room;
  const own = { room: name, address: address.host, port: address.port, event, ...rest };
  // A room chooses the names of its details, so they come second and replace nothing.
  return JSON.stringify({ ...own, ...details, ...own, addresses: addresses.map(formatAddress) });
}

async function chooseOutput(network: Network, { json, watch = false }: ListOptions): Promise<ListOutput> {
  if (json) return { room: (change, room) => process.stdout.write(`${jsonLine(change, room)}\n`) };
  return (await import('./list-table.ts')).tableOutput(network, watch);
}

export function list(address: string | undefined, options: ListOptions): Promise<void> {
  return onNetwork(address, options, async (network, target) => {
    const output = await chooseOutput(network, options);
    let before = new Map<string, ListedRoom>();
    let searched = false;
    const show = (rooms: readonly ListedRoom[]): void => {
      const now = new Map(rooms.map((room) => [room.id, room]));
      for (const room of rooms) {
        const old = before.get(room.id);
        if (!old) output.room?.('opened', room);
        else if (options.watch && JSON.stringify(old) !== JSON.stringify(room)) output.room?.('changed', room);
      }
      if (options.watch) for (const old of before.values()) if (!now.has(old.id)) output.room?.('closed', old);
      before = options.watch ? now : new Map([...before, ...now]);
      (searched ? output.all : output.early)?.(rooms);
    };

    const browser = browse(network, show, target);
    await new Promise<void>((done) => network.clock.after(SEARCH_MS, done));
    searched = true;
    output.all?.(browser.rooms());
    if (!options.watch) browser.stop();
  });
}
