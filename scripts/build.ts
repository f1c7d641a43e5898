import { chmodSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { buildEngine } from './build-engine.ts';
import { buildScript } from './build-script.ts';
import { BUNDLE_OPTIONS, withoutOtherCommands } from './bundle-options.ts';
import { bundledLicences } from './licences.ts';

rmSync('dist', { recursive: true, force: true });
await buildEngine();
const { inputs } = await buildScript('program');
await buildScript('list', [withoutOtherCommands]);
writeFileSync('dist/LICENCES.txt', bundledLicences(Object.keys(inputs)));

// CommonJS starts sooner than a module.
await build({ entryPoints: ['src/cli/main.ts'], outfile: 'dist/gomoku.cjs', bundle: true, platform: 'node' });
await build({ ...BUNDLE_OPTIONS, entryPoints: ['src/cli/pbrain.ts'], outfile: 'dist/pbrain.js' });
for (const command of ['dist/gomoku.cjs', 'dist/pbrain.js']) chmodSync(command, 0o755);
