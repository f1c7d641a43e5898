import { describe, expect, test, vi } from 'vitest';
import { errorsOf, twoAtPlay, twoInARoom } from '../support/room.ts';

const MINUTE = 60_000;
const resultOf = (person) => person.records.get('game-0').result;

/** `who` has resumed with the `kept` moves but not the `lost` ones, and the other player is out of reach. */
function afterLoss(who: 'host' | 'guest', kept: string, lost: string) {
  const room = twoAtPlay();
  const { lan, host, guest, play, settle, newcomer } = room;
  const wren = newcomer('Wren').watch();
  play(kept);
  const { journal } = room[who];
  play(lost);
  settle();
  room[who].process.kill();
  room[who].journal = journal;
  (who === 'host' ? guest : host).machine.cut();
  lan.run(5000);
  room[who].resume();
  lan.run(2000);
  const meet = () => {
    lan.heal();
    lan.run(3000);
  };
  return { ...room, wren, everyone: [host, guest, wren], meet };
}

describe('a host who has lost moves', () => {
  test.each([
    ['one move', 'i8'],
    ['several', 'i8 i9 j8 j9'],
  ])('and plays on gets %s back, and is told what gave way', (_, lost) => {
    const { host, wren, everyone, meet, play, settle } = afterLoss('host', 'h8 h9', lost);
    host.type('a1');
    host.type('/draw');
    settle();
    expect(wren.story).toBe('h8 h9 a1');
    meet();
    expect(host.heard('restored')).toEqual([{ event: 'restored', name: 'Heron', dropped: ['a1', '/draw'] }]);
    play('o1 o2');
    settle();
    for (const { moves, story } of everyone) expect([moves, story]).toEqual(Array(2).fill(`h8 h9 ${lost} o1 o2`));
  });

  test('and makes the same move again is not told that it gave way', () => {
    const { host, meet } = afterLoss('host', 'h8 h9', 'i8 i9');
    host.type('i8');
    meet();
    expect([host.moves, host.heard('restored')[0].dropped]).toEqual(['h8 h9 i8 i9', []]);
  });

  test('takes the move that the guest made meanwhile, even after a further restart', () => {
    const { host, guest, meet } = afterLoss('host', 'h8 h9', 'i8');
    guest.type('i9');
    host.type('a1');
    host.process.kill();
    host.resume();
    meet();
    expect([host.moves, guest.story, errorsOf(guest)]).toEqual(['h8 h9 i8 i9', 'h8 h9 i8 i9', []]);
  });

  test.each([
    ['/resign', { winner: 'white', reason: 'resign' }],
    ['/claim', { winner: 'black', reason: 'absent' }],
  ])('is held to a %s, which follows the moves that come back', (command, result) => {
    const { lan, host, everyone, meet } = afterLoss('host', 'h8 h9', 'i8 i9');
    lan.run(MINUTE);
    host.type(command);
    meet();
    for (const each of everyone)
      expect([each.moves, resultOf(each), each.journal]).toEqual(['h8 h9 i8 i9', result, null]);
  });

  describe('and wins on the shortened game', () => {
    const FOUR = 'h8 a1 i8 a2 j8 a3 k8 a4';

    test('plays on from the real one', () => {
      const { host, guest, everyone, meet, play, settle } = afterLoss('host', FOUR, 'o1');
      host.type('l8');
      expect(host.view.room.phase).not.toBe('playing');
      host.process.kill();
      host.resume();
      meet();
      expect([host.view.room.phase, guest.me.seat, resultOf(host)]).toEqual(['playing', 1, null]);
      play('a5');
      settle();
      for (const each of everyone) expect(resultOf(each)).toEqual({ winner: 'white', reason: 'five' });
      expect(host.view.room.members.map(({ wins }) => wins).toSorted()).toEqual([0, 0, 1]);
    });

    test('can suspend the real one', () => {
      const { lan, host, meet } = afterLoss('host', FOUR, 'o1');
      host.type('l8');
      host.process.kill();
      host.resume();
      meet();
      void host.session.close();
      lan.run(2000);
      expect(host.resume().moves).toBe(`${FOUR} o1`);
    });

    test.each([false, true])('abandons it if the seat has gone to someone else (playing: %s)', (playing) => {
      const { host, guest, wren, meet, settle } = afterLoss('host', FOUR, 'o1');
      host.type('l8');
      wren.type('/sit');
      if (playing) for (const player of [host, wren]) player.type('/ready');
      settle();
      meet();
      expect(resultOf(host)).toEqual({ winner: null, reason: 'abandoned' });
      expect(guest.records.get('game-0')).toMatchObject({
        root: host.records.get('game-0').root,
        result: resultOf(host),
      });
    });
  });

  test.each([
    ['diskFull', undefined],
    ['recordsFull', 'resign'],
  ])('is left no journal that would reopen a game which the guest has finished with (%s)', (fault, ending) => {
    const { host, play, settle } = twoAtPlay();
    play('h8 h9');
    host[fault] = true;
    host.type('/resign');
    host.diskFull = true;
    settle();
    expect([errorsOf(host), JSON.parse(host.journal)?.game.ending]).toEqual([['save-failed'], ending]);
  });

  test('cannot be made to go back on them once the guest has played on without them', () => {
    const { host, guest, play, settle } = twoAtPlay();
    play('h8 h9');
    const journals = [host.journal, guest.journal];
    play('i8');
    const { entries } = JSON.parse(guest.journal).game;
    for (const [index, player] of [host, guest].entries()) {
      player.process.kill();
      player.journal = journals[index];
      player.resume();
    }
    play('a1 a2');
    guest.session.room.sendToHost({ type: 'entries', round: guest.view.game.id, from: 0, entries, at: 0, more: false });
    settle();
    expect(host.moves).toBe('h8 h9 a1 a2');
  });
});

describe('a guest who has lost moves', () => {
  test('and plays on is told that the move was not made', () => {
    const { guest, meet } = afterLoss('guest', 'h8', 'h9 i8');
    guest.type('a1');
    meet();
    expect([guest.moves, guest.heard('error')]).toMatchObject(['h8 h9 i8', [{ code: 'crossed', point: 'a1' }]]);
  });

  test('is held to a resignation', () => {
    const { host, guest, meet } = afterLoss('guest', 'h8', 'h9 i8');
    guest.type('/resign');
    meet();
    expect([resultOf(host), resultOf(guest)]).toEqual(Array(2).fill({ winner: 'black', reason: 'resign' }));
  });
});

test("news of an earlier game does not stop the house player's thinking in the present one", () => {
  const computer = { newGame() {}, drop: vi.fn(), choose: () => new Promise(() => {}) };
  const { lan, host, guest, settle, newcomer } = twoInARoom({ house: { level: 1, computer } });
  guest.type('/ready');
  settle();
  guest.machine.cut();
  lan.run(2 * MINUTE);
  guest.type('/claim');
  newcomer('Wren').join().type('/ready');
  lan.run(2000);
  computer.drop.mockClear();
  lan.heal();
  lan.run(3000);
  expect([resultOf(host).reason, host.view.game.players.white.name]).toEqual(['abandoned', 'Wren']);
  expect(computer.drop).not.toHaveBeenCalled();
});
