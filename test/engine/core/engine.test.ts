import { readdirSync } from 'node:fs';
import { getPriority } from 'node:os';
import { afterEach, expect, it } from 'vitest';
import { positionAfter, refuseMove } from '../../../src/board/position.ts';
import type { Engine, EngineOptions } from '../../../src/engine/api.ts';
import { createEngine } from '../../../src/engine/engine.ts';
import { planTime } from '../../../src/engine/time.ts';
import { point, points } from '../../support/points.ts';

const even = { rule: 'standard', size: 15, moves: points('h8 h9 b2 n2') } as const;
const isLegal = ({ lines }) => refuseMove(positionAfter(even.rule, even.size, even.moves), lines[0].moves[0]) === null;
let engine: Engine;
const start = (options?: EngineOptions) => {
  engine = createEngine(options);
};
afterEach(() => engine?.close());

it.runIf(process.platform === 'linux' && getPriority() < 19)(
  'yields with its own thread alone, and only if asked',
  async () => {
    const before = getPriority();
    const lowered = () =>
      readdirSync('/proc/self/task').filter((thread) => getPriority(Number(thread)) > before).length;
    for (const yields of [false, true]) {
      start({ yields });
      await engine.search({ ...even, maxNodes: 1 });
      expect([lowered(), getPriority()]).toEqual([Number(yields), before]);
      await engine.close();
    }
  },
);

it('answers requests in order, across rules and sizes', async () => {
  start();
  const order = [];
  const five = { rule: 'renju', size: 9, moves: points('a1 i1 a2 i2 a3 i3 a4 i4') } as const;
  const [first, second] = await Promise.all([
    engine.search({ ...even, maxNodes: 5000 }).finally(() => order.push('first')),
    engine.search(five).finally(() => order.push('second')),
  ]);
  expect(order).toEqual(['first', 'second']);
  expect(first.nodes).toBeLessThan(5100);
  expect(second.lines[0]).toEqual({ moves: [point('a5')], winChance: 1, winIn: 1, lossIn: null });
});

it.each([1, 2])('ends a search with no limit when aborted, on %i threads, and goes on working', async (threads) => {
  start({ threads });
  const abort = new AbortController();
  const onProgress = ({ depth }) => depth >= 3 && abort.abort();
  const analysis = await engine.search(even, { signal: abort.signal, onProgress });
  expect(analysis.depth).toBeGreaterThanOrEqual(3);
  expect(isLegal(analysis)).toBe(true);
  expect(isLegal(await engine.search(even, { signal: abort.signal }))).toBe(true);
  expect((await engine.search({ ...even, maxDepth: 2 })).depth).toBe(2);
});

it('gives a legal move with no time, no clock or no table to speak of', async () => {
  start({ hashBytes: 0 });
  expect(isLegal(await engine.search({ ...even, timeMs: 0 }))).toBe(true);
  expect(isLegal(await engine.search({ ...even, clock: { leftMs: -5, incrementMs: 0 } }))).toBe(true);
  expect(isLegal(await engine.search({ ...even, maxNodes: 2000 }))).toBe(true);
});

it('searches as if new after a reset', async () => {
  start();
  const search = async () => (await engine.search({ ...even, maxDepth: 5 })).nodes;
  const fresh = await search();
  expect(await search()).not.toBe(fresh);
  engine.reset();
  expect(await search()).toBe(fresh);
});

it('ends its searches when closed, and refuses more', async () => {
  start();
  const searches = [engine.search(even), engine.search(even)];
  await engine.close();
  expect((await Promise.all(searches)).map(isLegal)).toEqual([true, true]);
  await expect(engine.search(even)).rejects.toThrow('closed');
});

it('never plans to spend more than half of the clock, whatever the increment', () => {
  expect(planTime({ ...even, clock: { leftMs: 1000, incrementMs: 30_000 } }).limitMs).toBeLessThanOrEqual(500);
  expect(planTime({ ...even, timeMs: 100, clock: { leftMs: 60_000, incrementMs: 0 } }).limitMs).toBeLessThan(100);
});
