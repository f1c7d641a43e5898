import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync } from 'node:fs';
import { dirname, join } from 'node:path';

const CACHE = 'node_modules/.cache/assembly';
const LAYOUT = 'src/engine/network/layout.ts';
const FLAGS = ['-O3', '--noAssert', '--runtime', 'stub', '--enable', 'simd', '--use', 'abort='];

/** Compiles AssemblyScript to WebAssembly. The compiler takes seconds, so its output is kept until a source changes. */
export async function assemble(entry: string): Promise<Buffer> {
  const folder = dirname(entry);
  const hash = createHash('sha256').update(FLAGS.join());
  for (const path of [LAYOUT, 'package.json', ...readdirSync(folder).map((name) => join(folder, name))]) {
    hash.update(readFileSync(path));
  }
  const output = join(CACHE, `${hash.digest('hex')}.wasm`);
  if (!existsSync(output)) {
    const { main } = await import('assemblyscript/asc');
    const draft = `${output}.${process.pid}.wasm`;
    mkdirSync(CACHE, { recursive: true });
    const { error } = await main([entry, '--outFile', draft, ...FLAGS], { stderr: process.stderr });
    if (error) throw error;
    renameSync(draft, output);
  }
  return readFileSync(output);
}
