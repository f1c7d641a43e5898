import type { Link } from '../../src/protocol/api.ts';
import { createEndpoint } from '../../src/protocol/endpoint.ts';
import { type Conditions, type Sent, type SimulatedHost, SimulatedLan } from '../support/simulated-network.ts';

export const PORT = 41900;

/** An endpoint that keeps everything its links tell it. */
export function startPeer(host: SimulatedHost, secretByte: number, port?: number, tickMs?: number) {
  const process = host.start({ tickMs });
  const socket = process.open(port);
  const links: Link[] = [];
  const messages: unknown[] = [];
  const events: string[] = [];
  const mismatches: unknown[] = [];
  const onLink = (link: Link) => {
    links.push(link);
    link.listen({
      message: (value) => messages.push(value),
      presence: (present) => events.push(present ? 'back' : 'away'),
      closed: (reason) => events.push(reason),
    });
  };
  const endpoint = createEndpoint({
    socket,
    clock: process.clock,
    secret: Buffer.alloc(32, secretByte),
    onLink: port ? onLink : undefined,
    onVersionMismatch: (mismatch) => mismatches.push(mismatch),
  });
  return {
    ...{ machine: host, process, socket, endpoint, links, messages, events, mismatches, onLink },
    get link() {
      return links.at(-1) as Link;
    },
    get address() {
      return { host: host.address, port: socket.port };
    },
  };
}

export function connectedPair(conditions: Conditions = {}, seed = 1, tickMs?: number) {
  const lan = new SimulatedLan(seed, conditions);
  const host = startPeer(lan.addHost(), 1, PORT, tickMs);
  const guest = startPeer(lan.addHost(), 2, undefined, tickMs);
  const dialer = guest.endpoint.dial({ addresses: [host.address], onLink: guest.onLink });
  lan.runUntil(() => host.links.length > 0);
  lan.run(500);
  return { lan, host, guest, dialer };
}

export function record(lan: SimulatedLan) {
  const sent: Sent[] = [];
  lan.tap = (datagram) => sent.push(datagram);
  return sent;
}

export const bytesOf = (sent: Sent[]) => sent.reduce((sum, { datagram }) => sum + datagram.length, 0);
