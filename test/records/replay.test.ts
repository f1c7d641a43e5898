import { describe, expect, it } from 'vitest';
import { formatPoint } from '../../src/board/point.ts';
import { positionAfter } from '../../src/board/position.ts';
import { writeSgf } from '../../src/records/sgf/write.ts';
import { boardLabels } from '../../src/ui/records/board-labels.ts';
import { barPiece, columnOfIndex, indexAtColumn } from '../../src/ui/records/chart.ts';
import { openingRemarks } from '../../src/ui/records/opening-remarks.ts';
import { puzzleStatus } from '../../src/ui/records/puzzle.ts';
import {
  currentStop,
  cycleBranch,
  goTo,
  goToMove,
  isOver,
  type Replay,
  startReplay,
  toMainLine,
  tryLine,
  tryMove,
} from '../../src/ui/records/replay.ts';
import { point, points } from '../support/points.ts';
import { read } from '../support/records.ts';

const TREE = '(;B[hh];C[between](;W[ig];B[jf])(;W[hg];B[ii];W[aa]))';
const shown = (replay: Replay) => currentStop(replay).position.moves.map(formatPoint).join(' ');
const toEnd = (replay: Replay) => goTo(replay, 99);
const tried = (replay: Replay, name: string) => tryMove(replay, point(name)) as Replay;

describe('a replay', () => {
  const start = startReplay(read(TREE));
  const atFork = goTo(start, 2);

  it('steps and jumps along the main line', () => {
    expect([shown(goTo(start, -1)), shown(goToMove(start, 2)), shown(goToMove(start, 50))]).toEqual([
      '',
      'h8 i9',
      'h8 i9 j10',
    ]);
  });

  it('follows a variation, and finds the way back', () => {
    expect([...boardLabels(atFork, false)]).toEqual([
      [point('i9'), 'A'],
      [point('h9'), 'B'],
    ]);
    const end = toEnd(cycleBranch(atFork, 1));
    expect([shown(end), currentStop(end).kind]).toEqual(['h8 h9 i7 a15', 'variation']);
    expect(toMainLine(end)).toEqual(atFork);
    expect(shown(toEnd(cycleBranch(cycleBranch(atFork, -1), -1)))).toBe('h8 i9 j10');
    expect(currentStop(tried(atFork, 'h9')).kind).toBe('variation');
  });

  it('tries moves without touching the record, and drops them on stepping back', () => {
    const trying = tried(tried(atFork, 'c3'), 'd4');
    expect(shown(trying)).toBe('h8 c3 d4');
    expect([...boardLabels(trying, false).values()]).toEqual(['1', '2']);
    expect(tryMove(trying, point('h8'))).toBe('point-taken');
    expect(shown(toEnd(goTo(trying, atFork.at)))).toBe('h8 i9 j10');
    expect(writeSgf(trying.record)).toBe(writeSgf(read(TREE)));
  });

  it('lays out a suggested line as far as it is legal', () => {
    const suggested = tryLine(atFork, points('c3 d4 h8 e5'));
    expect([shown(suggested), shown(toEnd(suggested))]).toEqual(['h8 c3', 'h8 c3 d4']);
  });

  it('numbers played stones and not setup stones', () => {
    expect([...boardLabels(toEnd(startReplay(read('(;AB[aa][bb];W[hh])'))), true)]).toEqual([[point('h8'), '1']]);
  });

  it('knows that a forbidden move ends the game', () => {
    const end = toEnd(startReplay(read('g8 a1 i8 a3 h7 a5 h9 a7 h8', { rule: 'renju' })));
    expect([isOver(goTo(end, 8)), isOver(end)]).toEqual([false, true]);
  });
});

it("tells an opening's swaps and offers where they happened", () => {
  const record = read('(;RU[Renju]LGO[soosyrv]LGA[h8 i9 j10 black g9 2 black g8 i7 i7];B[hh];W[ig];B[jf];W[gg];B[ii])');
  expect([2, 3, 4].map((stones) => openingRemarks(record, stones))).toEqual([
    [],
    ['The players swapped colours.'],
    ['Fifth moves asked for: 2.', 'The players kept their colours.', 'Black offered g8 i7.'],
  ]);
});

it('judges an attempt at a puzzle', () => {
  const after = (moves: string) => positionAfter('freestyle', 15, points(`h8 a1 i8 a2 j8 a3 ${moves}`));
  const status = (moves: string) => puzzleStatus(after(''), 3, after(moves));
  expect(['', 'k8', 'k8 l8', 'k8 l8 g8', 'c3 o1 c5 o3', 'c3 a4 c5 a5'].map(status)).toEqual([
    { state: 'yourMove', left: 2 },
    { state: 'defending' },
    { state: 'yourMove', left: 1 },
    { state: 'solved', moves: 2 },
    { state: 'late' },
    { state: 'failed' },
  ]);
});

it('draws bars from the bottom, in columns that lead back to their moves', () => {
  expect([0, 1, 2, 3].map((row) => barPiece(0.625, row, 4, false))).toEqual([' ', '▄', '█', '█']);
  for (let index = 0; index < 61; index++) expect(indexAtColumn(columnOfIndex(index, 61, 200), 61, 200)).toBe(index);
});
