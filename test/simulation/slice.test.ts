import { expect, test } from 'vitest';
import { FAULTS, simulate } from './simulate.ts';

test('every member ends with the same record, whatever befalls the room', async () => {
  const tally = await simulate(1, 100);
  expect(tally.games).toBeGreaterThanOrEqual(100);
  expect(tally.lobbies).toBeGreaterThan(0);
  expect(tally['games against the house']).toBeGreaterThan(0);
  expect(tally['restorations over new moves']).toBeGreaterThan(0);
  for (const fault of [...FAULTS, 'restarts']) {
    expect(tally[fault], fault).toBeGreaterThan(10);
  }
});

test.each([
  [3601, 'a crash just before a missed game is opened'],
  [7962, 'a restart while a move made with little time left is on its way'],
])('seed %i agrees: %s', async (seed) => {
  expect((await simulate(seed, 1)).games).toBeGreaterThan(0);
});
