import { fileURLToPath } from 'node:url';
import { afterAll, test } from 'vitest';
import { LineProcess, stopLineProcesses, temporaryHome } from '../support/line-process.ts';
import { gomokuInTerminal, KEYS } from '../support/terminal.ts';
import { keyOf, steer } from './steering.ts';

const CAVE = fileURLToPath(new URL('fixtures/cave.txt', import.meta.url));
const LOOPBACK = ['--interface', '127.0.0.1'];

// The games run in real time, so these tests run side by side.
const terminals = [];
afterAll(() => Promise.all([stopLineProcesses(), ...terminals.map((terminal) => terminal.close())]));

function open(args: string[], options = {}) {
  terminals.push(gomokuInTerminal([...args, ...LOOPBACK], options));
  return terminals.at(-1);
}

/** Two screens in one room, and a spectator in line mode through whom the test sees the world. */
async function twoScreens(args: string[], guestOptions) {
  const room = `Room ${Math.random().toString(36).slice(2, 8)}`;
  const host = open(['arcade', ...args, '--room', room, '--name', 'Otter']);
  await host.waitFor('Waiting for someone');
  const guest = open(['join', room, '--name', 'Heron'], guestOptions);
  const eyes = new LineProcess(['watch', room, '--name', 'Wren', ...LOOPBACK]);
  await Promise.all([host, guest].map((each) => each.waitFor(/Heron[\s\S]*Wren/)));
  for (const each of [host, guest]) each.type(KEYS.enter);
  return { host, guest, eyes };
}

test.concurrent('a maze race to its end, and a rematch', async ({ expect }) => {
  const { host, guest, eyes } = await twoScreens(['maze', '--seed', '4'], { env: { NO_COLOR: '1' } });
  await guest.waitFor(/You .* 0% +Otter .* 0%/);
  await steer(eyes, 1, (input) => guest.type(keyOf(input)));
  await guest.waitFor('You win! Out in');
  await host.waitFor(/You .* 0% +Heron ■{10} 100%[\s\S]*Heron wins/);
  expect(guest.find('@')).toEqual({ x: 77, y: 3 });
  guest.type('wasd', KEYS.enter);
  await host.waitFor('Heron wants a rematch');
  host.type(KEYS.enter);
  await guest.waitFor('Your maze is on the left');
});

test.concurrent('tanks to the score limit, with chat, in Chinese on a large screen', async ({ expect }) => {
  const large = { columns: 120, rows: 40, env: { LANG: 'zh_CN.UTF-8' } };
  const { host, guest, eyes } = await twoScreens(['tanks', '--seed', '1', '--score', '1'], large);
  await host.waitFor(/Red 0 \(You\) +Blue 0 +to 1 .* tanks 1v1 +shots 0/);
  host.type(KEYS.tab, 'wasd is text here', KEYS.enter);
  await guest.waitFor('Otter: wasd is text here');
  await steer(eyes, 0, (input) => host.type(keyOf(input)));
  await host.waitFor(/You win! Red 1 : 0 Blue[\s\S]*▸ Otter +Red +1 +0/);
  await guest.waitFor(/红队获胜。[\s\S]*▸ Heron +蓝队 +0 +1/);
  expect(eyes.heard('end')).toMatchObject([{ winners: ['Otter'] }]);
});

test.concurrent('an arena run alone: paused, left, continued from the menu, lost and replayed', async ({ expect }) => {
  const options = { home: temporaryHome(), env: { NO_COLOR: '1' } };
  const first = open(['arcade', 'arena', '--solo', '--map', CAVE, '--seed', '1'], options);
  await first.waitFor('wave 1');
  const { x, y } = first.find('@');
  first.click({ x: x + 6, y });
  await first.waitFor('@→');
  const heldKey = setInterval(() => first.type(' '), 200);
  await first.waitFor(/score [1-9]/).finally(() => clearInterval(heldKey));
  first.type('p');
  await first.waitFor('Paused');
  const field = first.lines().slice(0, first.find('Paused').y);
  first.type(KEYS.escape);
  await first.waitFor('The run is kept');
  first.type('y');
  expect((await first.exited).exitCode).toBe(0);
  expect(first.text()).toContain('The run is saved');

  const second = open(['arcade'], options);
  await second.waitFor('Continue the run');
  second.type('c');
  await second.waitFor(field.find((line) => line.includes('score')));
  await second.waitFor(/The run is over\. Score [1-9][\s\S]*The best run on this machine/, 90_000);
  const [, score] = /Score (\d+)/.exec(second.text());
  second.type('r');
  await second.waitFor('Arena replay');
  second.type(KEYS.end);
  await second.waitFor(new RegExp(`score ${score}[\\s\\S]*the end`));
});

test.concurrent('line mode keeps time with /wait, and its run replays', async ({ expect }) => {
  const home = temporaryHome();
  const player = new LineProcess(['arcade', 'arena', '--solo', '--map', CAVE], { home });
  await player.type('/wait go', 'right', '/wait 1', '/look', 'jump', '/resign', '/say hi').finish();
  expect(player.heard('world')).toMatchObject([{ you: 0, world: { players: [{ x: 7, y: 2 }] } }]);
  expect(player.heard('error').map(({ code }) => code)).toEqual(['bad-order', 'unknown-command', 'offline']);
  expect(player.events.at(-1).event).toBe('saved');
  const replay = new LineProcess(['arcade', 'arena', '--replay'], { home });
  expect(await replay.exited).toBe(0);
  expect(replay.events).toMatchObject([{ event: 'wave' }, { event: 'end', reason: null, wave: 1 }]);
});

test.concurrent.for([
  [['arcade'], 'Name a game'],
  [['arcade', 'maze', '--solo'], '--solo goes with gomoku arcade arena'],
  [['arcade', 'arena', '--map', 'nowhere.txt'], 'nowhere.txt'],
  [['arcade', 'arena', '--continue'], 'no unfinished arena run'],
])('%j is refused with a reason', async ([args, message], { expect }) => {
  const run = new LineProcess([...args, ...LOOPBACK]);
  expect(await run.exited).toBe(1);
  expect(run.events).toMatchObject([{ event: 'error', message: expect.stringContaining(message) }]);
});
