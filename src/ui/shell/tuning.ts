import { setFlagsFromString } from 'node:v8';
import stringWidth from 'string-width';
import { lowerOtherThreads } from '../../engine/priority.ts';

/** V8 compiles a pattern straight to machine code if its first text is this long. */
const LONG_TEXT = 1000;

/** Prepares V8 for Ink's work. */
export function tuneForDrawing(): void {
  // Each frame leaves much garbage, and V8 would let the heap grow to four times what is alive.
  setFlagsFromString('--heap-growing-percent=50');
  // On two cores, four threads that optimise Ink's code would hold up the first keys.
  lowerOtherThreads();
  // The emoji pattern, which sees one character at a time, would first be compiled for V8's interpreter: 15 ms more.
  stringWidth(`●${'\u0301'.repeat(LONG_TEXT)}`);
}
