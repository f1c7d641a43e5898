import { expect, test } from 'vitest';
import { MAX_CHAT_LENGTH, REQUEST_RATE, RESULT_DELIVERY_MS } from '../../src/room/limits.ts';
import { errorsOf, twoAtPlay, twoInARoom, WINNING_GAME } from '../support/room.ts';

const names = (person) => person.view.room.members.map(({ name }) => name);
const chat = (person) => person.heard('chat').map(({ from, text }) => `${from}: ${text}`);

test('a game begins only when both are ready, and the host has Black', () => {
  const { host, guest, settle } = twoInARoom();
  guest.type('/ready');
  guest.type('/unready');
  settle();
  host.type('/ready');
  host.type('h8');
  settle();
  expect([host.view.game, errorsOf(host)]).toEqual([null, ['no-game']]);
  guest.type('/ready');
  settle();
  expect([host, guest].map((person) => person.heard('start')[0].you)).toEqual(['black', 'white']);
});

test('both see the five, and a rematch swaps the colours and keeps the score', () => {
  const { host, guest, settle, play } = twoAtPlay({}, { loss: 0.3 });
  play(WINNING_GAME);
  const end = { event: 'end', winner: 'black', reason: 'five', line: ['h8', 'i8', 'j8', 'k8', 'l8'] };
  expect([host.heard('end'), guest.heard('end')]).toEqual([[end], [end]]);
  host.type('/rematch');
  settle();
  expect([host.journal, guest.journal, guest.heard('start').length]).toEqual([null, null, 1]);
  guest.type('/rematch');
  settle();
  expect(guest.view.game.players).toMatchObject({
    black: { name: 'Heron', wins: 0 },
    white: { name: 'Otter', wins: 1 },
  });
});

test('when the guest leaves, the next one starts afresh', () => {
  const { host, guest, settle, newcomer } = twoAtPlay();
  const early = newcomer('Wren').join();
  guest.type('/resign');
  settle();
  expect(early.view.room.closure).toEqual({ reason: 'full' });
  void guest.session.close();
  settle();
  const next = newcomer('otter').join();
  next.type('/ready');
  host.type('/ready');
  settle();
  expect(next.view.game.players).toMatchObject({ black: { name: 'Otter', wins: 0 }, white: { name: 'otter 2' } });
});

test('a guest is told when the host leaves, or dies before a game', () => {
  const left = twoInARoom();
  void left.host.session.close();
  left.settle();
  expect(left.guest.view.room.closure).toEqual({ reason: 'host-left' });
  const died = twoInARoom();
  died.host.process.kill();
  died.lan.run(15_000);
  expect(died.guest.view.room.closure).toEqual({ reason: 'host-lost' });
});

test('a guest who dies before a game frees the seat', () => {
  const { lan, host, guest } = twoInARoom();
  guest.process.kill();
  lan.run(15_000);
  expect(names(host)).toEqual(['Otter']);
});

test('a guest who quits as the game begins does not leave the host waiting', () => {
  const { host, guest, settle } = twoInARoom();
  host.type('/ready');
  guest.type('/ready');
  void guest.session.close();
  settle();
  expect([host.view.room.phase, names(host), host.journal, guest.journal]).toEqual(['waiting', ['Otter'], null, null]);
});

test('a spectator gets the game so far, then each move, and can take a freed seat', () => {
  const { host, guest, settle, play, newcomer } = twoAtPlay();
  play('h8 h9');
  const wren = newcomer('Wren').watch();
  settle();
  play('i8');
  wren.type('a1');
  wren.type('/sit');
  settle();
  expect(wren.events.filter(({ event }) => ['start', 'sync', 'move'].includes(event))).toMatchObject([
    { event: 'start', you: null },
    { event: 'sync', moves: ['h8', 'h9'] },
    { event: 'move', ply: 3, color: 'black', point: 'i8' },
  ]);
  expect(errorsOf(wren)).toEqual(['not-a-player', 'no-free-seat']);
  guest.type('/resign');
  guest.type('/stand');
  settle();
  for (const line of ['/sit', '/ready']) wren.type(line);
  host.type('/ready');
  settle();
  expect([wren, guest].map((person) => person.heard('start').at(-1).you)).toEqual(['white', null]);
});

test('a private room admits only whom the host lets in, and shows them no earlier chat', () => {
  const { host, guest, settle, newcomer } = twoInARoom({ private: true });
  const wren = newcomer('Wren').watch();
  host.type('/say a secret');
  settle();
  expect([guest.view.room.status, host.view.room.knocks.map(({ name }) => name)]).toEqual([
    'knocking',
    ['Heron', 'Wren'],
  ]);
  host.type('/deny wren');
  host.type('/accept');
  settle();
  expect([names(host), wren.view.room.closure, chat(guest), chat(wren)]).toEqual([
    ['Otter', 'Heron'],
    { reason: 'denied' },
    [],
    [],
  ]);
});

test('an opponent can be removed only after the game, and must then knock to return', () => {
  const { host, guest, settle, play } = twoAtPlay();
  play('h8');
  guest.type('/remove Otter');
  host.type('/remove Heron');
  play('h9');
  expect([errorsOf(guest), errorsOf(host), host.view.game.result]).toEqual([['not-host'], ['still-playing'], null]);
  host.type('/resign');
  settle();
  host.type('/remove Heron');
  settle();
  expect(guest.view.room.closure).toEqual({ reason: 'removed' });
  for (const person of [host, guest]) {
    expect([person.records.get('game-0').result, person.journal]).toEqual([
      { winner: 'white', reason: 'resign' },
      null,
    ]);
  }
  guest.join();
  settle();
  expect(guest.view.room.status).toBe('knocking');
});

test('removal cannot keep a win from an opponent who has yet to hear of it', () => {
  const { lan, host, guest, play } = twoAtPlay();
  play('h8');
  guest.machine.cut();
  host.type('/resign');
  host.type('/remove Heron');
  lan.run(5000);
  lan.heal();
  lan.run(2000);
  expect(guest.records.get('game-0').result).toEqual({ winner: 'white', reason: 'resign' });
});

test('a player who never confirms the result can be removed all the same', () => {
  const { lan, host, guest } = twoAtPlay();
  guest.session.room.sendToHost = () => {};
  host.type('/resign');
  lan.run(RESULT_DELIVERY_MS);
  host.type('/remove Heron');
  lan.run(500);
  expect(guest.view.room.closure).toEqual({ reason: 'removed' });
});

test('chat is cleaned, limited, and can be muted', () => {
  const { host, guest, settle } = twoInARoom({}, { loss: 0.3 });
  guest.type('/say \x1b[2J你好\u202e there');
  guest.type(`/say ${'x'.repeat(MAX_CHAT_LENGTH + 1)}`);
  settle();
  host.type('/mute heron');
  for (let line = 0; line < REQUEST_RATE.burst + 5; line++) guest.type('/say spam');
  settle();
  settle();
  expect(chat(host)).toEqual(['Heron: [2J你好 there']);
  expect(new Set(errorsOf(guest))).toEqual(new Set(['chat-too-long', 'too-fast']));
});

test('a spectator who was dropped in an outage comes back and misses no chat', () => {
  const { lan, host, settle, newcomer } = twoAtPlay();
  const wren = newcomer('Wren').watch();
  settle();
  wren.machine.cut();
  wren.type('/say anyone?');
  lan.run(30_000);
  host.type('/say still here');
  expect(names(host)).toEqual(['Otter', 'Heron']);
  lan.heal();
  lan.run(2000);
  expect([chat(wren), chat(host)]).toEqual(Array(2).fill(['Otter: still here', 'Wren: anyone?']));
});

test('an offer that crosses a move resolves alike for both', () => {
  const { host, guest, settle, play } = twoAtPlay({}, { delayMs: 20 });
  play('h8 h9');
  guest.type('/undo');
  host.type('i8');
  settle();
  for (const person of [host, guest]) expect([person.moves, person.view.game.offer]).toEqual(['h8 h9 i8', null]);
  guest.type('/undo');
  settle();
  host.type('/accept');
  settle();
  for (const person of [host, guest]) expect(person.heard('sync')).toEqual([{ event: 'sync', moves: ['h8'] }]);
});

test('someone who is muted stays muted after coming in again', () => {
  const { host, settle, newcomer } = twoInARoom();
  const wren = newcomer('Wren').watch();
  settle();
  host.type('/mute wren');
  void wren.session.close();
  settle();
  wren.watch().type('/say me again');
  settle();
  expect([wren.heard('chat').length, host.heard('chat')]).toEqual([1, []]);
});
