import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { cellOfPoint, launch, stoneAt } from '../support/screens.ts';
import { KEYS } from '../support/terminal.ts';

const LARGE = { columns: 120, rows: 40 };
const LOOPBACK = '--interface 127.0.0.1';

test('the mouse and the caret follow a page to the middle of the window', async () => {
  const game = await launch('play --two-player --name Otter', /Otter\s[\s\S]*Black[\s\S]*Moves ─/, {
    columns: 200,
    rows: 60,
  });
  expect(game.find('Two players').y).toBe(4);
  game.click(cellOfPoint(game, 'c12'));
  game.type('d4');
  await game.waitFor(/1\. c12[\s\S]*> d4/);
  const prompt = game.find('> d4');
  await expect.poll(() => game.screen.buffer.active).toMatchObject({ cursorX: prompt.x + 4, cursorY: prompt.y });
});

test('the library shows how the chosen game ended', async () => {
  const game = await launch('play --two-player', 'to move');
  game.type('c3\rd4\r/resign\r');
  await game.waitFor('play again');
  const library = await launch('games', '╭─', { ...LARGE, home: game.home });
  await library.waitFor(/ 4 ├─┼─┼\(●\)/);
  expect(library.text()).toMatch(/ 3 ├─┼─●─┼/);
});

test('the room list explains the chosen room, whose board waits where the game will be', async () => {
  const room = randomUUID().slice(0, 8);
  const host = await launch(`host --room ${room} --rule renju --clock 7+2 ${LOOPBACK}`, 'Waiting for someone');
  const waiting = cellOfPoint(host, 'h8');
  const guest = await launch(`join ${LOOPBACK}`, room, LARGE);
  // Other tests have rooms on loopback too.
  await guest.waitFor((text) => {
    if (!text.includes(`▸ ${room}`)) guest.type(KEYS.down);
    return text.includes(`${room} · 127.0.0.1:`);
  });
  expect(guest.text()).toMatch(/two open threes[\s\S]*7 min, and gains 2 s/);

  const player = await launch(`join ${room} ${LOOPBACK}`, 'Press enter');
  await host.waitFor('Press enter');
  for (const each of [host, player]) each.type(KEYS.enter);
  await host.waitFor('Your move');
  host.click(waiting);
  await player.waitFor(/1\. h8/);
  expect(stoneAt(player, 'h8')).toBe('black');
});
