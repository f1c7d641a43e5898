import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Replay } from '../../src/arcade/arena/recording.ts';
import { bestScore, listRuns, loadRun, runToContinue } from '../../src/session/arcade/run-file.ts';
import { SoloSession } from '../../src/session/arcade/solo.ts';
import { stopLineProcesses, temporaryHome } from '../support/line-process.ts';
import { VirtualClock } from '../support/virtual-clock.ts';
import { inputsFor } from './players.ts';

const FORMAT_1 = fileURLToPath(new URL('fixtures/format-1.arena', import.meta.url));

let home: string;
beforeEach(() => {
  home = temporaryHome();
  vi.stubEnv('GOMOKU_HOME', home);
});
afterEach(stopLineProcesses);

function alone(plan) {
  const clock = new VirtualClock();
  const session = new SoloSession({ game: 'arena', ...plan }, 'Otter', clock);
  const world = () => session.frames.view().world;
  const playUntil = (done) => {
    while (!done(world())) {
      const { tick } = world();
      if (tick > 0 && tick % 4 === 0) for (const input of inputsFor(world(), 0)) session.send(input);
      clock.advance(50);
    }
    return world();
  };
  return { session, clock, world, playUntil };
}

test('a run left with shots in flight goes on exactly as if it had never stopped, and replays whole', async () => {
  const first = alone({ seed: 9 });
  const left = first.playUntil(({ tick, shots }) => tick > 100 && shots.length > 1);
  await first.session.close();
  expect(first.clock.pending).toBe(0);

  const second = alone({ saved: runToContinue() });
  expect(second.world()).toEqual(left);
  const later = second.playUntil(({ tick }) => tick === 320);
  await second.session.close();
  expect(listRuns()).toMatchObject([{ header: { over: false, score: later.score } }]);
  const replay = new Replay(runToContinue().recording);
  expect(replay.at(1e9)).toEqual(later);

  const unbroken = alone({ seed: 9 });
  expect(replay.at(151)).toEqual(unbroken.playUntil(({ tick }) => tick === 151));
  expect(unbroken.playUntil(({ tick }) => tick === 320)).toEqual(later);
});

test('a paused run stands still, a finished one is kept with its score, and the next has its own file', () => {
  const { session, clock, world, playUntil } = alone({ seed: 9 });
  const paused = playUntil(({ score }) => score > 0);
  session.setPaused(true);
  session.send({ type: 'move', direction: 'n' });
  clock.advance(5000);
  expect(world()).toBe(paused);
  session.setPaused(false);
  for (const number of [1, 2]) {
    clock.advance(300_000, () => session.view().round.outcome !== null);
    expect(listRuns().map(({ header }) => header.over)).toEqual(Array(number).fill(true));
    session.send({ type: 'ready' });
  }
  expect(bestScore()).toBeGreaterThanOrEqual(paused.score);
  expect(() => runToContinue()).toThrow('no-run-to-continue');
  expect(() => runToContinue(listRuns()[0].path)).toThrow('run-over');
});

test('a run that cannot be saved says so and goes on', () => {
  rmSync(home, { recursive: true });
  writeFileSync(home, '');
  const { session, playUntil } = alone({ seed: 9 });
  playUntil(({ tick }) => tick === 5);
  session.send({ type: 'save' });
  expect(session.view().log.at(-1)).toMatchObject({ event: 'error', code: 'save-failed' });
  expect(playUntil(({ tick }) => tick === 10).tick).toBe(10);
});

// If this fails the arena's rules have changed, and every recording that users have would play differently.
test('a recording of format 1 still leads to the world that was saved with it', () => {
  const { recording } = loadRun(FORMAT_1);
  expect(recording.world.wave).toBe(5);
  expect(new Replay(recording).at(recording.world.tick)).toEqual(recording.world);
});

test('a run of two goes on with one, and its recording still holds', async () => {
  const path = join(home, 'pair.arena');
  writeFileSync(path, `\ufeff${readFileSync(FORMAT_1, 'utf8').replaceAll('\n', '\r\n')}`);
  const saved = runToContinue(path);
  const { session, playUntil } = alone({ saved });
  const world = playUntil(({ tick }) => tick === saved.recording.world.tick + 5);
  await session.close();
  expect(world.players.map(({ present }) => present)).toEqual([true, false]);
  expect(loadRun(path).names).toEqual(['Otter', 'Heron', '', '']);
  expect(loadRun(path).recording.entries).toContainEqual([saved.recording.world.tick, 1, 'leave', null]);
});

test.each([
  ['run-damaged', (text) => text.slice(0, 40)],
  ['run-damaged', (text) => text.slice(0, -200)],
  ['run-damaged', (text) => text.replace('"health":6', '"health":5')],
  ['run-newer', (text) => text.replace('"version":1', '"version":2')],
  ['not-a-run', () => '(;GM[4])'],
  ['not-a-run', () => ''],
])('a spoiled file is refused as %s', (code, spoil) => {
  const path = join(home, 'spoiled.arena');
  writeFileSync(path, spoil(readFileSync(FORMAT_1, 'utf8')));
  expect(() => loadRun(path)).toThrow(code);
});
