import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { launch, playInTurns, stoneAt } from '../support/screens.ts';
import { KEYS } from '../support/terminal.ts';

const LOOPBACK = '--interface 127.0.0.1';

async function bothReady() {
  const room = randomUUID().slice(0, 8);
  const host = await launch(`host --room ${room} --name Otter ${LOOPBACK}`, 'Waiting for someone');
  const guest = await launch(`join ${room} --name Heron ${LOOPBACK}`, 'Press enter');
  for (const player of [host, guest]) player.type(KEYS.enter);
  return { room, host, guest };
}

test('a private room, from the knock to the host leaving', async () => {
  const room = randomUUID().slice(0, 8);
  const host = await launch(`host --room ${room} --name Otter --private ${LOOPBACK}`, 'Waiting for someone');
  expect(host.text()).toMatch(/gomoku join 127\.0\.0\.1[\s\S]*firewall/);
  const guest = await launch(`join ${room} --name 苍鹭 ${LOOPBACK}`, 'Waiting for the host to let you in');
  await host.waitFor('苍鹭 (127.0.0.1) knocks');
  expect(host.output).toContain('\x07');
  host.type('y\r');
  await guest.waitFor('Press enter when you are ready');
  guest.type(KEYS.enter);
  await host.waitFor(/苍鹭 +ready/);
  // A message that is half typed when the game starts stays a message.
  guest.type(KEYS.tab, 'h8 ');
  await guest.waitFor('say> h8');
  host.type(KEYS.enter);
  await guest.waitFor('Otter to move');
  guest.type('is mine\r');
  await host.waitFor('苍鹭: h8 is mine');

  await playInTurns(host, guest, 'h8 h9 i8 i9');
  guest.type('u\r');
  await host.waitFor('苍鹭 asks to take a move back');
  host.type('y\r');
  await guest.waitFor(() => stoneAt(guest, 'i9') === null);
  await host.waitFor('苍鹭 to move');

  const watcher = await launch(`watch ${room} --name Wren ${LOOPBACK}`, 'Waiting for the host');
  await host.waitFor('Wren (127.0.0.1) knocks');
  host.type('y\r');
  await watcher.waitFor(/1\. h8 +h9 +3\. i8/);
  watcher.type(KEYS.left);
  guest.type('a1\r');
  await watcher.waitFor('Move 2 of 4');
  expect([stoneAt(watcher, 'h9'), stoneAt(watcher, 'i8')]).toEqual(['white', null]);
  host.type('w\r');
  await host.waitFor(/Wren +watching · 127\.0\.0\.1 · link \d+ ms[\s\S]*Wren is watching/);
  host.type('q', '/resign\r');
  await guest.waitFor('You win!');
  guest.type('r\r');
  await host.waitFor(/You lose[\s\S]*苍鹭 wants to play again/);
  host.type('r\r');
  await guest.waitFor(/苍鹭 \(you\) +1 win[\s\S]*Your move/);

  guest.type('/draw\r');
  await host.waitFor('offers a draw');
  host.type('y\r');
  await host.waitFor('Draw by agreement');
  host.type(KEYS.escape);
  await host.waitFor('Close the room for everyone?');
  host.type('y\r');
  await guest.waitFor(/Rooms on this network[\s\S]*The host closed the room/);
  expect((await host.exited).exitCode).toBe(0);
});

test('a challenge starts from the flags, and from the last choices where there is no flag', async () => {
  const { home } = await launch('--version', /\d/);
  writeFileSync(join(home, 'settings.json'), JSON.stringify({ last: { rule: 'caro', size: 19 } }));
  const name = randomUUID().slice(0, 8);
  await launch(`lobby --name ${name} ${LOOPBACK}`, 'LAN lobby');
  const challenger = await launch(`lobby --rule freestyle --clock 7+1 ${LOOPBACK}`, name, { home });
  challenger.type(`/challenge ${name}\r`);
  await challenger.waitFor(/Rule.*freestyle[\s\S]*19x19[\s\S]*7\+1/);
});

test('the room list leads back to a seat that is kept for you', async () => {
  const { room, host, guest } = await bothReady();
  await playInTurns(host, guest, 'h8');
  guest.type(KEYS.ctrlC);
  await guest.exited;
  const back = await launch(`join --name Heron ${LOOPBACK}`, room, { home: guest.home });
  back.click(back.find(room));
  await back.waitFor(/Heron \(you\)[\s\S]*Your move/);
});

test('long rules leave room for chat in the waiting room', async () => {
  const room = randomUUID().slice(0, 8);
  const terms = '--rule renju --opening taraguchi --clock 10+5';
  const host = await launch(`host --room ${room} ${terms} ${LOOPBACK}`, 'Waiting for someone');
  const guest = await launch(`join ${room} --name Heron ${LOOPBACK}`, 'Press enter');
  guest.type('one\rtwo\rthree\rfour\r');
  await host.waitFor(/Five in a row[\s\S]*Heron: one[\s\S]*Heron: four/);
});

test('a sentence is chat whatever its first letter, and a covered game still tells its news', async () => {
  const { host, guest } = await bothReady();
  await playInTurns(host, guest, 'h8 i9');
  host.type('w\r');
  await host.waitFor('What has happened');
  guest.type('/draw\r');
  await host.waitFor('In your game: Heron asks for a draw');
  host.type(KEYS.escape);
  await host.waitFor('Heron offers a draw');
  host.type('you sure?\r');
  await guest.waitFor('Otter: you sure?');
  host.type('hh8\r');
  await host.waitFor(/is not a point/);
  expect(host.text()).toContain('Heron offers a draw');
  host.click(host.find('y accept'));
  await guest.waitFor('Draw by agreement');
  guest.type('really good\r', 'well played\r', 'very nice\r');
  await host.waitFor(/Heron: really good[\s\S]*Heron: well played[\s\S]*Heron: very nice/);
  expect(host.text()).not.toContain('wants to play again');
});

test('an answer goes to the question that it was typed for, or to none', async () => {
  const room = randomUUID().slice(0, 8);
  const host = await launch(`host --room ${room} --name Otter --private ${LOOPBACK}`, 'Waiting for someone');
  const guest = await launch(`join ${room} --name Heron ${LOOPBACK}`, 'let you in');
  await host.waitFor('knocks');
  host.type('yes\r');
  await guest.waitFor('Press enter');
  for (const player of [host, guest]) player.type(KEYS.enter);
  await playInTurns(host, guest, 'h8 i9');
  await launch(`watch ${room} --name Wren ${LOOPBACK}`, 'let you in');
  await host.waitFor('Wren (127.0.0.1) knocks');
  host.type('y');
  await host.waitFor('> y');
  guest.type('/draw\r');
  await host.waitFor('Heron offers a draw');
  expect(host.text()).not.toContain('knocks');
  host.type(KEYS.enter);
  await host.waitFor('y does nothing now');
  host.type('n\r');
  await host.waitFor(/Your move[\s\S]*Wren \(127.0.0.1\) knocks/);
});
