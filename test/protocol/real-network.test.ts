import { expect, onTestFinished, test } from 'vitest';
import type { Link } from '../../src/protocol/api.ts';
import { createEndpoint } from '../../src/protocol/endpoint.ts';
import { openFirstFree } from '../../src/protocol/ports.ts';
import { realNetwork } from '../../src/protocol/real-network.ts';

const network = realNetwork('127.0.0.1');

function closedLater<Closable extends { close(): void }>(closable: Closable) {
  onTestFinished(() => closable.close());
  return closable;
}

test('carries a link over real sockets', async () => {
  const { clock } = network;
  const socket = network.open();
  const echo = (link: Link) => link.listen({ message: (value) => link.send(value), presence() {}, closed() {} });
  closedLater(createEndpoint({ socket, clock, secret: Buffer.alloc(32, 1), onLink: echo }));
  const guest = closedLater(createEndpoint({ socket: network.open(), clock, secret: Buffer.alloc(32, 2) }));
  const link = await new Promise<Link>((onLink) =>
    guest.dial({ addresses: [{ host: '127.0.0.1', port: socket.port }], onLink }),
  );
  const value = { text: '五子棋'.repeat(30_000) };
  link.send(value);
  expect(await new Promise((message) => link.listen({ message, presence() {}, closed() {} }))).toEqual(value);
});

test('names a port in use, or falls back from it', () => {
  const { port } = closedLater(network.open());
  expect(() => network.open(port)).toThrow(expect.objectContaining({ problem: { code: 'port-in-use', port } }));
  expect(closedLater(openFirstFree(network, [port])).port).not.toBe(port);
});

test('names the interfaces there are when given another', () => {
  const choices = expect.arrayContaining([expect.stringContaining('127.0.0.1')]);
  const problem = { code: 'no-such-interface', name: 'nope0', choices };
  expect(() => realNetwork('nope0')).toThrow(expect.objectContaining({ problem }));
});

test('loses a datagram that cannot leave, and does not throw', () => {
  const socket = network.open();
  expect(() => {
    socket.send(Buffer.of(1), { host: '127.0.0.1', port: 0 });
    socket.close();
    socket.close();
    socket.send(Buffer.of(1), { host: '127.0.0.1', port: socket.port });
  }).not.toThrow();
});
