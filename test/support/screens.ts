import { onTestFinished } from 'vitest';
import { gomokuInTerminal, type TerminalOptions, type TestTerminal } from './terminal.ts';

export function closedAfterTest(terminal: TestTerminal): TestTerminal {
  onTestFinished(() => terminal.close());
  return terminal;
}

/** `gomoku ARGS` in a pseudo-terminal, once it shows `ready`. */
export async function launch(args: string, ready: string | RegExp, options?: TerminalOptions): Promise<TestTerminal> {
  const terminal = closedAfterTest(gomokuInTerminal(args.split(' ').filter(Boolean), options));
  await terminal.waitFor(ready);
  return terminal;
}

/** The cell of a point, found as a person would: under its letter and beside its number. */
export function cellOfPoint(terminal: TestTerminal, name: string): { x: number; y: number } {
  const lines = terminal.lines();
  const top = lines.findIndex((line) => /A +B +C/.test(line));
  const letters = lines[top] ?? '';
  const beside = (line: string) => line.slice(0, letters.indexOf('A')).match(/\d+/)?.[0];
  const y = lines.findIndex((line, row) => row > top && beside(line) === name.slice(1));
  if (top < 0 || y < 0) throw new Error(`No board shows ${name}:\n${terminal.text()}`);
  return { x: letters.indexOf(name.charAt(0).toUpperCase()), y };
}

/** The stone on a point of the smallest board, by the colour that it is drawn in. */
export function stoneAt(terminal: TestTerminal, name: string): 'black' | 'white' | null {
  const { x, y } = cellOfPoint(terminal, name);
  const cell = terminal.cell(x, y);
  if (!/[●◆]/.test(cell.getChars())) return null;
  return ({ 16: 'black', 231: 'white' } as const)[cell.getFgColor()] ?? null;
}

/** Types the moves at each player's screen in turn, each once the one before shows there. */
export async function playInTurns(black: TestTerminal, white: TestTerminal, moves: string): Promise<void> {
  for (const player of [black, white]) await player.waitFor('type a point');
  for (const [index, move] of moves.split(' ').entries()) {
    const [mover, other] = index % 2 ? [white, black] : [black, white];
    mover.type(`${move}\r`);
    await other.waitFor(() => stoneAt(other, move) === (index % 2 ? 'white' : 'black'));
  }
}
