import { appendFileSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { builtFile } from '../../../src/engine/built-file.ts';
import { Network } from '../../../src/engine/network/network.ts';
import { learnedChanceOf } from '../../../src/engine/search/score.ts';
import { fit } from '../../../training/fit.ts';
import { readGames } from '../../../training/games.ts';
import { Learner } from '../../../training/learner.ts';
import { play } from '../../../training/play.ts';
import { Sampler } from '../../../training/samples.ts';
import { points } from '../../support/points.ts';

const folder = mkdtempSync(join(tmpdir(), 'gomoku-training-'));
afterAll(() => rmSync(folder, { recursive: true }));
const options = { nodes: 40, seed: 1, rules: ['renju'] } as const;
const quiet = () => {};

it('plays the same games when stopped and started again', async () => {
  await play(join(folder, 'whole'), { ...options, games: 4 }, quiet);
  await play(join(folder, 'resumed'), { ...options, games: 2 }, quiet);
  appendFileSync(join(folder, 'resumed'), '{"rule":"ren');
  await play(join(folder, 'resumed'), { ...options, games: 4 }, quiet);
  expect(readGames(join(folder, 'whole'))).toHaveLength(4);
  expect(readGames(join(folder, 'resumed'))).toEqual(readGames(join(folder, 'whole')));
});

it('learns from nothing to guess moves of games that it has not seen', async () => {
  const games = join(folder, 'games');
  const out = join(folder, 'weights');
  await play(games, { ...options, games: 80 }, quiet);
  const losses = await fit([games], { out, epochs: 4, rate: 0.1, seed: 1 }, quiet);
  // A blind guess among some hundred points costs 4.6.
  expect(losses.policy).toBeLessThan(3.8);
  expect(() => new Network(out)).not.toThrow();
});

it('fits the same weights when stopped and started again', async () => {
  const games = [join(folder, 'few games')];
  await play(games[0], { ...options, games: 6 }, quiet);
  const fitting = (name) => ({ out: join(folder, name), epochs: 3, rate: 0.1, seed: 1 });
  await fit(games, fitting('at once'), quiet);
  const stop = (line) => expect(line).not.toContain('trained');
  await expect(fit(games, fitting('in two'), stop)).rejects.toThrow();
  const reports = [];
  await fit(games, fitting('in two'), (line) => reports.push(line));
  expect(reports.filter((line) => line.includes('trained'))).toHaveLength(2);
  expect(readFileSync(join(folder, 'in two')).equals(readFileSync(join(folder, 'at once')))).toBe(true);
});

it('scores a position in floating point as the engine does in integers', async () => {
  const sampler = new Sampler();
  const learner = await Learner.create(sampler.rowParts);
  learner.load(builtFile('weights.bin'));
  const network = new Network();
  const moves = points('h8 h9 j9 i8 g10 j7 k6 i10');
  for (const rule of ['freestyle', 'renju', 'caro'] as const) {
    for (const length of [3, 4, 7, 8]) {
      network.setUp(rule, 15, moves.slice(0, length));
      const chance = learner.judge(sampler.sampleAt(network.board, moves[0], 0.5, 0));
      expect(Math.abs(learnedChanceOf(network.evaluate()) - chance)).toBeLessThan(0.01);
    }
  }
});
