import xterm from '@xterm/headless';
import chalk from 'chalk';
import fc from 'fast-check';
import { Box, type DOMElement, Text } from 'ink';
import { createRef } from 'react';
import { expect, test } from 'vitest';
import { Display } from '../../src/ui/terminal/display.ts';
import { Surface } from '../../src/ui/terminal/surface.ts';

chalk.level = 3;
const [COLUMNS, ROWS] = [44, 6];

const cell = fc.record({ char: fc.constantFrom(' ', '●', '+'), background: fc.constantFrom('#102030', undefined) });
const scene = fc.record({
  left: fc.constantFrom('', 'ab', '棋盘'),
  right: fc.constantFrom('', 'one', 'one\ntwo'),
  top: fc.nat(1),
  cells: fc.option(fc.array(fc.array(cell, { minLength: 30, maxLength: 30 }), { minLength: 2, maxLength: 3 })),
});
type Scene = typeof scene extends fc.Arbitrary<infer Value> ? Value : never;

async function shownAfter(scenes: Scene[]) {
  const screen = new xterm.Terminal({ cols: COLUMNS, rows: ROWS, allowProposedApi: true });
  let output = '';
  const display = new Display({ columns: COLUMNS, rows: ROWS, write: (text) => (output += text) }, () => {});
  const page = new Surface((frame) => display.setPage(frame));
  const box = createRef<DOMElement>();
  for (const { left, right, top, cells } of scenes) {
    page.draw(
      <Box marginTop={top}>
        <Text>{left}</Text>
        <Box ref={box} width={30} height={cells?.length} />
        <Text>{right}</Text>
      </Box>,
      COLUMNS,
    );
    display.setPicture(box.current as DOMElement, cells);
    display.flush();
  }
  page.close();
  display.close();
  await new Promise<void>((done) => screen.write(output, done));
  return Array.from({ length: COLUMNS * ROWS }, (_, index) => {
    const shown = screen.buffer.active.getLine(Math.floor(index / COLUMNS))?.getCell(index % COLUMNS);
    return `${shown?.getChars() || ' '}${shown?.isBgRGB() ? '#' : ''}`;
  }).join('');
}

test('a picture sits where Ink left room for it', async () => {
  const row = Array(30).fill({ char: '●', background: '#102030' });
  expect(await shownAfter([{ left: 'ab', right: 'one', top: 0, cells: [row] }])).toContain(`ab${'●#'.repeat(30)}one`);
});

test('drawing only the changes leaves what drawing everything would', async () => {
  const property = fc.asyncProperty(fc.array(scene, { minLength: 1, maxLength: 4 }), scene, async (earlier, last) => {
    // The last scene comes with only its text changed, and then with only its cells changed.
    const steps = [...earlier, { ...last, right: 'other' }, { ...last, cells: earlier[0]?.cells ?? null }, last];
    expect(await shownAfter(steps)).toBe(await shownAfter([last]));
  });
  await fc.assert(property, { seed: 11, numRuns: 25 });
});
