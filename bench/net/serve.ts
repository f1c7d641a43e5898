import { createInterface } from 'node:readline';

/** A worker's main loop: the other end of `Child.ask`. */
export async function serve(tasks: Record<string, (...args: never[]) => unknown>): Promise<void> {
  for await (const line of createInterface({ input: process.stdin })) {
    const [task, ...args] = JSON.parse(line);
    console.log(JSON.stringify((await tasks[task](...(args as never[]))) ?? null));
  }
  process.exit();
}
