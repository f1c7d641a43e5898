import { expect, test } from 'vitest';
import { allPoints } from '../../src/board/point.ts';
import { positionAfter } from '../../src/board/position.ts';
import { THEMES } from '../../src/settings/file.ts';
import { fitBoard, pointUnder } from '../../src/ui/board/layout.ts';
import { paintBoard } from '../../src/ui/board/paint.ts';
import type { BoardMarks } from '../../src/ui/board/spots.ts';
import { type Depth, fitColor } from '../../src/ui/look/color.ts';
import { makeLook, PALETTES } from '../../src/ui/look/look.ts';
import { point, points } from '../support/points.ts';

const position = positionAfter('freestyle', 9, points('e5 f5 a1 i9'));
const ROOMS = [10, 20, 30, 50].map((rows) => ({ columns: 200, rows }));
const LOOKS = ([24, 8, 4, 1] as Depth[]).flatMap((depth) =>
  [false, true].map((ascii) => makeLook('wood', depth, ascii)),
);
const charsOf = (cells: ReturnType<typeof paintBoard>) =>
  cells.map((row) => row.map(({ char }) => char).join('')).join('\n');

test('the board grows with its room and stays square', () => {
  const layouts = ROOMS.map((room) => fitBoard(9, room, makeLook('wood', 24, false)));
  expect(layouts.map(({ scale }) => scale)).toEqual([1, 2, 3, 5]);
  for (const layout of layouts) {
    const cells = new Map<number | null, number>();
    for (let index = 0; index < layout.columns * layout.rows; index++) {
      const under = pointUnder(layout, index % layout.columns, Math.floor(index / layout.columns));
      cells.set(under, (cells.get(under) ?? 0) + 1);
    }
    expect(allPoints(9).map((each) => cells.get(each))).toEqual(Array(81).fill(2 * layout.scale ** 2));
  }
});

test('with no colour the stones are letters', () => {
  const look = makeLook('wood', 1, true);
  const cells = paintBoard(position, { cursor: point('c5') }, fitBoard(9, { columns: 30, rows: 10 }, look), look);
  expect(
    charsOf(cells)
      .split('\n')
      .filter((_, y) => [0, 1, 5].includes(y)),
  ).toEqual(['    A B C D E F G H I ', '  9 . . . . . . . .(O)', '  5 . .[.]. X O . . . ']);
  expect(cells.flat().filter(({ color, background }) => color ?? background)).toEqual([]);
});

const MARKS: Record<string, BoardMarks> = {
  cursor: { cursor: point('b2') },
  hover: { hover: point('b2') },
  forbidden: { forbidden: points('b2') },
  hint: { hint: point('b2') },
  offer: { offers: points('b2') },
  label: { labels: new Map([[point('b2'), 'A']]) },
  numbers: { numbers: true },
  last: { last: point('e5') },
  line: { line: points('e5 a1') },
  pending: { pending: point('e5') },
  zone: { zone: points('b2') },
};

test('every mark looks like no other, and with no colour its characters alone tell it', () => {
  for (const look of LOOKS) {
    for (const room of ROOMS) {
      const layout = fitBoard(9, room, look);
      const boards = [{}, ...Object.values(MARKS)].map((marks) => paintBoard(position, marks, layout, look));
      const seen = boards.map((cells) => (look.depth === 1 ? charsOf(cells) : JSON.stringify(cells)));
      expect(new Set(seen).size, `depth ${look.depth}, ascii ${look.ascii}, scale ${layout.scale}`).toBe(boards.length);
      for (const cells of boards) {
        expect(cells.map((row) => row.length)).toEqual(Array(layout.rows).fill(layout.columns));
        if (look.ascii) expect(charsOf(cells)).toMatch(/^[ -~\n]+$/);
      }
    }
  }
});

test.each(THEMES)('both stones stand out from the %s board', (theme) => {
  const luminance = (hex = '') =>
    [0.2126, 0.7152, 0.0722].reduce(
      (sum, weight, index) =>
        sum + weight * ((Number.parseInt(hex.slice(1 + 2 * index, 3 + 2 * index), 16) / 255 + 0.055) / 1.055) ** 2.4,
      0.05,
    );
  const { black, wood, white } = PALETTES[theme];
  const least = theme === 'contrast' ? 4 : 2.2;
  expect(luminance(wood) / luminance(black)).toBeGreaterThan(least);
  expect(luminance(white) / luminance(wood)).toBeGreaterThan(least);
});

test('the 256 colours are matched exactly where they can be', () => {
  const hexes = ['#000000', '#ffffff', '#d7af5f', '#008787', '#121212'] as const;
  expect(hexes.map((hex) => fitColor(8, hex, ''))).toEqual([16, 231, 179, 30, 233].map((index) => `ansi256(${index})`));
});
