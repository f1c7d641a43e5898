import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { beginGame, LineProcess } from '../../test/support/line-process.ts';
import { Lan } from '../../test/support/namespaces.ts';
import { report } from '../ui/timing.ts';

const IDLE_SECONDS = 20;
const OUTAGES = 3;

function cpuMs(pid: number): number {
  const spent = (task: string) => Number.parseInt(readFileSync(`/proc/${pid}/task/${task}/schedstat`, 'utf8'), 10);
  return readdirSync(`/proc/${pid}/task`).reduce((sum, task) => sum + spent(task) / 1e6, 0);
}

async function startGame() {
  const lan = new Lan(2);
  const [host, guest] = ['host', 'join'].map(
    (role, side) => new LineProcess([role], { prefix: lan.hosts[side].prefix }),
  );
  await guest.waitFor({ event: 'joined' });
  await beginGame(host, guest);
  return { lan, host, guest };
}

async function timeIdling(): Promise<void> {
  const { lan, host } = await startGame();
  await sleep(2000);
  const sent = lan.hosts[0].countSent('wlan0');
  const [before, start] = [cpuMs(host.child.pid), performance.now()];
  await sleep(IDLE_SECONDS * 1000);
  const elapsedMs = performance.now() - start;
  const [rate, share] = [(sent() / elapsedMs) * 1000, (cpuMs(host.child.pid) - before) / elapsedMs];
  report('Idle room, datagrams a second', rate.toFixed(2), '2 or fewer', rate <= 2);
  report('Idle room, share of a core', `${(share * 100).toFixed(2)}%`, 'under 1%', share < 0.01);
}

async function timeOutages(readdress: boolean): Promise<void> {
  const { lan, host, guest } = await startGame();
  const noticed: number[] = [];
  const resumed: number[] = [];
  for (let outage = 1; outage <= OUTAGES; outage++) {
    const [mover, other] = outage % 2 ? [host, guest] : [guest, host];
    lan.hosts[1].cut();
    let start = performance.now();
    const before = [host, guest].map((each) => each.heard('away').length);
    await Promise.all([host, guest].map((each, side) => each.until(() => each.heard('away').length > before[side])));
    noticed.push(performance.now() - start);
    mover.type(`h${outage}`);
    if (readdress) for (const [side, machine] of lan.hosts.entries()) machine.readdress(10 * outage + side);
    await sleep(2500 + 500 * Math.random());
    start = performance.now();
    lan.hosts[1].heal();
    await other.waitFor({ event: 'move', ply: outage });
    resumed.push(performance.now() - start);
    await sleep(500);
  }
  const what = readdress ? 'Outage, both moved' : 'Outage';
  const worst = (times: number[]) => `worst ${Math.max(...times).toFixed(0)} ms (${times.length})`;
  report(`${what}: shown as away`, worst(noticed), 'within 3 s', Math.max(...noticed) < 3000);
  report(`${what}: move arrives`, worst(resumed), 'within 1 s', Math.max(...resumed) < 1000);
}

export async function benchUpkeep(): Promise<void> {
  await Promise.all([timeIdling(), timeOutages(false), timeOutages(true)]);
}
