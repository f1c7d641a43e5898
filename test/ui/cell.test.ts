import xterm from '@xterm/headless';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { styledText } from '../../src/ui/terminal/cell.ts';

const SHOWN = { '#102030': 0x102030, 'ansi256(179)': 179, red: 1, whiteBright: 15 };
const color = fc.option(fc.constantFrom(...(Object.keys(SHOWN) as (keyof typeof SHOWN)[])), { nil: undefined });
const cell = fc.record({
  char: fc.constantFrom(' ', '●'),
  color,
  background: color,
  bold: fc.boolean(),
  dim: fc.boolean(),
  inverse: fc.boolean(),
  underline: fc.boolean(),
});

test('a terminal shows styled text as the cells that it was made from', async () => {
  const property = fc.asyncProperty(fc.array(cell, { maxLength: 12 }), async (cells) => {
    const screen = new xterm.Terminal({ cols: 20, rows: 1, allowProposedApi: true });
    await new Promise<void>((done) => screen.write(styledText(cells), done));
    for (const [x, { char, color, background, bold, dim, inverse, underline }] of cells.entries()) {
      const shown = screen.buffer.active.getLine(0)?.getCell(x);
      expect([shown?.getChars(), shown?.getBgColor()]).toEqual([char, background ? SHOWN[background] : -1]);
      expect([shown?.isInverse(), shown?.isUnderline()].map(Boolean)).toEqual([inverse, underline]);
      if (char === ' ' && !inverse && !underline) continue;
      expect([shown?.getFgColor(), Boolean(shown?.isBold())]).toEqual([color ? SHOWN[color] : -1, bold]);
      expect(Boolean(shown?.isDim())).toBe(dim);
    }
  });
  await fc.assert(property, { seed: 11, numRuns: 40 });
});
