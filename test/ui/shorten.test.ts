import xterm from '@xterm/headless';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { shorten } from '../../src/ui/terminal/shorten.ts';

const STYLES = '0 1 2 22 4 24 7 27 31 97 39 43 104 49 38;5;16 38;5;1 48;5;38 38;2;48;5;0 48;2;212;162;89 1;38;5;2';
const piece = fc.constantFrom(...STYLES.split(' ').map((code) => `\x1b[${code}m`), '●', 'E', '\x1b[E', '\x1b[K');

async function shown(output: string) {
  const screen = new xterm.Terminal({ cols: 12, rows: 6, allowProposedApi: true });
  await new Promise<void>((done) => screen.write(`${output}!`, done));
  return Array.from({ length: 6 * 12 }, (_, index) => {
    const cell = screen.buffer.active.getLine(Math.floor(index / 12))?.getCell(index % 12);
    const marks = [cell?.isBold(), cell?.isDim(), cell?.isUnderline(), cell?.isInverse()];
    return [cell?.getChars(), cell?.getFgColor(), cell?.getBgColor(), ...marks].join();
  });
}

test('a terminal shows shortened output just as it shows the original', async () => {
  const property = fc.asyncProperty(fc.array(piece, { maxLength: 30, size: 'max' }), async (pieces) => {
    expect(await shown(shorten(pieces.join('')))).toEqual(await shown(pieces.join('')));
  });
  await fc.assert(property, { seed: 7, numRuns: 100 });
});

test('skipped rows and replaced colours take no room', () => {
  expect(shorten('\x1b[E\x1b[E\x1b[E\x1b[43m\x1b[38;5;16m\x1b[1m\x1b[38;5;231m●')).toBe('\x1b[3E\x1b[43;1;38;5;231m●');
});
