import { advertise } from '../../src/discovery/advertise.ts';
import type { RoomDescription } from '../../src/discovery/room.ts';
import type { Network } from '../../src/protocol/api.ts';
import { openRoomSocket } from '../../src/protocol/ports.ts';

export const describeRoom = (id: string): RoomDescription => ({
  id,
  name: `Room ${id}`,
  host: 'Otter',
  game: 'gomoku',
  details: { rule: 'renju', size: 15 },
  state: 'waiting',
  private: false,
  players: 1,
  seats: 2,
  watchers: 0,
});

/** A room that only answers searches. */
export function openRoom<Net extends Network>(network: Net, id: string, changes = {}, port?: number) {
  const socket = openRoomSocket(network, port);
  const description = { ...describeRoom(id), ...changes };
  return { network, socket, description, advertisement: advertise(network, socket, () => description) };
}
