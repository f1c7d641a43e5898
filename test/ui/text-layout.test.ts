import fc from 'fast-check';
import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { draftOf, edited, withText } from '../../src/ui/widgets/editing.ts';
import { fit, wrap } from '../../src/ui/widgets/text.tsx';

const texts = fc.string({
  unit: fc.constantFrom('a', 'word', ' ', '棋', '，', '。', 'e\u0301', '👩‍👩‍👧'),
  maxLength: 40,
});
const property = (check: (text: string, columns: number) => void) =>
  fc.assert(fc.property(texts, fc.integer({ min: 2, max: 30 }), check), { seed: 3, numRuns: 150 });

test('fit gives exactly the columns asked for', () => {
  expect(fit('水獭水獭', 6)).toBe('水獭… ');
  expect(fit('7', 3, 'right')).toBe('  7');
  property((text, columns) => {
    expect(stringWidth(fit(text, columns))).toBe(columns);
  });
});

test('wrap keeps every character, within the columns', () => {
  expect(wrap('five in a row', 7)).toEqual(['five in', 'a row']);
  expect(wrap('黑方先行，白方', 8)).toEqual(['黑方先', '行，白方']);
  property((text, columns) => {
    const rows = wrap(text, columns);
    expect(rows.join('').replaceAll(' ', '')).toBe(text.replaceAll(' ', ''));
    for (const row of rows) expect(stringWidth(row)).toBeLessThanOrEqual(columns);
  });
});

test('editing moves by whole characters, and a paste brings in no control character', () => {
  const draft = ['left', 'backspace', '好'].reduce((now, key) => edited(now, key) ?? now, draftOf('你👩‍👩‍👧!'));
  expect(draft).toEqual({ before: '你好', after: '!' });
  expect(withText(draftOf(''), 'a\r\nb\x1b[2J\u202e').before).toBe('a b[2J');
});
