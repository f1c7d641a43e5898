import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cleanText } from '../../src/protocol/text.ts';

test.each(['五子棋，好！', 'Zoë', '👨‍👩‍👧 ❤️ 🇳🇴', 'می‌خواهم', 'हिन्दी'])('keeps %s', (text) => {
  expect(cleanText(text, 40)).toBe(text);
});

test.each([
  ['\x1b[2Jhi\x07', '[2Jhi'],
  ['\x9b31mred', '31mred'],
  ['a\u202eb\u2066c\u200f\u061c', 'abc'],
  [' two\r\nlines\u2028here\t', 'two lines here'],
  ['\u200d\u3164\u200b', ''],
  ['half\ud83d', 'half'],
  [`e${'\u0301'.repeat(30)}`, 'e\u0301\u0301\u0301'],
])('cleans %j', (text, cleaned) => {
  expect(cleanText(text, 40)).toBe(cleaned);
});

test('cuts between code points', () => {
  expect(cleanText('😀😀😀', 2)).toBe('😀😀');
});

test('is short, printable and stable for any text', () => {
  const unit = fc.constantFrom('a', ' ', '\n', '\x1b', '\u200d', '\u200c', '\u0301', '\u202e', '😀', '\ud83d', '棋');
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 30, size: 'max' }), (text) => {
      const cleaned = cleanText(text, 8);
      expect([...cleaned].length).toBeLessThanOrEqual(8);
      expect(cleaned).not.toMatch(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/u);
      expect(cleanText(cleaned, 8)).toBe(cleaned);
    }),
    { seed: 1, numRuns: 2000 },
  );
});
