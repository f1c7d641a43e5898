import * as library from '@alcalzone/ansi-tokenize';
import fc from 'fast-check';
import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import * as remembered from '../../src/ui/terminal/quick/ansi-tokenize.ts';
import quickWidth from '../../src/ui/terminal/quick/string-width.ts';

const pieces = [
  'a',
  '#',
  ' ',
  '●',
  '▶',
  '棋',
  '，',
  '\u0301',
  '\ufe0f',
  '\u20e3',
  '\u200d',
  '👩',
  'ﾞ',
  '\x1b[1m',
  '\x1b[38;5;3m',
  '\x1b',
];
const texts = fc.string({ unit: fc.constantFrom(...pieces), maxLength: 6 });

test('the quick width is the library’s for every character, and for mixed text', () => {
  const characters = Array.from({ length: 0x10000 }, (_, code) => String.fromCharCode(code));
  expect(characters.filter((character) => quickWidth(character) !== stringWidth(character))).toEqual([]);
  fc.assert(
    fc.property(texts, (text) => quickWidth(text) === stringWidth(text)),
    { seed: 5, numRuns: 2000 },
  );
});

test('remembered characters are the library’s', () => {
  const split = ({ tokenize, styledCharsFromTokens }: typeof library, text: string) =>
    styledCharsFromTokens(tokenize(text));
  const property = fc.property(texts, (text) => {
    expect(split(remembered, text)).toEqual(split(library, text));
  });
  fc.assert(property, { seed: 5, numRuns: 800 });
});
