import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { distance, formatPoint, PASS } from '../../../src/board/point.ts';
import { emptyPosition, type Position, positionAfter, refuseMove, withMove } from '../../../src/board/position.ts';
import { MAX_LEVEL, type SearchRequest } from '../../../src/engine/api.ts';
import { scoreOf, winChanceOf } from '../../../src/engine/search/score.ts';
import { Searcher } from '../../../src/engine/search/searcher.ts';
import { Table, tableMemory } from '../../../src/engine/search/table.ts';
import { point, points } from '../../support/points.ts';
import { ENGINE_RULES, legalPoints, randomGame } from './random-games.ts';

const searcher = new Searcher(new Table(tableMemory(2 ** 22)));
const LEVELS = Array.from({ length: MAX_LEVEL }, (_, index) => index + 1);

function search({ rule, size, moves }: Position, limits: Partial<SearchRequest> = {}) {
  return searcher.search({ rule, size, moves, maxNodes: 20_000, ...limits }, { shouldStop: () => false });
}
const best = (position: Position, limits?: Partial<SearchRequest>) => search(position, limits).lines[0];
const after = (rule, moves: string) => positionAfter(rule, 15, points(moves));

/** Plays the claim out under the real rules: against every reply at first, and then against the expected one. */
function expectWin(position: Position, plies: number, everyReply: boolean) {
  const { moves, winIn } = best(position, { maxNodes: 300_000 });
  expect(winIn ?? Infinity, position.moves.map(formatPoint).join(' ')).toBeLessThanOrEqual(plies);
  expect(refuseMove(position, moves[0])).toBeNull();
  const next = withMove(position, moves[0]);
  if (winIn === 1) expect(next.outcome?.reason).toBe('five');
  else {
    for (const reply of everyReply ? legalPoints(next) : [moves[1]]) {
      expect(withMove(next, reply).outcome).toBeNull();
      expectWin(withMove(next, reply), winIn - 2, false);
    }
  }
}

describe.each(LEVELS)('level %i', (level) => {
  it('takes a five before blocking one, and otherwise blocks', () => {
    for (let seed = 0; seed < 8; seed++) {
      expect(best(after('freestyle', 'a1 o1 a2 o2 a3 o3 a4 o4'), { level, seed }).moves).toEqual(points('a5'));
      expect(best(after('renju', 'h8 o1 h9 o2 h10 o3 c3 o4'), { level, seed }).moves[0]).toBe(point('o5'));
    }
  });

  it('stays near the stones, varies with the seed and repeats with it', () => {
    const position = after('freestyle', 'h8');
    const choose = (seed) => best(position, { level, seed, maxNodes: 1500 }).moves[0];
    const choices = Array.from({ length: 10 }, (_, seed) => choose(seed));
    expect(new Set(choices).size).toBeGreaterThan(1);
    expect(Math.max(...choices.map((choice) => distance(choice, point('h8'))))).toBeLessThanOrEqual(3);
    expect([choose(0), choose(1)]).toEqual(choices.slice(0, 2));
  });
});

describe.each(ENGINE_RULES)('under %s', (rule) => {
  it.each([9, 20])('plays legal moves and lines to the end on %i lines', (size) => {
    let position = emptyPosition(rule, size);
    while (!position.outcome) {
      const { moves } = best(position, position.moves.length % 2 ? { level: 2, seed: 1 } : { maxNodes: 200 });
      moves.reduce((line, move) => {
        if (line.outcome) return line;
        expect(move === PASS ? legalPoints(line) : refuseMove(line, move)).toEqual(move === PASS ? [] : null);
        return withMove(line, move);
      }, position);
      position = withMove(position, moves[0]);
    }
  });

  it('claims only wins that hold against every reply', () => {
    let claims = 0;
    for (let seed = 0; seed < 40 && claims < 3; seed++) {
      const position = randomGame(rule, 9, 26, seed).at(-1);
      const { winIn } = best(position, { maxNodes: 1000 });
      if (winIn === null || winIn < 5 || winIn > 9) continue;
      claims++;
      expectWin(position, winIn, true);
    }
    expect(claims).toBe(3);
  });
});

it('proves reference wins, and plays them out', () => {
  const lines = readFileSync('test/data/forced-wins.jsonl', 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  for (const { rule, moves } of lines.filter(({ rapfiMs }) => rapfiMs <= 1)) expectWin(after(rule, moves), 99, false);
});

it('wins in renju with a four that Black may not block, and Black still moves', () => {
  const position = after('renju', 'f8 d4 g8 e5 h9 f6 h10 a15 c3');
  expect(best(position)).toMatchObject({ winIn: 3 });
  const threatened = withMove(position, point('g7'));
  const { moves, lossIn } = best(threatened);
  expect(refuseMove(threatened, point('h8'))).toBe('double-three');
  expect(refuseMove(threatened, moves[0])).toBeNull();
  expect(lossIn).toBe(2);
});

it('claims no win by an open four when Black may not block the five that comes first', () => {
  const position = after('renju', 'f8 d4 g8 e5 h9 f6 h10 a15 c3 o15 m2 o13 m3 o11 m4 g7');
  expect(best(position)).toMatchObject({ winIn: null, lossIn: 2 });
});

it('knows that in caro one stone stops an open four that is short of room', () => {
  const moves = 'e8 j8 f8 a1 g8 a15 h8';
  expect(best(after('freestyle', moves)).lossIn).toBe(2);
  const caro = best(after('caro', moves));
  expect(caro.moves[0]).toBe(point('d8'));
  expect(caro.lossIn).toBeNull();
});

it('does not take six for a win where it is none', () => {
  const moves = 'c8 a1 d8 a15 e8 o1 g8 o15 h8 b8';
  expect(best(after('freestyle', moves)).winIn).toBe(1);
  expect(best(after('standard', moves)).winIn).not.toBe(1);
});

it('holds out longest when lost', () => {
  // Two open threes cannot both be stopped, but White can play a four first.
  const position = after('freestyle', 'f8 a1 g8 a2 h9 a3 h10 o15 h8');
  const { lines } = search(position, { lines: 225, maxNodes: 2_000_000 });
  const longest = Math.max(...lines.map(({ lossIn }) => lossIn));
  expect(longest).toBe(6);
  expect(best(position, { maxNodes: 200_000 }).lossIn).toBe(longest);
});

it('shows every win at hand among several lines', () => {
  const { lines } = search(after('freestyle', 'h8 h9 i8 g10 j8 a1'), { lines: 3 });
  const wins = lines.filter(({ winIn }) => winIn === 3).map(({ moves }) => formatPoint(moves[0]));
  expect(wins.toSorted()).toEqual(['g8', 'k8']);
});

it('ends the line of a forced win in the five, when the table is full of earlier searches', () => {
  let lines = 0;
  for (let seed = 0; seed < 15; seed++) {
    let position = randomGame('freestyle', 12, 12, seed).at(-1);
    while (!position.outcome && position.moves.length < 60) {
      const { moves, winIn } = best(position, { maxNodes: 600 });
      if (winIn !== null && winIn > 7) {
        expect(moves.reduce(withMove, position).outcome?.reason).toBe('five');
        lines++;
      }
      position = withMove(position, moves[0]);
    }
  }
  expect(lines).toBeGreaterThan(5);
});

it('gets a score back from its winning chance', () => {
  const scores = [-1300, -41, 0, 1, 360];
  expect(scores.map(winChanceOf).map(scoreOf)).toEqual(scores);
});

it('reports distinct lines, best first, and keeps to `only`', () => {
  const position = after('standard', 'h8 h9 k11');
  const { lines } = search(position, { lines: 4, maxDepth: 4 });
  expect(new Set(lines.map(({ moves }) => moves[0])).size).toBe(4);
  const chances = lines.map(({ winChance }) => winChance);
  expect(chances).toEqual(chances.toSorted((a, b) => b - a));
  const far = best(position, { only: points('a1 o1'), maxDepth: 4 });
  expect(points('a1 o1')).toContain(far.moves[0]);
  expect(far.winChance).toBeLessThan(chances[0]);
});
