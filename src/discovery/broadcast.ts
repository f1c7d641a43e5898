import { isLoopback } from '../protocol/address.ts';
import type { Address, Cancel, Network, Socket } from '../protocol/api.ts';
import { type Frame, readFrame } from '../protocol/frame.ts';
import { DISCOVERY_PORT, openDiscoverySocket } from '../protocol/ports.ts';

/** To each interface's own subnet, since 255.255.255.255 leaves only by the default route, which a VPN may hold. */
export function broadcast(network: Network, socket: Socket, datagram: Uint8Array): void {
  for (const host of new Set(network.interfaces().map((each) => each.broadcast))) {
    socket.send(datagram, { host, port: DISCOVERY_PORT });
  }
}

/** The frames that come to `socket`, and those broadcast to everyone. Cancelling leaves `socket` open. */
export function listen(
  network: Network,
  socket: Socket,
  receive: (frame: Frame, from: Address, shared: boolean) => void,
): Cancel {
  const reader =
    (shared: boolean) =>
    (datagram: Uint8Array, from: Address): void => {
      const frame = readFrame(datagram);
      if (frame) receive(frame, from, shared);
    };
  const shared = openDiscoverySocket(network);
  shared?.onDatagram(reader(true));
  const cancel = socket.onDatagram(reader(false));
  return () => {
    cancel();
    shared?.close();
  };
}

export const isThisMachine = (network: Network, host: string): boolean =>
  isLoopback(host) || network.interfaces().some(({ address }) => address === host);

/** Changes when an interface comes, goes or gets a new address. */
export const interfaceFingerprint = (network: Network): string =>
  network
    .interfaces()
    .map(({ address }) => address)
    .join();
