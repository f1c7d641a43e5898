import { cpus } from 'node:os';
import build from '../../test/support/build.ts';
import { cleanUp } from './children.ts';

/** Runs the parts that were asked for, or else all, on a fresh build. */
export async function runParts(parts: Record<string, () => Promise<void>>, asked: readonly string[]): Promise<void> {
  const unknown = asked.find((name) => !Object.hasOwn(parts, name));
  if (unknown) throw new Error(`There is no part "${unknown}". Choose from ${Object.keys(parts).join(', ')}.`);
  process.on('SIGINT', () => void cleanUp().finally(() => process.exit(130)));
  build();
  console.log(`${cpus().length} x ${cpus()[0]?.model}, Node ${process.versions.node}`);
  for (const name of asked.length > 0 ? asked : Object.keys(parts)) {
    console.log(`\n${name}`);
    await parts[name]().finally(cleanUp);
  }
}
