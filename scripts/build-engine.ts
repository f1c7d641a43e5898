import { copyFileSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { assemble } from './assemble.ts';

/** Prepares the engine's files and returns its bundle entry points. */
export async function buildEngine(): Promise<Record<string, string>> {
  mkdirSync('dist', { recursive: true });
  writeFileSync('dist/inference.wasm', await assemble('src/engine/assembly/inference.ts'));
  copyFileSync('src/engine/network/weights.bin', 'dist/weights.bin');
  const entries = { 'engine-worker': 'src/engine/worker.ts', pbrain: 'src/cli/pbrain.ts' };
  return Object.fromEntries(Object.entries(entries).filter(([, path]) => existsSync(path)));
}
