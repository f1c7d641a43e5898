/**
 * Eight tanks on loopback. The host and one guest are the real program in pseudo-terminals; six more guests fight
 * in this process. Only the measured guest aims diagonally, so each of its keys puts an arrow on the screens that
 * nothing else could have.
 */
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { isDiagonal } from '../../src/arcade/grid.ts';
import { packWorld } from '../../src/room/live/messages.ts';
import { joinGame } from '../../src/session/arcade/open.ts';
import { alignColumns } from '../../src/ui/report/columns.ts';
import { inputsFor } from '../../test/arcade/players.ts';
import { gomokuInTerminal, KEYS, type TestTerminal } from '../../test/support/terminal.ts';
import { FRAME_END, percentile } from '../ui/timing.ts';
import { LOOPBACK, lossyRelay } from './relay.ts';

const { values } = parseArgs({ options: { seconds: { type: 'string', default: '30' } } });
const SECONDS = Number(values.seconds);
const PORT = 41917;
const MEASURED_SEAT = 1;
const AIMS = Object.entries({ u: '↖', o: '↗', '.': '↘', m: '↙' });
/** A key that has not shown by then counts as this slow. */
const PATIENCE_MS = 1000;

/** The times at which a terminal's frames ended, and a way to wait for a character in one. */
function watch(terminal: TestTerminal) {
  const frames: number[] = [];
  let [text, bytes] = ['', 0];
  let awaited: { mark: string; found: (at: number) => void } | null = null;
  terminal.pty.onData((data) => {
    const at = performance.now();
    const whole = (text + data).split(FRAME_END);
    text = whole.pop() ?? '';
    bytes += Buffer.byteLength(data);
    if (whole.length > 0) frames.push(at);
    if (whole.some((frame) => awaited && frame.includes(awaited.mark))) awaited?.found(at);
  });
  return {
    shows: (mark: string) =>
      new Promise<number>((found) => {
        awaited = { mark, found };
        setTimeout(() => found(performance.now()), PATIENCE_MS).unref();
      }),
    figures: (seconds: number) => ({
      perSecond: frames.length / seconds,
      gap: percentile(
        frames.slice(1).map((at, index) => at - frames[index]),
        0.99,
      ),
      kilobytes: bytes / seconds / 1000,
    }),
  };
}

/** A guest who goes for everyone but the measured tank, along rows and columns. */
function fighter(name: string) {
  const session = joinGame('tanks', { name, target: `${LOOPBACK}:${PORT}`, interface: LOOPBACK });
  session.send({ type: 'ready' });
  const act = () => {
    const [world, you] = [session.frames.view()?.world, session.view().round?.you];
    if (world?.game !== 'tanks') return;
    const inputs = inputsFor({ ...world, tanks: world.tanks.filter(({ seat }) => seat !== MEASURED_SEAT) }, you);
    for (const input of inputs)
      session.send(
        input.direction && isDiagonal(input.direction) ? { type: 'move', direction: input.direction[0] } : input,
      );
  };
  const timer = setInterval(act, 140 + 20 * Math.random());
  const close = () => {
    clearInterval(timer);
    return session.close();
  };
  return { session, close };
}

async function measure(columns: number, rows: number, loss: number): Promise<string[]> {
  const open = (args: string) => gomokuInTerminal([...args.split(' '), '--interface', LOOPBACK], { columns, rows });
  const host = open(`arcade tanks --seed 1 --score 999 --seconds 3600 --port ${PORT}`);
  const relay = await lossyRelay(PORT, loss);
  const guest = open(`arcade tanks --name Measured --join ${LOOPBACK}:${relay.port}`);
  const fighters = [];
  try {
    await Promise.all([host, guest].map((each) => each.waitFor('Measured')));
    for (let number = 0; number < 6; number++) fighters.push(fighter(`Fighter${number}`));
    await host.waitFor((text) => !text.includes('free seat'));
    for (const each of [host, guest]) each.type(KEYS.enter);
    await host.waitFor(/shots [1-9]/);

    const world = () => fighters[0].session.frames.view().world;
    const measured = () => world().tanks.find(({ seat }) => seat === MEASURED_SEAT);
    const screens = [watch(host), watch(guest)];
    const delays: number[][] = [[], []];
    const [start, firstTick] = [performance.now(), world().tick];
    let largest = 0;
    for (let count = 0; performance.now() - start < SECONDS * 1000; count++) {
      await sleep(30 + 50 * Math.random());
      largest = Math.max(largest, packWorld(world()).length);
      if (count % 5 === 0) host.type('wdsa '[(count / 5) % 5]);
      const [key, arrow] = AIMS[count % AIMS.length];
      const { health, falls } = measured();
      // Larger windows draw pixels, in which there is no arrow to look for.
      const shown = health > 0 && columns === 80 ? screens.map((screen) => screen.shows(arrow)) : [];
      const pressed = performance.now();
      guest.type(key);
      const times = await Promise.all(shown);
      if (measured().falls === falls) for (const [side, at] of times.entries()) delays[side].push(at - pressed);
    }
    const seconds = (performance.now() - start) / 1000;
    const [onHost, onGuest] = screens.map((screen) => screen.figures(seconds));
    const spread = (times: number[]) =>
      times.length ? [0.5, 0.99].map((share) => percentile(times, share).toFixed(1)).join(' / ') : '-';
    return [
      `${columns}x${rows}, ${loss * 100}% loss`,
      ((world().tick - firstTick) / seconds).toFixed(1),
      ...[onHost, onGuest].map(({ perSecond, gap }) => `${perSecond.toFixed(0)} (${gap.toFixed(0)})`),
      ...delays.map(spread),
      String(delays[0].length),
      onHost.kilobytes.toFixed(0),
      String(largest),
    ];
  } finally {
    await Promise.all([host, guest, ...fighters].map((each) => each.close()));
    relay.close();
  }
}

const table = [
  [
    '',
    'ticks/s',
    'host fps (p99 gap)',
    'guest fps (p99 gap)',
    'key to host p50/p99',
    'to own screen',
    'keys',
    'host kB/s',
    'world bytes',
  ],
  await measure(80, 24, 0),
  await measure(80, 24, 0.3),
  await measure(200, 60, 0),
];
console.log(alignColumns(table).join('\n'));
