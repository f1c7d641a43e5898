import { describe, expect, test } from 'vitest';
import { FLOOD_RATE } from '../../src/room/limits.ts';
import { point } from '../support/points.ts';
import { twoAtPlay } from '../support/room.ts';

const move = (name: string, turn: number) => ({
  type: 'act',
  action: { type: 'move', point: point(name) },
  turn,
  madeAt: 0,
});
const entriesOf = (person) => JSON.parse(person.journal).game.entries;

describe('a modified guest', () => {
  const submit = (person, command, number = 9) =>
    person.session.room.sendToHost({
      type: 'submit',
      round: person.view.game.id,
      submission: { number, command, seat: 0 },
    });

  test('is heard when it sends a fair move by hand', () => {
    const { host, guest, play, settle } = twoAtPlay();
    play('h8');
    submit(guest, move('h9', 1));
    settle();
    expect(host.moves).toBe('h8 h9');
  });

  test.each([
    ['move out of turn', move('a1', 2)],
    ['claim against a host who is there', { type: 'claim' }],
    ['call a flag that has not fallen', { type: 'flag' }],
    ['accept a draw that nobody offered', { type: 'accept', kind: 'draw', turn: 2 }],
    ['declare a win', { type: 'win' }],
  ])('cannot %s', (_, command) => {
    const { host, guest, play, settle } = twoAtPlay({ setup: { clock: { baseMs: 60_000, incrementMs: 0 } } });
    play('h8 h9');
    submit(guest, command);
    settle();
    expect([host.moves, host.view.game.result]).toEqual(['h8 h9', null]);
  });

  test("cannot pass off entries as the host's own", () => {
    const { host, guest, play, settle } = twoAtPlay();
    play('h8 h9');
    const forged = { ...entriesOf(guest)[0], number: 2, at: 9999, command: { type: 'resign' } };
    guest.session.room.sendToHost({
      type: 'entries',
      round: guest.view.game.id,
      from: 2,
      entries: [forged],
      at: 0,
      more: false,
    });
    settle();
    expect(host.view.game.result).toBeNull();
  });

  test('cannot escape a game by saying that it missed the start', () => {
    const { host, guest, play, settle } = twoAtPlay();
    play('h8 h9');
    guest.session.room.post({ type: 'leave', round: null });
    guest.process.kill();
    settle();
    expect(host.view.game).toMatchObject({ result: null, away: { name: 'Heron' } });
  });

  test('cannot play as a spectator, and is put out for flooding', () => {
    const { lan, host, play, settle, newcomer } = twoAtPlay();
    play('h8');
    const wren = newcomer('Wren').watch();
    settle();
    for (let number = 1; number < 2 * FLOOD_RATE.burst; number++) submit(wren, move('a1', 1), number);
    lan.run(3000);
    expect([host.moves, wren.view.room.closure]).toEqual(['h8', { reason: 'flooding' }]);
  });

  test('is sent the whole game only once as a spectator, however often it asks', () => {
    const { host, newcomer, settle, play } = twoAtPlay();
    play('h8');
    const wren = newcomer('Wren').watch();
    settle();
    const answers = [];
    wren.session.room.listen({ game: (body) => answers.push(body) });
    wren.session.room.sendToHost({ type: 'follow', round: host.view.game.id, have: 0 });
    play('h9');
    settle();
    expect([answers.map(({ from }) => from), wren.story]).toEqual([[1], 'h8 h9']);
  });

  test("cannot take an absent player's seat under their name", () => {
    const { lan, guest, newcomer } = twoAtPlay();
    guest.process.kill();
    lan.run(30_000);
    const impostor = newcomer('Heron').join();
    lan.run(1000);
    expect(impostor.view.room.closure).toEqual({ reason: 'full' });
  });
});

describe('a player whose host is modified', () => {
  function sendEntries(makeEntries) {
    const { host, guest, play, settle } = twoAtPlay();
    play('h8 h9');
    const entries = makeEntries(entriesOf(host)).map((entry) => ({ number: 2, at: 9999, ...entry }));
    host.session.room.broadcast({ type: 'entries', round: host.view.game.id, from: 2, entries, at: 9999, more: false });
    settle();
    return guest;
  }

  test('takes a fair move that is sent by hand', () => {
    const guest = sendEntries(() => [{ seat: 0, command: move('i8', 2) }]);
    expect([guest.moves, guest.view.room.closure]).toEqual(['h8 h9 i8', null]);
  });

  test.each([
    ['a stone on a taken point', () => [{ seat: 0, command: move('h9', 2) }], 'h8 h9'],
    [
      'two moves in a row',
      () => [
        { seat: 0, command: move('i8', 2) },
        { seat: 0, number: 3, command: move('j8', 3) },
      ],
      'h8 h9 i8',
    ],
    [
      'a move in their name',
      () => [
        { seat: 0, command: move('i8', 2) },
        { seat: 1, command: move('a1', 3) },
      ],
      'h8 h9 i8',
    ],
    [
      'a resignation under a copied seal',
      ([, own]) => [{ seat: 1, command: { type: 'resign' }, seal: own.seal }],
      'h8 h9',
    ],
    ['a claim that they were away', () => [{ seat: 0, command: { type: 'claim' } }], 'h8 h9'],
  ])('refuses %s', (_, makeEntries, kept) => {
    const guest = sendEntries(makeEntries);
    expect([guest.moves, guest.view.game.result, guest.view.room.closure]).toEqual([
      kept,
      null,
      { reason: 'bad-host' },
    ]);
  });
});

test('neither chat nor names can be read off the wire, and recorded traffic cannot be played again', () => {
  const { lan, host, guest, play, settle } = twoAtPlay();
  const recorded = [];
  lan.tap = (sent) => recorded.push(sent);
  guest.type('/say meet at noon');
  play('h8 h9');
  lan.tap = undefined;
  expect(recorded.length).toBeGreaterThan(4);
  for (const { datagram, from, to } of recorded) {
    expect(Buffer.from(datagram).toString('latin1')).not.toMatch(/noon|Heron/);
    lan.inject(datagram, from, to);
  }
  settle();
  expect([host.moves, host.heard('chat').length]).toEqual(['h8 h9', 1]);
});
