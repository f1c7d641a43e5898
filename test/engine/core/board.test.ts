import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { BLACK, WHITE } from '../../../src/board/grid.ts';
import { PASS } from '../../../src/board/point.ts';
import { forbiddenPoints, positionAfter, withMove } from '../../../src/board/position.ts';
import { MAX_ROWS, PARTS, PARTS_PER_LINE } from '../../../src/engine/network/layout.ts';
import { createBoard } from '../../../src/engine/patterns/board.ts';
import { MAKES_FIVE } from '../../../src/engine/patterns/threats.ts';
import { Forcing } from '../../../src/engine/search/forcing.ts';
import { loadTables } from '../../../src/engine/tables.ts';
import { points } from '../../support/points.ts';
import { ENGINE_RULES, legalPoints, randomGame, winningPoints } from './random-games.ts';

const board = createBoard();
const moves = new Int32Array(1024);
const forcing = new Forcing(board, moves);
const listed = (end: number) => [...moves.subarray(0, end)].sort((a, b) => a - b);
const setUp = ({ rule, size, moves }) => board.setUp(loadTables(rule), size, moves);
const snapshot = () => ({
  hash: [board.hashLow, board.hashHigh],
  threats: board.points.map((point) => [board.threatsAt(point, BLACK), board.threatsAt(point, WHITE)]).join(),
});

describe.each(ENGINE_RULES)('under %s', (rule) => {
  const positions = [1, 2, 3, 4].flatMap((seed) => randomGame(rule, 9, 60, seed).slice(20));

  it('sees the fives and the fouls that the rules see', () => {
    let fives = 0;
    for (const position of positions) {
      setUp(position);
      const expected = winningPoints(position);
      fives += expected.length;
      expect(listed(board.list(board.mover, MAKES_FIVE, moves, 0))).toEqual(expected);
      expect(listed(forcing.listLegal(0))).toEqual(legalPoints(position));
    }
    expect(fives).toBeGreaterThan(10);
  });

  it('lists exactly the moves that stop a five', () => {
    const threatened = positions.filter((position) => winningPoints(withMove(position, PASS)).length > 0).slice(0, 8);
    expect(threatened).not.toHaveLength(0);
    for (const position of threatened) {
      setUp(position);
      const stops = (point) => {
        const next = withMove(position, point);
        return winningPoints({ ...next, outcome: null }).length === 0;
      };
      expect(listed(forcing.listBlocks(0))).toEqual(legalPoints(position).filter(stops));
    }
  });

  it('is the same after moves are taken back, settled or not, as when set up afresh', () => {
    const position = positions.at(-1);
    setUp(position);
    const before = snapshot();
    const [first, second] = legalPoints(position);
    board.play(first);
    board.play(PASS);
    board.place(second);
    for (let turn = 0; turn < 3; turn++) board.undo();
    expect(snapshot()).toEqual(before);
    setUp({ rule: 'freestyle', size: 20, moves: points('t20') });
    setUp(position);
    expect(snapshot()).toEqual(before);
  });

  it('has features that fit the network', () => {
    const { parts } = loadTables(rule);
    expect(parts.length / (2 * PARTS_PER_LINE)).toBeLessThanOrEqual(MAX_ROWS);
    expect(parts.every((part) => part < PARTS)).toBe(true);
  });
});

it('finds every foul of the reference positions', () => {
  for (const line of readFileSync('test/data/renju-fouls.jsonl', 'utf8').trim().split('\n')) {
    const position = positionAfter('renju', 15, points(JSON.parse(line).moves));
    setUp(position);
    expect(board.points.filter((point) => board.grid[point] === 0 && board.isFoul(point))).toEqual(
      forbiddenPoints(position),
    );
  }
});
