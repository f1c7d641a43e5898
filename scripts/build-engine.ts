import { existsSync } from 'node:fs';

/** Prepares the engine's files and returns its bundle entry points. */
export async function buildEngine(): Promise<Record<string, string>> {
  const entries = { 'engine-worker': 'src/engine/worker.ts', pbrain: 'src/cli/pbrain.ts' };
  return Object.fromEntries(Object.entries(entries).filter(([, path]) => existsSync(path)));
}
