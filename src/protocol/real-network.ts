import { createSocket, type Socket as UdpSocket } from 'node:dgram';
import { networkInterfaces } from 'node:os';
import ipaddr from 'ipaddr.js';
import { type Address, type Clock, type Network, NetworkError, type NetworkInterface, type Socket } from './api.ts';
import { bonjourMdns } from './mdns.ts';
import { RecentMap } from './recent-map.ts';

const ANY_ADDRESS = '0.0.0.0';
const ROUTE_MEMORY_MS = 1000;
/** Room for the answers of hundreds of rooms that arrive at once. The system may grant less. */
const RECEIVE_BUFFER_BYTES = 1024 * 1024;

export const realClock: Clock = {
  now: () => performance.now(),
  after(ms, run) {
    const timer = setTimeout(run, ms);
    return () => clearTimeout(timer);
  },
};

/** Throws a `NetworkError` when `only`, a name or an address, is no interface of this machine. */
export function realNetwork(only?: string): Network {
  const chosen = only === undefined ? undefined : findInterface(only);
  // By name, so that it holds when the interface gets a new address.
  const interfaces = (): NetworkInterface[] => allInterfaces().filter(({ name }) => !chosen || name === chosen.name);
  const permits = chosen ? routedThrough(interfaces) : () => true;
  // A socket bound to an address hears no broadcasts and dies with that address, so only loopback is bound to.
  const loopback = chosen?.loopback ? chosen : undefined;
  const sharedHost = process.platform === 'linux' ? loopback?.broadcast : loopback?.address;
  return {
    clock: realClock,
    mdns: bonjourMdns(realClock, interfaces, permits),
    interfaces,
    open: (port = 0) => openSocket({ host: loopback?.address ?? ANY_ADDRESS, port }, false, permits),
    openShared: (port) => openSocket({ host: sharedHost ?? ANY_ADDRESS, port }, true, permits),
  };
}

function allInterfaces(): NetworkInterface[] {
  const found: NetworkInterface[] = [];
  for (const [name, entries = []] of Object.entries(systemInterfaces())) {
    for (const { family, address, cidr, internal } of entries) {
      if (family !== 'IPv4' || !cidr) continue;
      const broadcast = ipaddr.IPv4.broadcastAddressFromCIDR(cidr).toString();
      found.push({ name, address, prefix: ipaddr.parseCIDR(cidr)[1], broadcast, loopback: internal });
    }
  }
  return found.sort((a, b) => Number(a.loopback) - Number(b.loopback));
}

function systemInterfaces(): ReturnType<typeof networkInterfaces> {
  try {
    return networkInterfaces();
  } catch {
    // Android and some sandboxes forbid the question. Joining by address still works there.
    return {};
  }
}

function findInterface(wanted: string): NetworkInterface {
  const all = allInterfaces();
  const found = all.find(({ name, address }) => name.toLowerCase() === wanted.toLowerCase() || address === wanted);
  if (found) return found;
  const choices = all.map(({ name, address }) => `${name} (${address})`);
  throw new NetworkError({ code: 'no-such-interface', name: wanted, choices });
}

/** With nothing to look up, binding and sending happen within the call: a move leaves before it is drawn. */
function udpSocket(reuseAddr: boolean): UdpSocket {
  return createSocket({ type: 'udp4', reuseAddr, lookup: (host, _options, found) => found(null, host, 4) });
}

/** The address that this machine would send from, or null with no route. Connecting a UDP socket sends nothing. */
export function sourceAddressFor(host: string): string | null {
  const socket = udpSocket(false).on('error', () => {});
  try {
    socket.bind({ port: 0, exclusive: true });
    socket.connect(9, host, () => {});
    const { address } = socket.address();
    return address === ANY_ADDRESS ? null : address;
  } catch {
    return null;
  } finally {
    socket.close();
  }
}

function routedThrough(interfaces: () => NetworkInterface[]): (host: string) => boolean {
  const verdicts = new RecentMap<string, { permitted: boolean; until: number }>(512);
  return (host) => {
    const now = realClock.now();
    const known = verdicts.get(host);
    if (known && now < known.until) return known.permitted;
    const source = sourceAddressFor(host);
    const permitted = interfaces().some(
      ({ address, broadcast }) => [source, host].includes(address) || host === broadcast,
    );
    verdicts.set(host, { permitted, until: now + (permitted ? ROUTE_MEMORY_MS : ROUTE_MEMORY_MS / 10) });
    return permitted;
  };
}

function bind(udp: UdpSocket, { host, port }: Address): void {
  let failure: NodeJS.ErrnoException | undefined;
  // Later errors are about single datagrams, which count as lost.
  udp.on('error', (error) => {
    failure = error;
  });
  udp.bind({ address: host, port, exclusive: true });
  if (!failure) return;
  udp.close();
  if (failure.code === 'EADDRINUSE') throw new NetworkError({ code: 'port-in-use', port });
  if (failure.code === 'EACCES' && port !== 0) throw new NetworkError({ code: 'port-forbidden', port });
  throw new NetworkError({ code: 'no-network', detail: failure.code ?? failure.message });
}

function openSocket(at: Address, shared: boolean, permits: (host: string) => boolean): Socket {
  const udp = udpSocket(shared);
  bind(udp, at);
  udp.setBroadcast(true);
  udp.setRecvBufferSize(RECEIVE_BUFFER_BYTES);
  const listeners = new Set<(datagram: Uint8Array, from: Address) => void>();
  udp.on('message', (datagram, { address, port }) => {
    if (permits(address)) for (const listener of listeners) listener(datagram, { host: address, port });
  });
  let open = true;
  return {
    port: udp.address().port,
    send(datagram, { host, port }) {
      if (open && port > 0 && port <= 0xffff && permits(host)) udp.send(datagram, port, host);
    },
    onDatagram(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    close() {
      if (open) udp.close();
      open = false;
      listeners.clear();
    },
  };
}
