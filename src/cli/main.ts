#!/usr/bin/env node
import manifest from '../../package.json' with { type: 'json' };

const args = process.argv.slice(2);
// Scripts ask for the version, which needs none of the commands.
if (args.join(' ') === '--version') console.log(manifest.version);
else {
  // The build gives `list` a file of its own, which starts sooner.
  const listFile = './list.js';
  const { run }: typeof import('./run.ts') = await (args[0] === 'list' ? import(listFile) : import('./run.ts'));
  await run(args, manifest.version);
}
