#!/usr/bin/env node
import manifest from '../../package.json' with { type: 'json' };

const args = process.argv.slice(2);
// Scripts ask for the version, which needs none of the commands.
if (args.join(' ') === '--version') console.log(manifest.version);
else await (await import('./run.ts')).run(args, manifest.version);
