import { setTimeout as sleep } from 'node:timers/promises';
import { Lan } from '../../test/support/namespaces.ts';
import { Child } from '../net/children.ts';
import { describeTimes, report } from '../ui/timing.ts';

const MACHINES = 5;
const SIZES = [10, 25, 50];
const IDLE_SECONDS = 9;
const LINES = 25;
const LOSS = 0.2;

/** A lobby that grows, and then at its largest chats under loss. */
export async function benchLobby(worker: readonly string[]): Promise<void> {
  const lan = new Lan(MACHINES);
  const machines = lan.hosts.map(({ prefix }) => new Child([...prefix, ...worker]));
  const askAll = (...request: unknown[]) => Promise.all(machines.map((machine) => machine.ask(...request)));
  const sum = (counts: number[]) => counts.reduce((total, count) => total + count, 0);
  const countSent = () => {
    const counts = lan.hosts.map((host) => host.countSent('wlan0'));
    return () => sum(counts.map((count) => count()));
  };
  await askAll('departures');

  let present = 0;
  for (const size of SIZES) {
    const each = (size - present) / MACHINES;
    const start = performance.now();
    await Promise.all(machines.map((machine, index) => machine.ask('enter', present + index * each, each)));
    const met = (await askAll('seeEveryone', size)).every(Boolean);
    const took = `${(performance.now() - start).toFixed(0)} ms`;
    report(`${size - present} enter at once, making ${size}`, took, 'all see all', met);
    present = size;
    await sleep(2000);
    const sent = countSent();
    await sleep(IDLE_SECONDS * 1000);
    const idleRate = sent() / IDLE_SECONDS;
    report(`Idle lobby of ${size}`, `${idleRate.toFixed(1)} datagrams a second in all`);
  }

  lan.loss(LOSS);
  const sent = countSent();
  const start = performance.now();
  for (let line = 0; line < LINES; line++) {
    await machines[line % MACHINES].ask('say', Math.floor(line / MACHINES));
    await sleep(500);
  }
  const results = await askAll('hear', LINES);
  const rate = (sent() / (performance.now() - start)) * 1000;
  const once = sum(results.map((result) => result.once));
  report(`${LINES} lines of chat at ${LOSS * 100}% loss`, `${once} of ${present}`, 'hear each once', once === present);
  report('Until a line is shown', describeTimes(results.flatMap(({ times }) => times)));
  report('Traffic meanwhile', `${rate.toFixed(1)} datagrams a second in all`);
  const dropped = sum(await askAll('departures'));
  report('People wrongly shown as gone', String(dropped), 'none', dropped === 0);
}
