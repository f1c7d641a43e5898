import * as library from '@alcalzone/ansi-tokenize';
import fc from 'fast-check';
import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import * as remembered from '../../src/ui/terminal/quick/ansi-tokenize.ts';
import { PLAIN_TEXT } from '../../src/ui/terminal/quick/plain.ts';
import { 'Intl.Segmenter' as QuickSegmenter } from '../../src/ui/terminal/quick/segmenter.ts';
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
const CHARACTERS = Array.from({ length: 0x10000 }, (_, code) => String.fromCharCode(code));
const texts = fc.string({ unit: fc.constantFrom(...pieces), maxLength: 6 });

test('the quick width is the library’s for every character, and for mixed text', () => {
  expect(CHARACTERS.filter((character) => quickWidth(character) !== stringWidth(character))).toEqual([]);
  fc.assert(
    fc.property(texts, (text) => quickWidth(text) === stringWidth(text)),
    { seed: 5, numRuns: 2000 },
  );
});

test('the quick segments are Intl’s', () => {
  const [quick, real] = [new QuickSegmenter(), new Intl.Segmenter()];
  const same = (text: string) => {
    const split = (segments: Iterable<Intl.SegmentData>) =>
      Array.from(segments, ({ segment, index }) => [segment, index]);
    expect(split(quick.segment(text))).toEqual(split(real.segment(text)));
    expect(quick.segment(text).containing(1)?.segment).toBe(real.segment(text).containing(1)?.segment);
  };
  for (const character of CHARACTERS.filter((each) => PLAIN_TEXT.test(each) && !/\p{sc=Han}/u.test(each)))
    same(`棋${character}${character}\n`);
  fc.assert(fc.property(texts, same), { seed: 5, numRuns: 500 });
});

test('remembered characters are the library’s', () => {
  const split = ({ tokenize, styledCharsFromTokens }: typeof library, text: string) =>
    styledCharsFromTokens(tokenize(text));
  const property = fc.property(texts, (text) => {
    expect(split(remembered, text)).toEqual(split(library, text));
  });
  fc.assert(property, { seed: 5, numRuns: 800 });
});
