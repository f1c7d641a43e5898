import { fstatSync } from 'node:fs';

/** Far more than any command needs. The rest of a longer line is dropped. */
const MAX_LINE_LENGTH = 4096;
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Prints an event as one JSON object, or as the words given for it. */
export function printer(json: boolean): (event: object, words: string) => void {
  return (event, words) => process.stdout.write(`${json ? JSON.stringify(event) : words}\n`);
}

export interface LineProgram {
  /** `alone` is false for a line that came hard on the heels of another, as from a file. False ends the program. */
  read(line: string, alone: boolean): Promise<boolean> | boolean;
  /** Resolves when the program should end, now that its input has. Without it, the program runs on. */
  drain?(): Promise<void>;
  /** Resolves when the program has ended by itself. */
  readonly ended?: Promise<void>;
}

/** Feeds standard input to a program until one of them ends, a signal comes or nobody reads the output any more. */
export function runLines(program: LineProgram): Promise<void> {
  return new Promise<void>((resolve, reject) => {
    for (const signal of SIGNALS) process.on(signal, () => resolve());
    process.stdout.on('error', () => resolve());
    program.ended?.then(resolve, reject);
    feed(program).then((finished) => finished && resolve(), reject);
  }).finally(() => process.stdin.destroy());
}

async function feed(program: LineProgram): Promise<boolean> {
  let unfinished = '';
  for await (const chunk of process.stdin.setEncoding('utf8')) {
    const lines = `${unfinished}${chunk}`.split(/\r\n?|\n/).map((line) => line.slice(0, MAX_LINE_LENGTH));
    unfinished = lines.pop() ?? '';
    for (const [index, line] of lines.entries()) if (!(await program.read(line, index === 0))) return true;
  }
  if (!(await program.read(unfinished, false))) return true;
  await program.drain?.();
  return program.drain !== undefined;
}

/** Whether the program was started with no input at all, as a service is, and not with input that can end. */
export function hasNoInput(): boolean {
  return !process.stdin.isTTY && fstatSync(0).isCharacterDevice();
}
