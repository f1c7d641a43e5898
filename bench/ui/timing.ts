import { setTimeout as sleep } from 'node:timers/promises';
import { KEYS, type TestTerminal } from '../../test/support/terminal.ts';

/** Both Ink and the game end each frame with this. */
export const FRAME_END = '\x1b[?2026l';
const PATIENCE_MS = 20_000;

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? Number.NaN;
}

export interface Arrival {
  readonly at: number;
  readonly text: string;
}

/** When the output from now on first satisfies `done`. The bytes are timed as they arrive, before any emulation. */
export function arrival(terminal: TestTerminal, done: (text: string) => boolean): Promise<Arrival> {
  return new Promise((resolve, reject) => {
    let text = '';
    const timer = setTimeout(() => reject(new Error(`No such output came:\n${terminal.text()}`)), PATIENCE_MS);
    const listener = terminal.pty.onData((data) => {
      const at = performance.now();
      text += data;
      if (!done(text)) return;
      clearTimeout(timer);
      listener.dispose();
      resolve({ at, text });
    });
  });
}

/** A whole frame that contains `text`. */
export const frameWith = (text: string) => (output: string) => output.includes(text) && output.endsWith(FRAME_END);

export interface KeyFigures {
  readonly p50: number;
  readonly p99: number;
  readonly mostBytes: number;
  readonly cleared: boolean;
}

/** Key repeat at its usual rate. */
const KEY_GAP_MS = 25;
const LAP = [KEYS.left, KEYS.up, KEYS.right, KEYS.down].flatMap((key) => [key, key, key]);

export const cursorKeys = (count: number): string[] =>
  Array.from({ length: count }, (_, index) => LAP[index % LAP.length] ?? '');

/** From each key to the end of the frame that it causes. */
export async function timeKeys(terminal: TestTerminal, keys: readonly string[], shows = ''): Promise<KeyFigures> {
  const frames: { ms: number; text: string }[] = [];
  for (const key of keys) {
    await sleep(KEY_GAP_MS);
    const frame = arrival(terminal, frameWith(shows));
    const start = performance.now();
    terminal.type(key);
    const { at, text } = await frame;
    frames.push({ ms: at - start, text });
  }
  const times = frames.map(({ ms }) => ms);
  return {
    p50: percentile(times, 0.5),
    p99: percentile(times, 0.99),
    mostBytes: Math.max(...frames.map(({ text }) => Buffer.byteLength(text))),
    cleared: frames.some(({ text }) => /\[[0-3]?J/.test(text)),
  };
}
