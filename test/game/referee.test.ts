import { describe, expect, test } from 'vitest';
import { formatPoint } from '../../src/board/point.ts';
import { applyCommand, OFFER_BAN_TURNS } from '../../src/game/referee.ts';
import { DEFAULT_SETUP, formatTimeControl, parseTimeControl } from '../../src/game/setup.ts';
import { colorOf, seatToAct, startGame } from '../../src/game/state.ts';
import { point, points } from '../support/points.ts';

const begin = (setup = {}, terms = {}) =>
  startGame({ setup: { ...DEFAULT_SETUP, ...setup }, opener: 0, freeUndo: false, moves: [], ...terms });
const move = (state, name, madeAt = 0) => ({
  type: 'act',
  action: { type: 'move', point: point(name) },
  turn: state.turn,
  madeAt,
});
const movesOf = (state) => state.play.position.moves.map(formatPoint).join(' ');

function apply(state, seat, command, at = 0) {
  const verdict = applyCommand(state, seat, { turn: state.turn, ...command }, at);
  if (typeof verdict === 'string') throw new Error(verdict);
  return verdict;
}
const refusal = (state, seat, command, at = 0) => applyCommand(state, seat, { turn: state.turn, ...command }, at);
const play = (state, names) =>
  names.split(' ').reduce((each, name) => apply(each, seatToAct(each), move(each, name)), state);

const WON = 'h8 a1 i8 a2 j8 a3 k8 a4 l8';

test('players alternate, and five ends the game', () => {
  const state = play(begin(), 'h8');
  expect(refusal(state, 0, move(state, 'a1'))).toBe('not-your-turn');
  expect(refusal(state, 1, move(state, 'h8'))).toBe('point-taken');
  const won = play(begin(), WON);
  expect(won.result).toEqual({ winner: 'black', reason: 'five' });
  expect(refusal(won, 1, move(won, 'a5'))).toBe('game-over');
  expect(refusal(won, 1, { type: 'claim' })).toBe('game-over');
});

test('a swap moves the colours between the seats', () => {
  const opened = play(begin({ opening: 'swap' }, { opener: 1 }), 'h8 h9 i9');
  const swapped = apply(opened, 0, { type: 'act', action: { type: 'choose', color: 'black' }, madeAt: 0 });
  expect([colorOf(swapped, 0), seatToAct(swapped)]).toEqual(['black', 1]);
  expect(apply(swapped, 0, { type: 'resign' }).result).toEqual({ winner: 'white', reason: 'resign' });
});

test('two claims abandon the game', () => {
  const claimed = apply(begin(), 0, { type: 'claim' });
  expect(claimed.result).toEqual({ winner: 'black', reason: 'absent' });
  expect(refusal(claimed, 0, { type: 'claim' })).toBe('game-over');
  expect(apply(claimed, 1, { type: 'claim' }).result).toEqual({ winner: null, reason: 'abandoned' });
});

describe('offers', () => {
  const undo = { type: 'offer', kind: 'undo' };
  const draw = { type: 'offer', kind: 'draw' };
  const state = play(begin(), 'h8 h9 i8 i9');

  test.each([
    [0, 'h8 h9'],
    [1, 'h8 h9 i8'],
  ])('a takeback for seat %i needs consent, and leaves %s', (seat, left) => {
    const asked = apply(state, seat, undo);
    expect(movesOf(asked)).toBe('h8 h9 i8 i9');
    expect(refusal(asked, seat, { type: 'accept', kind: 'undo' })).toBe('no-offer');
    expect(refusal(asked, 1 - seat, { type: 'accept', kind: 'draw' })).toBe('no-offer');
    expect(movesOf(apply(asked, 1 - seat, { type: 'accept', kind: 'undo' }))).toBe(left);
  });

  test('an offer that crosses a move comes to nothing in either order', () => {
    const offer = { ...undo, turn: state.turn };
    const offerFirst = apply(apply(state, 1, offer), 0, move(state, 'j8'));
    expect([offerFirst.offer, movesOf(offerFirst)]).toEqual([null, 'h8 h9 i8 i9 j8']);
    expect(refusal(play(state, 'j8'), 1, offer)).toBe('crossed');
  });

  test('a move made before a takeback arrived is not played on the new position', () => {
    const undone = apply(apply(state, 0, undo), 1, { type: 'accept', kind: 'undo' });
    expect(refusal(undone, 0, move(state, 'j8'))).toBe('crossed');
  });

  test("a draw offer outlasts one's own move, and two make a draw", () => {
    const offered = play(apply(state, 0, draw), 'j8');
    expect(apply(offered, 1, draw).result).toEqual({ winner: null, reason: 'agreement' });
    expect(play(offered, 'j9').offer).toBeNull();
  });

  test('a declined offer cannot be repeated for some turns', () => {
    const declined = apply(apply(state, 0, draw), 1, { type: 'decline', kind: 'draw' });
    const later = (turns) => play(declined, 'a1 c1 e1 g1 i1 k1'.split(' ').slice(0, turns).join(' '));
    expect(refusal(later(OFFER_BAN_TURNS - 1), 0, draw)).toBe('offer-too-soon');
    expect(apply(later(OFFER_BAN_TURNS), 0, draw).offer).toEqual({ kind: 'draw', by: 0 });
  });

  test('offline a takeback is free, undoes a five, and stops at the starting position', () => {
    const undone = apply(play(begin({}, { freeUndo: true }), WON), 1, undo);
    expect([undone.result, movesOf(undone)]).toEqual([null, 'h8 a1 i8 a2 j8 a3 k8']);
    expect(refusal(begin({}, { freeUndo: true, moves: points('h8 h9') }), 0, undo)).toBe('nothing-to-undo');
  });
});

describe('clocks', () => {
  const timed = begin({ clock: parseTimeControl('1+2') });

  test('charge thinking time, add the increment and refund the delay', () => {
    expect(apply(timed, 0, move(timed, 'h8', 5000), 5300).clocks.leftMs).toEqual([57_000, 60_000]);
  });

  test('refund no more than the quota, however early a move says that it was made', () => {
    let state = timed;
    for (const [index, name] of ['h8', 'h9', 'i8', 'i9'].entries())
      state = apply(state, index % 2, move(state, name, 0), (index + 1) * 10_000);
    expect(state.clocks.leftMs).toEqual([45_200, 45_200]);
  });

  test("fall at once on one's own call, and after the quota on the opponent's", () => {
    expect(refusal(timed, 0, { type: 'flag' }, 59_999)).toBe('time-remains');
    expect(refusal(timed, 1, { type: 'flag' }, 60_500)).toBe('time-remains');
    expect(refusal(begin(), 1, { type: 'flag' }, 1e9)).toBe('time-remains');
    const lost = { winner: 'white', reason: 'time' };
    expect(apply(timed, 0, { type: 'flag' }, 60_000).result).toEqual(lost);
    expect(apply(timed, 1, { type: 'flag' }, 61_000).result).toEqual(lost);
    expect(apply(timed, 0, move(timed, 'h8', 60_001), 60_001).result).toEqual(lost);
  });

  test('are read as people write them', () => {
    expect(['5+3', ' 5 + 3 ', '５＋３', '10', '.5+0'].map((text) => formatTimeControl(parseTimeControl(text)))).toEqual(
      ['5+3', '5+3', '5+3', '10+0', '0.5+0'],
    );
    expect(['0+3', '5+', 'x', '181', '5+181', '-1'].map(parseTimeControl)).toEqual(Array(6).fill(null));
  });
});
