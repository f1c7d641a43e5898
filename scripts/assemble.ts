import { createRequire } from 'node:module';
import { basename, dirname } from 'node:path';
import { cached } from './cached.ts';

const FLAGS = ['-O3', '--noAssert', '--runtime', 'stub', '--enable', 'simd', '--use', 'abort='];

/** Compiles AssemblyScript to WebAssembly with SIMD. */
export function assemble(entry: string): Promise<Buffer> {
  const compiler = createRequire(import.meta.url).resolve('assemblyscript/package.json');
  const sources = [dirname(entry), 'src/engine/network/layout.ts', 'scripts/assemble.ts', compiler];
  return cached(`${basename(entry, '.ts')}.wasm`, sources, async () => {
    const { main } = await import('assemblyscript/asc');
    let output: Uint8Array = new Uint8Array();
    const { error } = await main([entry, '--outFile', 'out.wasm', ...FLAGS], {
      stderr: process.stderr,
      writeFile: (_name, contents) => {
        output = Buffer.from(contents);
      },
    });
    if (error) throw error;
    return output;
  });
}
