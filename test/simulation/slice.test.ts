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

test('a guest who missed the start of a rematch that was then called off hears of both', async () => {
  expect(await simulate(20872, 1)).toMatchObject({ games: 2, 'ended by abandoned': 1 });
});
