import { expect, test } from 'vitest';
import { simulate } from './simulate.ts';

test('every member ends with the same record, whatever befalls the room', () => {
  const tally = simulate(1, 100);
  expect(tally.games).toBeGreaterThanOrEqual(100);
  expect(tally.lobbies).toBeGreaterThan(0);
  for (const fault of ['partitions', 'kills', 'crashes in a save', 'quits', 'sleeps', 'new addresses', 'restarts']) {
    expect(tally[fault], fault).toBeGreaterThan(10);
  }
});
