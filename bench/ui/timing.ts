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

/** Key repeat at its usual rate. */
const KEY_GAP_MS = 25;
const LAP = [KEYS.left, KEYS.up, KEYS.right, KEYS.down].flatMap((key) => [key, key, key]);

export const cursorKeys = (count: number): string[] =>
  Array.from({ length: count }, (_, index) => LAP[index % LAP.length] ?? '');

export interface TimedFrame {
  readonly ms: number;
  readonly text: string;
}

/** From each key to the end of the frame that it causes, for as long as `holds`. */
export async function timeKeys(
  terminal: TestTerminal,
  keys: readonly string[],
  holds = (_frame: string) => true,
): Promise<TimedFrame[]> {
  const frames: TimedFrame[] = [];
  for (const key of keys) {
    await sleep(KEY_GAP_MS);
    if (!holds('')) break;
    const frame = arrival(terminal, frameWith(''));
    const start = performance.now();
    terminal.type(key);
    const { at, text } = await frame;
    // The frame that ended it was not the key's.
    if (!holds(text)) break;
    frames.push({ ms: at - start, text });
  }
  return frames;
}

export function describeTimes(times: readonly number[]): string {
  return `p50 ${percentile(times, 0.5).toFixed(1)} ms, p99 ${percentile(times, 0.99).toFixed(1)}, most ${percentile(times, 1).toFixed(0)} (${times.length})`;
}

export function report(measure: string, figures: string, target = '', met = true): void {
  console.log(`${measure.padEnd(40)}${figures.padEnd(40)}${target && `${met ? 'met   ' : 'MISSED'} ${target}`}`);
}
