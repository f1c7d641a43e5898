import { createInterface } from 'node:readline';
import manifest from '../../package.json' with { type: 'json' };
import { createEngine } from '../engine/engine.ts';
import { Brain } from '../engine/gomocup/brain.ts';

/** Speaks the Gomocup protocol on standard input and output, until END or the end of input. */
export async function engine({ level }: { readonly level?: number } = {}): Promise<void> {
  const write = (line: string): void => void process.stdout.write(`${line}\n`);
  const brain = new Brain({ createEngine, write, level, version: manifest.version });
  for await (const line of createInterface({ input: process.stdin })) {
    if (!brain.receive(line)) break;
  }
  await brain.close();
  process.stdin.destroy();
}
