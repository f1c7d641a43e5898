import { expect, onTestFinished, test } from 'vitest';
import { formatPoint } from '../../../src/board/point.ts';
import { createEngine } from '../../../src/engine/engine.ts';
import { runMatch } from '../../../src/engine/match/match.ts';
import { generatedOpening, listedOpening } from '../../../src/engine/match/openings.ts';
import { mockCommand } from '../../support/engines.ts';
import { points } from '../../support/points.ts';

const builtIn = { command: null, threads: 1, limits: { maxNodes: 300 } };
const mock = (habit?: string) => ({ command: mockCommand(habit), threads: 1, limits: { timeMs: 60_000 } });
const openings = ['h8 h9 j9', 'g7 g8', 'k11'].map(points);

async function play(changes: object, control = {}) {
  const games = [];
  const plan = { rule: 'freestyle', size: 15, openings, skip: 0, pairs: 1, concurrency: 1, toleranceMs: 0, seed: 1 };
  const tally = await runMatch({ ...plan, ...changes }, { onGame: (game) => games.push(game), ...control });
  return { tally, games: games.sort((a, b) => a.number - b.number) };
}

test('each opening of a slice is played with both colours, on several boards at once', async () => {
  const { tally, games } = await play({ contestants: [mock(), builtIn], skip: 1, pairs: 2, concurrency: 2 });
  expect(games.map(({ number, firstColor, winner, moves }) => [number, firstColor, winner, moves[0]])).toEqual([
    [3, 'black', 'white', openings[1][0]],
    [4, 'white', 'black', openings[1][0]],
    [5, 'black', 'white', openings[2][0]],
    [6, 'white', 'black', openings[2][0]],
  ]);
  expect(tally).toMatchObject({ wins: 0, draws: 0, losses: 4, pairs: [2, 0, 0, 0, 0] });
  expect(tally.efforts.map(({ nodes }) => nodes > 0)).toEqual([false, true]);
});

test('an engine that crashes forfeits, and is launched again for the next game', async () => {
  const { tally, games } = await play({ contestants: [mock(), mock('crash')] });
  expect(games.map(({ reason, fault }) => `${reason} ${fault.code}`)).toEqual(Array(2).fill('forfeit engine-crashed'));
  expect([tally.wins, ...tally.efforts.map(({ forfeits }) => forfeits)]).toEqual([2, 0, 2]);
});

test('an engine that cannot start ends the match', async () => {
  const match = play({ contestants: [mock(), mock()], rule: 'caro' });
  await expect(match).rejects.toMatchObject({ code: 'engine-refused' });
});

test('a game is drawn at the move limit', async () => {
  const { tally, games } = await play({ contestants: [mock(), mock()], drawAfter: 5 });
  expect(games.map(({ moves, reason }) => `${moves.length} ${reason}`)).toEqual(['5 move-limit', '5 move-limit']);
  expect(tally.pairs).toEqual([0, 0, 1, 0, 0]);
});

test('the sequential test stops a lopsided match early', async () => {
  const { tally } = await play({ contestants: [builtIn, mock()], pairs: 100, test: { elo0: 0, elo1: 200 } });
  expect(tally.pairs).toEqual([0, 0, 0, 0, 4]);
});

test('an aborted match counts only whole pairs', async () => {
  const stopper = new AbortController();
  const onGame = ({ number }) => number === 3 && stopper.abort();
  const plan = { contestants: [mock(), mock()], pairs: 3, drawAfter: 4 };
  expect((await play(plan, { onGame, signal: stopper.signal })).tally.draws).toBe(2);
});

test('a list of openings comes again in each of its eight symmetries', () => {
  const laps = Array.from({ length: 9 }, (_, lap) => listedOpening([points('b1')], 15, lap).map(formatPoint)[0]);
  expect(laps).toEqual(['b1', 'n1', 'b15', 'n15', 'a2', 'a14', 'o2', 'o14', 'b1']);
});

test('a generated opening depends only on its seed and index', async () => {
  const engine = createEngine();
  onTestFinished(() => engine.close());
  const generate = (index: number) => generatedOpening(engine, { rule: 'renju', size: 15, seed: 7 }, index);
  const first = await generate(0);
  expect(await generate(1)).not.toEqual(first);
  expect(await generate(0)).toEqual(first);
});
