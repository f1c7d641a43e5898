import { expect, test } from 'vitest';
import { formatClock } from '../../src/ui/game/clock.ts';
import { largeDigits } from '../../src/ui/game/large-digits.ts';

test('a clock rounds up, and changes to tenths under ten seconds', () => {
  const shown = [300_000, 10_001, 9_950, 9_900, 1, 0, -40].map(formatClock);
  expect(shown).toEqual(['5:00', '0:11', '0:10', '9.9', '0.1', '0.0', '0.0']);
});

test('large digits are all different, and their rows are equally long', () => {
  expect(new Set([...'0123456789:.'].map((char) => largeDigits(char).join())).size).toBe(12);
  expect(largeDigits('1234567890:.').map((row) => row.length)).toEqual([43, 43, 43]);
});
