import { openRoomSocket } from '../protocol/ports.ts';
import { realNetwork } from '../protocol/real-network.ts';
import { newRoom } from '../room/hosting.ts';
import type { HostOptions, Session } from './api.ts';
import { Computer } from './computer.ts';
import { SEATING } from './gomoku.ts';
import { HostSession } from './host-session.ts';
import type { HousePlayer } from './lan-session.ts';
import { openProtocolLog } from './protocol-log.ts';
import { diskStorage } from './storage.ts';

/** Rejects with a `NetworkError` if the interface or the port cannot be had. */
export async function hostRoom(options: HostOptions): Promise<Session> {
  const { setup, name: hostName } = options;
  const logged = openProtocolLog(options.log);
  const network = realNetwork(options.interface);
  const socket = openRoomSocket(network, options.port);
  const room = newRoom({
    hostName,
    name: options.room,
    private: options.private,
    seats: SEATING.seats,
    settings: setup,
  });
  const house = await housePlayer(options.bot);
  return logged(
    new HostSession({ network, socket, storage: diskStorage(), setup, room, house, interface: options.interface }),
  );
}

export async function housePlayer(level: number | undefined): Promise<HousePlayer | undefined> {
  if (level === undefined) return undefined;
  const { createEngine } = await import('../engine/engine.ts');
  return { level, computer: new Computer(createEngine({ yields: true }), { level }) };
}
