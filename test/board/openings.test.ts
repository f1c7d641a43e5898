import { expect, test } from 'vitest';
import { allowedPoints, nextStep, refuseAction, startPlay, withAction } from '../../src/board/play.ts';
import { formatPoint } from '../../src/board/point.ts';
import { areSymmetric } from '../../src/board/symmetry.ts';
import { point, points } from '../support/points.ts';

function actionOf(word) {
  if (word === 'black' || word === 'white') return { type: 'choose', color: word };
  if (word === 'branch') return { type: 'branch' };
  return /^\d+$/.test(word) ? { type: 'count', count: Number(word) } : { type: 'move', point: point(word) };
}

/** Also spells out who acted at each step: A began as Black, and B as White. */
function run(opening, script) {
  let play = startPlay('renju', 15, opening);
  let actors = '';
  for (const word of script.split(' ').filter(Boolean)) {
    expect(refuseAction(play, actionOf(word)), word).toBeNull();
    actors += (nextStep(play).by === 'black') !== play.swapped ? 'A' : 'B';
    play = withAction(play, actionOf(word));
  }
  return { play, actors };
}

test.each([
  ['pro', 'h8 h9 k8 a1', 'ABAB', 4],
  ['swap', 'h8 h9 i9 black a1', 'AAABA', 4],
  ['swap2', 'h8 h9 i9 white a1', 'AAABB', 4],
  ['swap2', 'h8 h9 i9 branch a1 a2 white a3 a4', 'AAABBBAAB', 7],
  ['taraguchi', 'h8 black h9 white j10 white k11 black l12 white a1', 'ABABABBAABB', 6],
  [
    'taraguchi',
    'h8 white h9 black j9 white k11 branch a1 a2 a3 a4 a5 a6 a7 a8 a9 a10 a7 b1',
    'ABBAABBAAAAAAAAAAABB',
    6,
  ],
  ['soosyrv', 'h8 h9 j9 black k11 2 black a1 a2 a2 b1', 'AAABAABBBAA', 6],
])('%s: %s is played by %s', (opening, script, actors, stones) => {
  const result = run(opening, script);
  expect(result.actors).toBe(actors);
  expect(result.play.position.moves).toHaveLength(stones);
  expect(result.play.steps).toEqual([]);
});

test.each([
  ['pro', '', 'h9', 'outside-zone'],
  ['pro', 'h8 h9', 'j10', 'outside-zone'],
  ['long-pro', 'h8 h9', 'k8', 'outside-zone'],
  ['swap', 'h8 h9 i9', 'a1', 'wrong-step'],
  ['swap', 'h8 h9 i9', 'branch', 'wrong-step'],
  ['free', 'h8', 'black', 'wrong-step'],
  ['soosyrv', 'h8 h9 h10 white', 'pass', 'no-pass'],
  ['soosyrv', 'h8 h9 h10 white h11', '9', 'bad-count'],
  ['soosyrv', 'h8 h9 h10 white h11 2 black g8', 'i8', 'symmetric-offer'],
  ['soosyrv', 'h8 h9 h10 white h11 2 black g8', 'g8', 'point-taken'],
  ['soosyrv', 'h8 h9 h10 white h11 2 black g8 g9', 'g10', 'not-offered'],
])('%s after "%s" refuses %s: %s', (opening, script, word, refusal) => {
  expect(refuseAction(run(opening, script).play, actionOf(word))).toBe(refusal);
});

test('the zones hold the points that the rules give', () => {
  expect(allowedPoints(run('taraguchi', '').play).map(formatPoint)).toEqual(['h8']);
  expect(allowedPoints(run('taraguchi', 'h8 white').play)).toHaveLength(8);
  expect(allowedPoints(run('pro', 'h8 h9').play)).toHaveLength(200);
});

test("symmetry is about the stones' own centre, and must keep their colours", () => {
  expect(areSymmetric(points('h8 h9 i9 i8'), point('g7'), point('j10'))).toBe(true);
  expect(areSymmetric(points('h8 h9 i9 i8'), point('g7'), point('j7'))).toBe(false);
});
