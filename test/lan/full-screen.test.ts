import { afterAll, expect, test } from 'vitest';
import { Lan, removeNamespaces } from '../support/namespaces.ts';
import { cellOfPoint, launch, playInTurns, stoneAt } from '../support/screens.ts';
import { KEYS, type TestTerminal } from '../support/terminal.ts';

afterAll(removeNamespaces);

const menus = (lan: Lan) =>
  Promise.all(
    lan.hosts.map(({ prefix }, index) => launch(`--name ${['Otter', 'Heron'][index]}`, 'Host a game', { prefix })),
  );

const boardOf = (terminal: TestTerminal) =>
  terminal
    .lines()
    .slice(2, 18)
    .map((line) => line.slice(0, 34));

test('a whole game from the menus at 30% loss, through an outage', async () => {
  const lan = new Lan(2);
  lan.loss(0.3);
  const [host, guest] = await menus(lan);
  host.type('h', KEYS.enter);
  await host.waitFor(/gomoku join 10\.77\.0\.1[\s\S]*firewall/);
  guest.type('j');
  await guest.waitFor(/Otter +Otter +freestyle · 15x15 +waiting 1\/2/);
  guest.type(KEYS.enter);
  for (const player of [guest, host]) await player.waitFor('Press enter when you are ready');
  for (const player of [guest, host]) player.type(KEYS.enter);
  await host.waitFor('Your move');
  await guest.waitFor('Otter to move');
  await playInTurns(host, guest, 'h8 h9 i8');

  lan.hosts[1].cut();
  guest.click(cellOfPoint(guest, 'i9'));
  await host.waitFor('Heron is away (');
  await guest.waitFor('Otter is away (');
  lan.heal();
  lan.loss(0.3);
  await host.waitFor(() => stoneAt(host, 'i9') === 'white');

  await playInTurns(host, guest, 'j8 j9 k8 k9 l8');
  await host.waitFor('You win!');
  await guest.waitFor(/You lose[\s\S]*Otter wins with five in a row/);
  expect(boardOf(guest)).toEqual(boardOf(host));
  expect(boardOf(guest).join('\n')).toContain('◆ ◆ ◆ ◆ ◆');

  host.type(KEYS.ctrlC);
  await guest.waitFor(/Rooms on this network[\s\S]*The host (closed the room|no longer answers)/);
});

test('two people who both chose Host still meet', async () => {
  const [first, second] = await menus(new Lan(2));
  for (const player of [first, second]) player.type('h', KEYS.enter);
  await second.waitFor(/1 +Otter/);
  second.type('1 sec\r');
  await second.waitFor('Heron: 1 sec');
  second.type('1\r');
  await first.waitFor(/Heron +not ready\n.* 10\.77\.0\.2/);
  await second.waitFor(/Otter +not ready\n.* host/);
});

test('in the lobby people chat, whisper and challenge', async () => {
  const [otter, heron] = await menus(new Lan(2));
  for (const player of [otter, heron]) player.type('l');
  await otter.waitFor(/Heron +idle/);
  await heron.waitFor(/Otter +idle/);
  heron.type('anyone?\r');
  await otter.waitFor('Heron: anyone?');
  otter.type(KEYS.enter, KEYS.down, KEYS.enter, 'psst\r');
  await heron.waitFor('(from Otter) psst');

  otter.type('/challenge heron\r', KEYS.enter);
  await heron.waitFor(/Otter +.*waiting 1\/2[\s\S]*Otter challenges you/);
  heron.type('x\r');
  await otter.waitFor('Heron declined your challenge');
  await heron.waitFor('No rooms are open');

  otter.type(KEYS.enter, KEYS.enter, KEYS.right, KEYS.enter);
  await heron.waitFor('Otter challenges you: standard');
  heron.type('y\r');
  for (const player of [otter, heron]) await player.waitFor('Press enter when you are ready');
  heron.type(KEYS.escape);
  await heron.waitFor(/Otter +playing/);
});
