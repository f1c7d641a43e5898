import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { formatPoint } from '../../src/board/point.ts';
import { forbiddenPoints, positionAfter, refuseMove } from '../../src/board/position.ts';
import { point, points } from '../support/points.ts';

test('agrees with every reference position', () => {
  const cases = readFileSync('test/data/renju-fouls.jsonl', 'utf8').trim().split('\n');
  expect(cases.length).toBeGreaterThan(100);
  for (const { moves, forbidden } of cases.map((line) => JSON.parse(line))) {
    const position = positionAfter('renju', 15, points(moves));
    expect(forbiddenPoints(position).map(formatPoint).sort(), moves).toEqual([...forbidden].sort());
  }
});

test.each([
  ['f8 g8 h9 h10', 'double-three'],
  ['e8 f8 g8 h9 h10 h11', 'double-four'],
  ['e8 g8 i8 k8', 'double-four'],
  ['e8 f8 g8 i8 j8', 'overline'],
  ['e8 f8 g8 h9 h10', null],
  ['d8 e8 f8 g8 h9 h10 h11 h7 h6', null],
])('with Black on %s, h8 is %s', (black, foul) => {
  const far = points('a1 c1 e1 g1 i1 k1 m1 o1 a15');
  const moves = points(black).flatMap((stone, index) => [stone, far[index]]);
  expect(refuseMove(positionAfter('renju', 15, moves), point('h8'))).toBe(foul);
});
