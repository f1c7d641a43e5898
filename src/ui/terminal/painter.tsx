import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { type Cell, sameStyle } from './cell.ts';
import { Surface } from './surface.ts';

const REMEMBERED = 4000;

interface Run {
  readonly style: Cell;
  text: string;
}

function runsOf(cells: readonly Cell[]): Run[] {
  const runs: Run[] = [];
  for (const cell of cells) {
    const last = runs.at(-1);
    if (last && sameStyle(last.style, cell)) last.text += cell.char;
    else runs.push({ style: cell, text: cell.char });
  }
  return runs;
}

function keyOf({ style: { color, background, bold, inverse, underline }, text }: Run): string {
  return `${color} ${background} ${bold} ${inverse} ${underline} ${text}`;
}

// Ink trims a line's end, so each line ends in a mark that is cut off again.
const END_MARK = '|';

function runElement([key, { style, text }]: [string, Run]): ReactElement {
  const { color, background, bold, inverse, underline } = style;
  return (
    <Text key={key}>
      <Text color={color} backgroundColor={background} bold={bold} inverse={inverse} underline={underline}>
        {text}
      </Text>
      {END_MARK}
    </Text>
  );
}

/** Has Ink draw strips of cells. A board repeats a few runs of one style many times, so each is drawn once. */
export class Painter {
  #frame = '';
  readonly #drawn = new Map<string, string>();
  readonly #surface = new Surface((frame) => {
    this.#frame = frame;
  });

  /** The text, with its colours, of each strip. */
  paint(strips: readonly (readonly Cell[])[]): string[] {
    if (this.#drawn.size > REMEMBERED) this.#drawn.clear();
    const missing = new Map<string, Run>();
    const keys = strips.map((strip) =>
      runsOf(strip).map((run) => {
        const key = keyOf(run);
        if (!this.#drawn.has(key)) missing.set(key, run);
        return key;
      }),
    );
    if (missing.size > 0) this.#draw([...missing]);
    return keys.map((strip) => strip.map((key) => this.#drawn.get(key)).join(''));
  }

  close(): void {
    this.#surface.close();
  }

  #draw(runs: [string, Run][]): void {
    const widest = runs.reduce((most, [, run]) => Math.max(most, run.text.length), 0);
    this.#surface.draw(<Box flexDirection="column">{runs.map(runElement)}</Box>, widest + END_MARK.length);
    const lines = this.#frame.split('\n');
    for (const [index, [key]] of runs.entries()) this.#drawn.set(key, lines[index]?.slice(0, -END_MARK.length) ?? '');
  }
}
