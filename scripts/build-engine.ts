import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { RULES } from '../src/board/rules.ts';
import { packTables, tablesFile } from '../src/engine/tables.ts';
import { assemble } from './assemble.ts';
import { cached } from './cached.ts';

const TABLE_SOURCES = ['src/board', 'src/engine/patterns', 'src/engine/network', 'src/engine/tables.ts'];

/** Writes the engine's own files to dist/. */
export async function buildEngine(): Promise<void> {
  mkdirSync('dist', { recursive: true });
  writeFileSync('dist/inference.wasm', await assemble('src/engine/assembly/inference.ts'));
  copyFileSync('src/engine/network/weights.bin', 'dist/weights.bin');
  for (const rule of [...RULES, 'loose-caro'] as const) {
    const name = tablesFile(rule);
    writeFileSync(`dist/${name}`, await cached(name, TABLE_SOURCES, () => packTables(rule)));
  }
  // One file starts sooner than shared chunks, and minified syntax puts constants straight into the search's loops.
  const { outputFiles } = await build({
    entryPoints: ['src/engine/worker.ts'],
    outfile: 'dist/engine-worker.js',
    write: false,
    bundle: true,
    minifySyntax: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
  });
  // esbuild turns each top-level const into a var, which V8 reads afresh at every use. The engine has no true var.
  for (const { path, text } of outputFiles) writeFileSync(path, text.replace(/^var /gm, 'const '));
}
