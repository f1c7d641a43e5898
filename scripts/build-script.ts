import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire, isBuiltin } from 'node:module';
import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';
import { build, type Metafile, type Plugin } from 'esbuild';
import { bytecodeFile } from '../src/cli/bytecode-file.ts';
import { BUNDLE_OPTIONS } from './bundle-options.ts';

/** Exports that are named one by one drop out if unused. A CommonJS module would be copied for each importer. */
function asModule(builtin: string): string {
  const whole: object = createRequire(import.meta.url)(builtin);
  // Getters load more of Node, and an `import *` would read them all.
  const names = Object.keys(whole).filter((name) => !Object.getOwnPropertyDescriptor(whole, name)?.get);
  const exports = names.map((name) => `export const ${name} = /* @__PURE__ */ (() => whole.${name})();`);
  return [`const whole = require('${builtin}');`, 'export default whole;', ...exports].join('\n');
}

/** A script can have no import statement, so Node's own modules come through `require`. */
const requireBuiltins: Plugin = {
  name: 'require-builtins',
  setup(build) {
    build.onResolve({ filter: /^[^.]/ }, ({ path, kind }) =>
      isBuiltin(path) && kind !== 'require-call' ? { path, namespace: 'builtin' } : undefined,
    );
    build.onLoad({ filter: /./, namespace: 'builtin' }, ({ path }) => ({ contents: asModule(path) }));
  },
};

const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;

/**
 * Bundles the program as one async function, with V8's bytecode beside it, for cli/main.ts to run. Compiling is a third
 * of the time to the first frame, and Node 20 can take bytecode only for a script, not for a module.
 */
export async function buildScript(name: string, plugins: readonly Plugin[] = []): Promise<Metafile> {
  const outfile = `dist/${name}.cjs`;
  const { metafile } = await build({
    ...BUNDLE_OPTIONS,
    entryPoints: ['src/cli/start.ts'],
    outfile,
    plugins: [...BUNDLE_OPTIONS.plugins, ...plugins, requireBuiltins],
    define: { ...BUNDLE_OPTIONS.define, 'import.meta': '__meta' },
    // As a script it gives the function, and as a module it exports it.
    banner: { js: 'this.startGomoku=(async function(require,__meta){"use strict";' },
    footer: { js: '})' },
    metafile: true,
  });
  // esbuild leaves regular expressions unescaped, and a file of pure ASCII is decoded in a third of the time.
  const source = readFileSync(outfile, 'utf8').replace(/\P{ASCII}/gu, (text) => text.split('').map(escaped).join(''));
  writeFileSync(outfile, source);
  setFlagsFromString('--no-lazy');
  const script = new Script(source);
  // V8 takes bytecode only under the flags that it was saved with.
  setFlagsFromString('--lazy');
  writeFileSync(bytecodeFile(outfile), script.createCachedData());
  return metafile;
}
