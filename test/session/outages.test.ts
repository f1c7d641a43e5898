import { afterEach, describe, expect, test, vi } from 'vitest';
import { errorsOf, twoAtPlay, twoInARoom } from '../support/room.ts';

const MINUTE = 60_000;
const resultOf = (person) => person.records.get('game-0').result;

afterEach(() => vi.restoreAllMocks());

test('a game survives ten minutes apart and new addresses on both sides', () => {
  const { lan, host, guest, play } = twoAtPlay();
  play('h8');
  guest.machine.cut();
  expect(lan.runUntil(() => Boolean(host.view.game.away && guest.view.game.away))).toBeLessThanOrEqual(3000);
  guest.type('h9');
  lan.run(10 * MINUTE);
  host.machine.readdress();
  guest.machine.readdress();
  lan.heal();
  expect(lan.runUntil(() => host.story === 'h8 h9' && guest.story === 'h8 h9')).toBeLessThanOrEqual(1000);
  expect([host.view.game.away, guest.view.game.away]).toEqual([null, null]);
  expect(guest.heard('away')).toEqual([{ event: 'away', name: 'Otter' }]);
});

test.each(['host', 'guest'])('with discovery blocked and both moved, the %s resumes by address', (who) => {
  const room = twoAtPlay();
  const { lan, host, guest, play } = room;
  const other = who === 'host' ? guest : host;
  play('h8');
  lan.conditions = { blockBroadcast: true, blockMulticast: true };
  room[who].process.kill();
  host.machine.readdress();
  guest.machine.readdress();
  lan.run(5000);
  room[who].resume([{ host: other.machine.address, port: 41900 }]);
  play('h9 i8');
  expect(other.moves).toBe('h8 h9 i8');
});

function startedWithoutGuest() {
  const { lan, host, guest, settle } = twoInARoom();
  guest.type('/ready');
  settle();
  guest.process.kill();
  host.type('/ready');
  host.type('h8');
  return { lan, guest };
}

test('a guest killed before hearing of the start still gets its seat', () => {
  const { lan, guest } = startedWithoutGuest();
  guest.resume();
  lan.runUntil(() => guest.story === 'h8');
  expect(guest.view.game.yourTurn).toBe(true);
});

test('a guest who crashes just before opening a game whose start it missed still gets its seat', () => {
  const { lan, guest } = startedWithoutGuest();
  guest.resume().session.room.listen({ changed: () => guest.view.room.phase === 'playing' && guest.process.kill() });
  lan.runUntil(() => !guest.process.alive);
  guest.resume();
  lan.runUntil(() => guest.story === 'h8');
  expect(guest.view.game.yourTurn).toBe(true);
});

test('a guest killed as its ready arrives waits for a host that is down too', () => {
  const { lan, host, guest, settle } = twoInARoom();
  host.type('/ready');
  guest.type('/ready');
  guest.process.kill();
  settle();
  host.type('h8');
  host.process.kill();
  guest.resume();
  lan.run(MINUTE);
  host.resume();
  lan.runUntil(() => guest.story === 'h8');
  expect(guest.view.game.yourTurn).toBe(true);
});

test('a host whose disk was full says so once, and gets its moves back from the guest', () => {
  const { lan, host, guest, play } = twoAtPlay();
  play('h8');
  host.diskFull = true;
  play('h9 i8 i9');
  expect(errorsOf(host)).toEqual(['save-failed']);
  host.process.kill();
  host.diskFull = false;
  expect(host.resume().moves).toBe('h8');
  lan.runUntil(() => host.moves === 'h8 h9 i8 i9');
  play('j8');
  expect(guest.moves).toBe('h8 h9 i8 i9 j8');
});

test('a game that ended on a full disk is recorded when it is resumed', () => {
  const { guest, play, settle } = twoAtPlay();
  play('h8 h9');
  guest.recordsFull = true;
  guest.type('/resign');
  settle();
  guest.process.kill();
  guest.recordsFull = false;
  expect(resultOf(guest)).toBeNull();
  expect(resultOf(guest.resume())).toEqual({ winner: 'black', reason: 'resign' });
});

describe('claims', () => {
  test.each(['host', 'guest'])('the %s may claim after a minute, and the sleeper accepts it', (who) => {
    const room = twoAtPlay();
    const [waiter, sleeper] = who === 'host' ? [room.host, room.guest] : [room.guest, room.host];
    room.play('h8');
    waiter.type('/claim');
    sleeper.process.sleep();
    room.lan.run(55_000);
    waiter.type('/claim');
    room.lan.run(6000);
    expect([errorsOf(waiter), waiter.heard('claimable').length]).toEqual([['nobody-away', 'claim-too-soon'], 1]);
    waiter.type('/claim');
    const result = { winner: waiter.view.game.you, reason: 'absent' };
    expect([resultOf(waiter), waiter.heard('end').length]).toEqual([result, 1]);
    sleeper.process.wake();
    room.lan.run(3000);
    expect([resultOf(sleeper), waiter.heard('end').length, waiter.journal, sleeper.journal]).toEqual([
      result,
      1,
      null,
      null,
    ]);
  });

  test.each(['host', 'guest'])('a %s who slept and was then cut off counts the two together', (who) => {
    const room = twoAtPlay();
    const [sleeper, waiter] = who === 'host' ? [room.host, room.guest] : [room.guest, room.host];
    room.play('h8');
    sleeper.process.sleep();
    sleeper.machine.cut();
    room.lan.run(30_000);
    sleeper.process.wake();
    room.lan.run(40_000);
    waiter.type('/claim');
    room.lan.heal();
    room.lan.run(3000);
    expect([resultOf(sleeper), resultOf(waiter)]).toEqual(
      Array(2).fill({ winner: waiter.view.game.you, reason: 'absent' }),
    );
  });

  test('two claims abandon the game, even after both have quit', () => {
    const { lan, host, guest, play } = twoAtPlay();
    play('h8');
    guest.machine.cut();
    lan.run(2 * MINUTE);
    for (const person of [host, guest]) {
      person.type('/claim');
      void person.session.close();
    }
    lan.run(5000);
    lan.heal();
    host.resume();
    guest.resume();
    lan.run(3000);
    expect([resultOf(host), resultOf(guest)]).toEqual(Array(2).fill({ winner: null, reason: 'abandoned' }));
  });

  test('a guest learns of the claim although the host is playing someone else', () => {
    const { lan, host, guest, play, settle, newcomer } = twoAtPlay();
    play('h8');
    guest.process.kill();
    lan.run(2 * MINUTE);
    host.type('/claim');
    newcomer('Wren').join().type('/ready');
    host.type('/ready');
    settle();
    host.type('a1');
    guest.resume();
    lan.run(3000);
    expect([resultOf(guest), guest.story, guest.view.game.you]).toEqual([
      { winner: 'black', reason: 'absent' },
      'a1',
      null,
    ]);
  });
});

describe('clocks', () => {
  const setup = { clock: { baseMs: MINUTE, incrementMs: 0 } };
  const secondsLeft = (person) => Object.values(person.session.times().clocks).map((ms) => Math.round(ms / 1000));

  test('refund the time that moves spend on the wire', () => {
    const { host, play } = twoAtPlay({ setup }, { delayMs: 75 });
    play('h8 a1 i8 a3 j9 a5 k9 a7 c3 a9');
    expect(MINUTE - host.session.times().clocks.white).toBeLessThan(20);
  });

  test("run out, whatever the system's time does", () => {
    const { lan, host, guest, play } = twoAtPlay({ setup });
    play('h8');
    vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 60 * MINUTE);
    lan.run(20_000);
    expect([secondsLeft(host), secondsLeft(guest)]).toEqual(Array(2).fill([60, 40]));
    lan.run(41_000);
    expect([resultOf(host), resultOf(guest)]).toEqual(Array(2).fill({ winner: 'black', reason: 'time' }));
  });

  test('do not make a move late that was on its way when its player restarted', () => {
    const { lan, host, guest, play } = twoAtPlay({ setup: { clock: { baseMs: 4000, incrementMs: 0 } } });
    play('h8');
    lan.run(3900);
    host.process.sleep();
    guest.type('h9');
    lan.run(2000);
    void guest.session.close();
    lan.run(1000);
    expect([guest.resume().moves, guest.view.game.result]).toEqual(['h8 h9', null]);
  });

  test('stand still in outages, and two minutes of those allow a claim', () => {
    const { lan, host, guest, play } = twoAtPlay({ setup });
    play('h8');
    for (const mayClaim of [false, false, true]) {
      guest.machine.cut();
      lan.run(45_000);
      expect(host.view.game.away.mayClaim).toBe(mayClaim);
      lan.heal();
      lan.runUntil(() => !host.view.game.away && !guest.view.game.away);
    }
    expect(secondsLeft(host)[1]).toBeGreaterThanOrEqual(58);
  });
});

test('a private room that is resumed keeps its spectators, and they miss no chat', () => {
  const { lan, host, guest, settle, newcomer } = twoInARoom({ private: true });
  const wren = newcomer('Wren').watch();
  settle();
  for (const line of ['/admit', '/admit', '/ready', '/say before']) host.type(line);
  guest.type('/ready');
  settle();
  host.process.kill();
  lan.run(5000);
  host.resume().type('/say after');
  lan.run(3000);
  expect([host.heard('knock'), host.heard('away').length, host.view.room.members.length]).toEqual([[], 1, 3]);
  for (const person of [guest, wren]) expect(person.heard('chat').map(({ text }) => text)).toEqual(['before', 'after']);
});

describe("a house player's seat that was walked away from", () => {
  function deserted() {
    const computer = { newGame() {}, drop() {}, choose: () => new Promise(() => {}) };
    const room = twoInARoom({ house: { level: 1, computer } });
    room.guest.type('/ready');
    room.settle();
    room.guest.process.kill();
    return room;
  }

  test('goes after a minute to someone who names no room', () => {
    const { lan, host, newcomer } = deserted();
    const wren = newcomer('Wren').join('');
    lan.run(55_000);
    expect(wren.view.room.status).toBe('searching');
    lan.run(10_000);
    expect([wren.me.seat, resultOf(host)]).toEqual([1, { winner: 'black', reason: 'absent' }]);
  });

  test('goes to a spectator who asks', () => {
    const { lan, newcomer, settle } = deserted();
    const wren = newcomer('Wren').watch();
    lan.run(2 * MINUTE);
    wren.type('/sit');
    settle();
    expect(wren.me.seat).toBe(1);
  });

  test('is kept while nobody asks, and is no longer listed once its owner is back', () => {
    const { lan, host, guest, newcomer, settle } = deserted();
    lan.run(10 * MINUTE);
    guest.resume();
    settle();
    const wren = newcomer('Wren').join('');
    lan.run(2000);
    expect([host.view.game.result, host.view.game.away, wren.view.room.status]).toEqual([null, null, 'searching']);
  });
});

test('someone at the door is not told that a suspended room has closed', () => {
  const { lan, host, guest, settle, newcomer } = twoInARoom({ private: true });
  settle();
  for (const line of ['/admit', '/ready']) host.type(line);
  guest.type('/ready');
  const wren = newcomer('Wren').watch();
  settle();
  void host.session.close();
  lan.run(3000);
  host.resume();
  lan.run(2000);
  expect([wren.view.room.closure, host.heard('knock').map(({ name }) => name)]).toEqual([null, ['Wren']]);
});

test('a guest who has heard that the game is over, but not how, waits to learn it', () => {
  const { lan, host, guest, play } = twoAtPlay({}, { delayMs: 20 });
  play('h8');
  guest.machine.cut();
  lan.run(20_000);
  host.type('/resign');
  lan.heal();
  lan.runUntil(() => guest.view.room.phase === 'over');
  guest.machine.cut();
  lan.run(MINUTE);
  expect(guest.view.game.result).toBeNull();
  lan.heal();
  lan.run(3000);
  expect(resultOf(guest)).toEqual({ winner: 'white', reason: 'resign' });
});

test('a guest who is killed while asking for a rematch does not record the last game twice', () => {
  const { lan, host, guest, play, settle } = twoAtPlay();
  play('h8');
  host.type('/resign');
  settle();
  guest.type('/rematch');
  settle();
  guest.process.kill();
  guest.resume();
  lan.run(2000);
  host.type('/rematch');
  settle();
  expect([guest.records.size, guest.view.game.you]).toEqual([1, 'black']);
});

test('a guest who missed the whole of a game believes the claim that ended it', () => {
  const { lan, host, guest, settle } = twoInARoom();
  guest.type('/ready');
  settle();
  guest.machine.cut();
  host.type('/ready');
  lan.run(2 * MINUTE);
  host.type('/claim');
  lan.heal();
  lan.run(3000);
  expect([guest.view.room.closure, resultOf(guest)]).toEqual([null, { winner: 'black', reason: 'absent' }]);
});
