import { rmSync } from 'node:fs';
import { build } from 'esbuild';
import { buildEngine } from './build-engine.ts';

rmSync('dist', { recursive: true, force: true });
await build({
  entryPoints: { gomoku: 'src/cli/main.ts', ...(await buildEngine()) },
  outdir: 'dist',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  define: { 'process.env.NODE_ENV': '"production"' },
  external: ['react-devtools-core'],
  banner: {
    js: "import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);",
  },
});
