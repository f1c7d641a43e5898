import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readMap } from '../../src/arcade/arena/map-text.ts';
import { describeArcadeFailure } from '../../src/ui/text/arcade-problems.ts';

const CAVE = readFileSync(new URL('fixtures/cave.txt', import.meta.url), 'utf8');
const ROWS = CAVE.trim().split('\n');
const separated = (by: string) => ROWS.map((row) => [...row].join(by)).join('\n');

function complaint(text: string) {
  try {
    return readMap(text, 'cave.txt');
  } catch (error) {
    return describeArcadeFailure(error).message;
  }
}

test.each([
  ['clean', CAVE],
  ['with a BOM and CRLF', `\ufeff${ROWS.join('\r\n')}`],
  ['with comments and blank lines', `# 洞 1\n\n${ROWS.join(' # row 1\n\n')}`],
  ['with spaces', separated(' ')],
  ['from a spreadsheet', `${separated(';')}\n;;;`],
  ['in full-width digits', CAVE.replaceAll('0', '０').replaceAll('1', '１')],
  [
    'without its outer wall',
    ROWS.slice(1, -1)
      .map((row) => row.slice(1, -1))
      .join('\n'),
  ],
])('a map %s', (_, text) => {
  expect(readMap(text, '')).toEqual({ grid: ROWS, home: { x: 5, y: 2 } });
});

test('players start in the largest part, not in a closed room at the centre', () => {
  const rows = ['0000000000', '0000000000', '0001111000', '0001001000', '0001111000', '0000000000'];
  expect(readMap(rows.join('\n'), '').home).toEqual({ x: 5, y: 2 });
});

test.each([
  [ROWS.with(2, '100120001001').join('\n'), 'cave.txt, line 3, column 5: "2" is neither 0'],
  [`# cave\n\n${ROWS.with(3, '1001').join('\r\n')}`, 'line 6: this row has 4 tiles, and others have 12'],
  [ROWS.with(0, '111').join('\n'), 'line 1: this row has 3 tiles'],
  [separated(',').replace('1', '#N/A'), 'line 1, column 1: "#"'],
  [CAVE.replaceAll('1', '#'), 'line 1, column 1: "#"'],
  ['0'.repeat(65), 'line 1: a map can be 64 by 64'],
  ['00\n'.repeat(1e6), 'line 65: a map can be 64 by 64'],
  ['111\n101\n111', 'needs 25 connected tiles of floor (0), and this has 1'],
  [Buffer.from(CAVE, 'utf16le').toString(), 'line 1: this is not UTF-8'],
  ['1', 'this has 0'],
  ['\n# nothing\n', 'holds no map'],
])('a bad map is explained: %#', (text, message) => {
  expect(complaint(text)).toContain(message);
});
