#!/usr/bin/env node
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Script } from 'node:vm';
import manifest from '../../package.json' with { type: 'json' };
import { bytecodeFile } from './bytecode-file.ts';

/** Runs a script of scripts/build-script.ts, with its bytecode if that was made by this Node. */
function runScript(name: string): void {
  const filename = join(__dirname, `${name}.js`);
  const bytecode = bytecodeFile(filename);
  const cachedData = existsSync(bytecode) ? readFileSync(bytecode) : undefined;
  const start = new Script(readFileSync(filename, 'utf8'), { filename, cachedData }).runInThisContext();
  start(require, { url: pathToFileURL(filename).href });
}

const args = process.argv.slice(2);
// Scripts ask for the version, which needs none of the commands, and for the list, which needs one.
if (args.join(' ') === '--version') console.log(manifest.version);
else runScript(args[0] === 'list' ? 'list' : 'program');
