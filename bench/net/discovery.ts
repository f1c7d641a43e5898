import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { LineProcess } from '../../test/support/line-process.ts';
import { Lan, type Namespace } from '../../test/support/namespaces.ts';
import { describeTimes, percentile, report } from '../ui/timing.ts';
import { bundle, Child } from './children.ts';

const SEARCH_SECONDS = 25;
const LISTED_SECONDS = 15;
const STARTS = 15;

function workers(): (machine: Namespace) => Child {
  const command = bundle(join(import.meta.dirname, 'discovery-worker.ts'));
  return ({ prefix }) => new Child([...prefix, ...command]);
}

export async function benchFinding(): Promise<void> {
  const startWorker = workers();
  const cases = [
    { loss: 0.3, limitMs: 250 },
    { loss: 0.5, limitMs: 1000 },
  ].flatMap((each) => [true, false].map((ours) => ({ ...each, ours, lan: new Lan(2) })));
  const results = await Promise.all(
    cases.map(async ({ loss, limitMs, ours, lan }): Promise<number[]> => {
      const [room, searcher] = lan.hosts.map(startWorker);
      lan.loss(loss);
      await (ours ? room.ask('openRooms', 0, 1) : room.ask('publishWithBonjour'));
      await sleep(2000);
      return searcher.ask(...(ours ? ['findRooms', 1] : ['findWithBonjour']), limitMs, SEARCH_SECONDS);
    }),
  );
  for (const [index, { loss, limitMs, ours }] of cases.entries()) {
    const times = results[index];
    const share = times.filter((time) => time <= limitMs).length / times.length;
    const measure = `${ours ? 'gomoku' : 'bonjour-service'}, ${loss * 100}% loss, ${limitMs} ms`;
    const figures = `${(share * 100).toFixed(1)}% of ${times.length}`;
    if (ours) report(measure, `${figures}, p99 ${percentile(times, 0.99).toFixed(0)} ms`, '99% found', share >= 0.99);
    else report(measure, figures);
  }
}

export async function benchCrowd(): Promise<void> {
  const startWorker = workers();
  const lan = new Lan(5);
  const [searcher, ...hosts] = lan.hosts.map(startWorker);
  await Promise.all(hosts.map((host, index) => host.ask('openRooms', index * 25, 25)));
  await sleep(5000);
  for (const loss of [0, 0.3]) {
    lan.loss(loss);
    const times = await searcher.ask('findRooms', 100, 3000, 2);
    const slowest = Math.max(...times);
    const figures = `p50 ${percentile(times, 0.5).toFixed(0)} ms, worst ${slowest.toFixed(0)} ms (${times.length})`;
    report(`All of 100 rooms at ${loss * 100}% loss`, figures, 'within 1 s', slowest < 1000);
    lan.heal();
  }
  await searcher.ask('keepListOpen');
  await sleep(2000);
  const [asked, ...answered] = lan.hosts.map((host) => host.countSent('wlan0'));
  await sleep(LISTED_SECONDS * 1000);
  const perRoom = answered.reduce((sum, count) => sum + count(), 0) / 100 / LISTED_SECONDS;
  const figures = `${(asked() / LISTED_SECONDS).toFixed(2)} sent, ${perRoom.toFixed(2)} from each room`;
  report('Datagrams a second, list left open', figures);
}

export async function benchListStart(): Promise<void> {
  const [there, { prefix }] = new Lan(2).hosts;
  await new LineProcess(['host'], { prefix: there.prefix }).waitFor({ event: 'hosting' });
  const bare: number[] = [];
  const listed: number[] = [];
  for (let run = 0; run < STARTS; run++) {
    let start = performance.now();
    await new Child([...prefix, process.execPath, '-e', '0']).line();
    bare.push(performance.now() - start);
    start = performance.now();
    const list = new LineProcess(['list'], { prefix });
    await list.until(() => list.events.length > 0);
    listed.push(performance.now() - start);
    await list.kill();
  }
  const ratio = percentile(listed, 0.5) / percentile(bare, 0.5);
  report('node -e 0', describeTimes(bare));
  report('gomoku list, to the first room', describeTimes(listed), `3 times node (${ratio.toFixed(1)})`, ratio <= 3);
}
