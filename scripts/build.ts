import { chmodSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { buildEngine } from './build-engine.ts';
import { BUNDLE_OPTIONS, LIST_OPTIONS } from './bundle-options.ts';
import { bundledLicences } from './licences.ts';

rmSync('dist', { recursive: true, force: true });
const entryPoints = { gomoku: 'src/cli/main.ts', ...(await buildEngine()) };
const { metafile } = await build({ ...BUNDLE_OPTIONS, entryPoints, outdir: 'dist', splitting: true, metafile: true });
await build(LIST_OPTIONS);
writeFileSync('dist/LICENCES.txt', bundledLicences(Object.keys(metafile.inputs)));
for (const [path, { entryPoint }] of Object.entries(metafile.outputs)) {
  if (entryPoint && Object.values(entryPoints).includes(entryPoint)) chmodSync(path, 0o755);
}
