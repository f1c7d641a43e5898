import type { BuildOptions, Plugin } from 'esbuild';

/** Ink loads its devtools only when DEV is set, but they would still be bundled, with packages that we lack. */
const withoutDevtools: Plugin = {
  name: 'without-devtools',
  setup: (build) => build.onLoad({ filter: /ink[\\/]build[\\/]devtools\.js$/ }, () => ({ contents: '' })),
};

export const PLAIN_OPTIONS = {
  bundle: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  minify: true,
  // The licences go into a file of their own.
  legalComments: 'none',
  // React's development build is twice as slow and leaks.
  define: { 'process.env.NODE_ENV': '"production"', 'process.env.DEV': '"false"' },
  plugins: [withoutDevtools],
  // Some libraries are CommonJS, and require Node's modules.
  banner: {
    js: "import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);",
  },
} satisfies BuildOptions;

/** The plain options, tuned for a quick start. */
export const BUNDLE_OPTIONS = {
  ...PLAIN_OPTIONS,
  // Yoga would load Node's whole HTTP client to fetch its WebAssembly from a string that it holds.
  define: { ...PLAIN_OPTIONS.define, fetch: 'undefined' },
  // Its main file is one block, of which the arcade uses a tenth.
  alias: { 'rot-js': 'rot-js/lib/index.js' },
  // Such a pattern is then built when its code runs, and not also checked when its file loads.
  supported: { 'regexp-unicode-property-escapes': false },
} satisfies BuildOptions;

/** Commands load their code from these files, only when they run. */
const DECLARATIONS = /cli[\\/](declare[\\/]|program\.ts)/;

/** Leaves `gomoku list` alone in its script, which then loads sooner. */
export const withoutOtherCommands: Plugin = {
  name: 'without-other-commands',
  setup: (build) =>
    build.onResolve({ filter: /\.ts$/ }, ({ path, kind, importer }) =>
      kind === 'dynamic-import' && DECLARATIONS.test(importer) && path !== '../list.ts'
        ? { path, external: true }
        : undefined,
    ),
};
