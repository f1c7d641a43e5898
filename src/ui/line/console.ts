import { fstatSync } from 'node:fs';
import { readSettingsFile } from '../../settings/file.ts';

/** Far more than any command needs. The rest of a longer line is dropped. */
const MAX_LINE_LENGTH = 4096;
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Prints an event as one JSON object, or as the words given for it. */
export function printer(json: boolean): (event: object, words: string) => void {
  return (event, words) => process.stdout.write(`${json ? JSON.stringify(event) : words}\n`);
}

/** Standard error is still the terminal when the lines go through a pipe. */
export function ringBell(): void {
  if (process.stderr.isTTY && readSettingsFile().stored.bell !== false) process.stderr.write('\x07');
}

export interface LineProgram {
  /** `alone` is false for a line that came hard on the heels of another, as from a file. False ends the program. */
  read(line: string, alone: boolean): Promise<boolean> | boolean;
  /** Resolves when the program should end, now that its input has. Without it, the program runs on. */
  drain?(): Promise<void>;
  /** Resolves when the program has ended by itself. */
  readonly ended?: Promise<void>;
  /** Asked at the end: whether another program follows, which is then given this one's lines from the start. */
  handsOver?(): boolean;
}

interface Line {
  readonly text: string;
  readonly alone: boolean;
}

/** How many of a program's first lines are kept for the one that it may hand over to. */
const HANDED_LINES = 100;

/** Standard input can be read only once, so its state outlives a program. */
const input = typedLines();
let upcoming: Promise<IteratorResult<Line>> | null = null;
let handed: readonly Line[] = [];

/** Feeds standard input to a program until one of them ends, a signal comes or nobody reads the output any more. */
export async function runLines(program: LineProgram): Promise<void> {
  const kept: Line[] = [];
  let running = true;
  const feed = async (): Promise<boolean> => {
    for (let index = 0; ; index++) {
      upcoming ??= input.next();
      const line: Line | undefined = handed[index] ?? (await upcoming).value;
      if (!line || !running) break;
      if (index >= handed.length) upcoming = null;
      if (kept.length < HANDED_LINES) kept.push(line);
      if (!(await program.read(line.text, line.alone))) return true;
    }
    await program.drain?.();
    return program.drain !== undefined;
  };
  try {
    await new Promise<void>((resolve, reject) => {
      for (const signal of SIGNALS) process.on(signal, () => resolve());
      process.stdout.on('error', () => resolve());
      program.ended?.then(resolve, reject);
      feed().then((finished) => finished && resolve(), reject);
    });
  } finally {
    running = false;
    handed = kept;
    if (!program.handsOver?.()) process.stdin.destroy();
  }
}

async function* typedLines(): AsyncGenerator<Line> {
  let unfinished = '';
  try {
    for await (const chunk of process.stdin.setEncoding('utf8')) {
      const lines = `${unfinished}${chunk}`.split(/\r\n?|\n/).map((line) => line.slice(0, MAX_LINE_LENGTH));
      unfinished = lines.pop() ?? '';
      yield* lines.map((text, index) => ({ text, alone: index === 0 }));
    }
  } catch {
    // Input that breaks, as when its terminal closes, has ended.
  }
  yield { text: unfinished, alone: false };
}

/** Whether the program was started with no input at all, as a service is, and not with input that can end. */
export function hasNoInput(): boolean {
  return !process.stdin.isTTY && fstatSync(0).isCharacterDevice();
}
