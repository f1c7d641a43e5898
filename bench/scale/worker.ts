/** Many people in one process, each with sockets of their own. */
import { setTimeout as sleep } from 'node:timers/promises';
import { formatPoint } from '../../src/board/point.ts';
import type { Network, Socket } from '../../src/protocol/api.ts';
import { realNetwork } from '../../src/protocol/real-network.ts';
import type { Lobby } from '../../src/room/lobby/api.ts';
import { openLobby } from '../../src/room/lobby/lobby.ts';
import { GuestSession } from '../../src/session/guest-session.ts';
import { NO_STORAGE } from '../../src/session/storage.ts';
import { targetOf } from '../../src/session/target.ts';
import { serve } from '../net/serve.ts';

const PATIENCE_MS = 20_000;
const FLOOD_PER_MS = 10;

const real = realNetwork();
const lobbies: Lobby[] = [];
const heard: { text: string; ms: number }[][] = [];
const spectators: GuestSession[] = [];

/** The same in every process of one machine. */
const nowMs = (): number => Number(process.hrtime.bigint()) / 1e6;

async function eventually(holds: () => boolean): Promise<boolean> {
  for (const end = nowMs() + PATIENCE_MS; !holds() && nowMs() < end; ) await sleep(20);
  return holds();
}

function spectate(name: string, address: string, network: Network = real): GuestSession {
  return new GuestSession({ network, storage: NO_STORAGE, name, target: targetOf(address), watch: true });
}

const isIn = (session: GuestSession): boolean => session.view().room?.status === 'open';
const movesOf = (session: GuestSession) => session.view().game?.play.position.moves.map(formatPoint).join(' ');

await serve({
  enter(first: number, count: number) {
    for (let index = first; index < first + count; index++) {
      const lobby = openLobby(real, `Person ${index}`);
      const lines: (typeof heard)[number] = [];
      lobby.onEvent((event) => {
        if (event.event === 'chat') lines.push({ text: event.text, ms: nowMs() - Number(event.text) });
      });
      lobbies.push(lobby);
      heard.push(lines);
    }
  },
  seeEveryone: (count: number) => eventually(() => lobbies.every((lobby) => lobby.view().people.length === count)),
  say: (index: number) => lobbies[index].send({ type: 'say', text: String(nowMs()) }),
  async hear(count: number) {
    await eventually(() => heard.every((lines) => lines.length >= count));
    const once = heard.filter(
      (lines) => lines.length === count && new Set(lines.map(({ text }) => text)).size === count,
    );
    return { once: once.length, times: heard.flat().map(({ ms }) => ms) };
  },
  departures: () => lobbies.flatMap((lobby) => lobby.view().log).filter(({ event }) => event === 'left').length,

  watch(address: string, count: number) {
    for (let index = 0; index < count; index++) spectators.push(spectate(`Watcher ${index}`, address));
    return eventually(() => spectators.every(isIn));
  },
  async agreeing(moves: string) {
    await eventually(() => spectators.every((session) => movesOf(session) === moves));
    return spectators.filter((session) => movesOf(session) === moves).length;
  },

  /** One spectator who stops reading, and one who sends its last datagram over and over, and chat besides. */
  async misbehave(address: string, seconds: number) {
    let stalled = false;
    let again = (): void => {};
    const through = (send: (socket: Socket) => Socket['send']): Network => ({
      ...real,
      open(port) {
        const socket = real.open(port);
        return { ...socket, send: send(socket) };
      },
    });
    const staller = spectate(
      'Staller',
      address,
      through((socket) => (datagram, to) => stalled || socket.send(datagram, to)),
    );
    const flooder = spectate(
      'Flooder',
      address,
      through((socket) => (datagram, to) => {
        again = () => socket.send(datagram, to);
        again();
      }),
    );
    await eventually(() => isIn(staller) && isIn(flooder));
    stalled = true;
    const flood = setInterval(() => {
      flooder.send({ type: 'say', text: 'flood' });
      for (let copy = 0; copy < FLOOD_PER_MS; copy++) again();
    }, 1);
    setTimeout(() => clearInterval(flood), seconds * 1000);
  },
});
