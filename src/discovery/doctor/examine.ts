import { type Network, NetworkError, type NetworkInterface, type Socket } from '../../protocol/api.ts';
import { FrameType, readFrame, writeFrame } from '../../protocol/frame.ts';
import { DISCOVERY_PORT, openDiscoverySocket, ROOM_PORTS } from '../../protocol/ports.ts';
import { randomId } from '../../protocol/primitives.ts';
import { repeat } from '../../protocol/timers.ts';
import type { Target } from '../address.ts';
import { isThisMachine } from '../broadcast.ts';
import { browse } from '../browse.ts';
import type { ListedRoom } from '../room.ts';

const LISTEN_MS = 1500;
const ECHO_GAPS_MS = [20, 40, 80, 100, 100, 100, 200, 200, 200];
const MDNS_PORT = 5353;

export interface Examination {
  /** `echoes`: a broadcast sent there came back to this machine, so its own firewall lets the port in. */
  readonly interfaces: readonly (NetworkInterface & { readonly echoes: boolean })[];
  readonly discoveryPortFree: boolean;
  readonly mdnsPortFree: boolean;
  readonly takenRoomPorts: readonly number[];
  readonly rooms: readonly (ListedRoom & { readonly local: boolean })[];
  /** Another machine answered a broadcast. */
  readonly broadcastWorks: boolean;
  readonly target: (Target & { readonly rooms: readonly ListedRoom[] }) | null;
}

function canOpen(open: () => Socket): boolean {
  try {
    open().close();
    return true;
  } catch (error) {
    if (error instanceof NetworkError) return false;
    throw error;
  }
}

/** Tries what can be tried from this machine alone, and asks `target` directly if there is one. */
export function examine(network: Network, target: Target | undefined, done: (found: Examination) => void): void {
  const interfaces = network.interfaces();
  const takenRoomPorts = ROOM_PORTS.filter((port) => !canOpen(() => network.open(port)));
  const mdnsPortFree = canOpen(() => network.openShared(MDNS_PORT));

  const sender = network.open();
  const shared = openDiscoverySocket(network);
  const tokens = interfaces.map(() => randomId());
  const echoed = new Set<number | undefined>();
  shared?.onDatagram((datagram) => echoed.add(tokens.find((token) => token === readFrame(datagram)?.id)));
  repeat(network.clock, ECHO_GAPS_MS, null, () => {
    for (const [index, token] of tokens.entries()) {
      const to = { host: interfaces[index]?.broadcast ?? '', port: DISCOVERY_PORT };
      // Too short for any room to answer.
      if (!echoed.has(token)) sender.send(writeFrame(FrameType.hostRequest, token), to);
    }
  });

  const everywhere = browse(network, () => {});
  const there = target && browse(network, () => {}, target);
  network.clock.after(LISTEN_MS, () => {
    const found: Examination = {
      interfaces: interfaces.map((each, index) => ({ ...each, echoes: echoed.has(tokens[index] ?? 0) })),
      discoveryPortFree: shared !== null,
      mdnsPortFree,
      takenRoomPorts,
      rooms: everywhere.rooms().map((room) => ({ ...room, local: isThisMachine(network, room.address.host) })),
      broadcastWorks: everywhere.broadcastWorks(),
      target: target && there ? { ...target, rooms: there.rooms() } : null,
    };
    everywhere.stop();
    there?.stop();
    shared?.close();
    sender.close();
    done(found);
  });
}
