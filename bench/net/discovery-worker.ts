import { setTimeout as sleep } from 'node:timers/promises';
import Bonjour from 'bonjour-service';
import { browse } from '../../src/discovery/browse.ts';
import { realNetwork } from '../../src/protocol/real-network.ts';
import { openRoom } from '../../test/discovery/rooms.ts';
import { serve } from './serve.ts';

const network = realNetwork();
const SERVICE = { type: 'plain', protocol: 'udp' } as const;

type Look = (found: () => void) => () => void;

/** The time that each of a run of fresh searches took, or `limitMs` + 1. */
async function timeSearches(look: Look, limitMs: number, seconds: number): Promise<number[]> {
  const times: number[] = [];
  for (const end = performance.now() + seconds * 1000; performance.now() < end && times.length < 1000; await sleep(5)) {
    const start = performance.now();
    let stop = (): void => {};
    const found = new Promise<number>((done) => {
      stop = look(() => done(performance.now() - start));
    });
    times.push(await Promise.race([found, sleep(limitMs, limitMs + 1)]));
    stop();
  }
  return times;
}

const lookForRooms =
  (count: number): Look =>
  (found) =>
    browse(network, (rooms) => rooms.length >= count && found()).stop;

const lookWithBonjour: Look = (found) => {
  const bonjour = new Bonjour();
  bonjour.find(SERVICE, found);
  return () => bonjour.destroy();
};

await serve({
  openRooms(first: number, count: number) {
    for (let index = first; index < first + count; index++) openRoom(network, `room-${index}`);
  },
  publishWithBonjour: () =>
    new Promise<void>((up) => {
      new Bonjour().publish({ ...SERVICE, name: 'room', host: 'room.local', port: 5000 }).on('up', up);
    }),
  findRooms: (count: number, limitMs: number, seconds: number) => timeSearches(lookForRooms(count), limitMs, seconds),
  findWithBonjour: (limitMs: number, seconds: number) => timeSearches(lookWithBonjour, limitMs, seconds),
  keepListOpen: () => void browse(network, () => {}),
});
