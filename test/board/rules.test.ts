import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BLACK, emptyGrid, WHITE } from '../../src/board/grid.ts';
import {
  allPoints,
  centreOf,
  columnOf,
  DIRECTIONS,
  formatPoint,
  PASS,
  parsePoint,
  pointFromTop,
  rowOf,
} from '../../src/board/point.ts';
import { positionAfter, refuseMove } from '../../src/board/position.ts';
import { winningLine } from '../../src/board/rules.ts';
import { point, points } from '../support/points.ts';

/** Lays out a line whose `*` is the new stone; X is the mover's and O the opponent's. */
function lineWonBy(shape, rule, stone, step, at = point('h8')) {
  const grid = emptyGrid(15);
  [...shape].forEach((mark, index) => {
    if (mark !== '.') grid[at + (index - shape.indexOf('*')) * step] = mark === 'O' ? BLACK + WHITE - stone : stone;
  });
  return winningLine(grid, rule, at, stone).length;
}

describe.each(DIRECTIONS)('along direction %i', (step) => {
  test.each([
    ['XX*X', 'freestyle', BLACK, 0],
    ['XX*X.X', 'freestyle', BLACK, 0],
    ['OXX*XXO', 'freestyle', BLACK, 5],
    ['XX*XXX', 'freestyle', BLACK, 6],
    ['XX*XX', 'standard', WHITE, 5],
    ['XX*XXX', 'standard', WHITE, 0],
    ['XX*XXX', 'renju', WHITE, 6],
    ['XX*XXX', 'renju', BLACK, 0],
    ['OXX*XX', 'caro', BLACK, 5],
    ['OXX*XX.O', 'caro', BLACK, 5],
    ['OXX*XXO', 'caro', WHITE, 0],
    ['XX*XXX', 'caro', BLACK, 0],
    ['OXX*XXXO', 'loose-caro', BLACK, 6],
  ])('%s in %s for stone %i wins with %i stones', (shape, rule, stone, length) => {
    expect(lineWonBy(shape, rule, stone, step)).toBe(length);
  });
});

test('the edge does not block in caro', () => {
  expect(lineWonBy('*XXXXO', 'caro', BLACK, 1, point('a1'))).toBe(5);
});

test('five one way wins although the stone makes six another way', () => {
  const moves = points('e8 a1 f8 c1 g8 e1 i8 g1 j8 i1 h9 k1 h10 m1 h11 o1 h12 a15 h8');
  expect(positionAfter('standard', 15, moves).outcome).toEqual({
    winner: 'black',
    reason: 'five',
    line: points('h8 h9 h10 h11 h12'),
  });
});

test('a full board is a draw', () => {
  const isBlack = (p) => (columnOf(p) + 2 * rowOf(p)) % 4 < 2;
  const white = allPoints(9).filter((p) => !isBlack(p));
  const moves = allPoints(9)
    .filter(isBlack)
    .flatMap((black, index) => (white[index] ? [black, white[index]] : [black]));
  expect(moves).toHaveLength(81);
  expect(positionAfter('freestyle', 9, moves.slice(0, -1)).outcome).toBeNull();
  expect(positionAfter('freestyle', 9, moves).outcome).toEqual({ winner: null, reason: 'full-board' });
});

test('only renju allows a pass, from the fourth move, and two in a row draw', () => {
  expect(refuseMove(positionAfter('freestyle', 15, points('h8 h9 h10')), PASS)).toBe('no-pass');
  expect(refuseMove(positionAfter('renju', 15, points('h8 h9')), PASS)).toBe('no-pass');
  expect(refuseMove(positionAfter('renju', 15, points('h8 h9 h10')), PASS)).toBeNull();
  expect(positionAfter('renju', 15, points('h8 h9 h10 pass pass')).outcome).toEqual({ winner: null, reason: 'passes' });
});

test('points are named with column i, and rows count upward', () => {
  expect(formatPoint(pointFromTop(8, 6, 15))).toBe('i9');
  expect([15, 20].map((size) => formatPoint(centreOf(size)))).toEqual(['h8', 'k10']);
  expect(['u1', 'a0', 'a21', 'h', '88', ''].map(parsePoint)).toEqual(Array(6).fill(null));
  expect(refuseMove(positionAfter('freestyle', 9, []), point('j1'))).toBe('off-board');
  const anyPoint = fc.constantFrom(...allPoints(20));
  fc.assert(
    fc.property(anyPoint, (p) => parsePoint(formatPoint(p).toUpperCase()) === p),
    { seed: 1 },
  );
});
