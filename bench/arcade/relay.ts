import { createSocket, type RemoteInfo } from 'node:dgram';
import { once } from 'node:events';
import { seeded } from '../../src/arcade/random.ts';

export const LOOPBACK = '127.0.0.1';

/** Stands between one guest and a host on loopback, and drops a share of the datagrams each way. */
export async function lossyRelay(hostPort: number, loss: number) {
  const random = seeded(1);
  const socket = createSocket('udp4').bind(0, LOOPBACK);
  let guest: RemoteInfo | undefined;
  socket.on('message', (datagram, from) => {
    if (from.port !== hostPort) guest = from;
    const to = from.port === hostPort ? guest?.port : hostPort;
    if (to && random.getUniform() >= loss) socket.send(datagram, to, LOOPBACK);
  });
  await once(socket, 'listening');
  return { port: socket.address().port, close: () => socket.close() };
}
