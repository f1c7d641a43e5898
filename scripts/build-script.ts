import { readFileSync, writeFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';
import { build, type Metafile, type Plugin } from 'esbuild';
import { bytecodeFile } from '../src/cli/bytecode-file.ts';
import { BUNDLE_OPTIONS } from './bundle-options.ts';

/** A script can have no import statement, so Node's own modules come through `require`. */
const requireBuiltins: Plugin = {
  name: 'require-builtins',
  setup(build) {
    build.onResolve({ filter: /^[^.]/ }, ({ path, kind }) =>
      isBuiltin(path) && kind !== 'require-call' ? { path, namespace: 'builtin' } : undefined,
    );
    build.onLoad({ filter: /./, namespace: 'builtin' }, ({ path }) => ({
      contents: `module.exports = require('${path}')`,
    }));
  },
};

/**
 * Bundles the program as one async function, with V8's bytecode beside it, for cli/main.ts to run. Compiling is a third
 * of the time to the first frame, and Node 20 can take bytecode only for a script, not for a module.
 */
export async function buildScript(name: string, plugins: readonly Plugin[] = []): Promise<Metafile> {
  const outfile = `dist/${name}.js`;
  const { metafile } = await build({
    ...BUNDLE_OPTIONS,
    entryPoints: ['src/cli/start.ts'],
    outfile,
    plugins: [...BUNDLE_OPTIONS.plugins, ...plugins, requireBuiltins],
    define: { ...BUNDLE_OPTIONS.define, 'import.meta': '__meta' },
    banner: { js: '(async function(require,__meta){"use strict";' },
    footer: { js: '})' },
    metafile: true,
  });
  setFlagsFromString('--no-lazy');
  const script = new Script(readFileSync(outfile, 'utf8'));
  // V8 takes bytecode only under the flags that it was saved with.
  setFlagsFromString('--lazy');
  writeFileSync(bytecodeFile(outfile), script.createCachedData());
  return metafile;
}
