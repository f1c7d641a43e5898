import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire, isBuiltin } from 'node:module';
import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';
import { build, type Metafile, type Plugin } from 'esbuild';
import { bytecodeFile } from '../src/cli/bytecode-file.ts';
import { BUNDLE_OPTIONS } from './bundle-options.ts';

const IMPORTED_EVERYWHERE = ['react', 'react/jsx-runtime'];

function asModule(name: string): string {
  const whole: object = createRequire(import.meta.url)(name);
  // Getters load more of Node, and an `import *` would read them all.
  const keys = Object.keys(whole).filter((key) => !Object.getOwnPropertyDescriptor(whole, key)?.get);
  const exports = keys.map((key) => `export const ${key} = /* @__PURE__ */ (() => whole.${key})();`);
  return [`const whole = require('${name}');`, 'export default whole;', ...exports].join('\n');
}

/**
 * A script can have no import statement, so Node's own modules come through `require`. They and React are each wrapped
 * once, since esbuild would copy a CommonJS module's exports for every file that imports it.
 */
const requireOnce: Plugin = {
  name: 'require-once',
  setup(build) {
    build.onResolve({ filter: /^[^.]/ }, ({ path, kind }) =>
      (isBuiltin(path) || IMPORTED_EVERYWHERE.includes(path)) && kind !== 'require-call'
        ? { path, namespace: 'required' }
        : undefined,
    );
    build.onLoad({ filter: /./, namespace: 'required' }, ({ path }) => ({ contents: asModule(path), resolveDir: '.' }));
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
    plugins: [...BUNDLE_OPTIONS.plugins, ...plugins, requireOnce],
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
