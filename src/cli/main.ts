#!/usr/bin/env node
import { existsSync, readFileSync } from 'node:fs';
import Module from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Script } from 'node:vm';
import manifest from '../../package.json' with { type: 'json' };
import { bytecodeFile } from './bytecode-file.ts';

type Start = (load: typeof require, meta: { readonly url: string }) => void;

/** A script of scripts/build-script.ts, with its bytecode if that was made by this Node. */
function loadScript(filename: string): Start {
  const bytecode = bytecodeFile(filename);
  if (existsSync(bytecode)) {
    const cachedData = readFileSync(bytecode);
    return new Script(readFileSync(filename, 'utf8'), { filename, cachedData }).runInThisContext();
  }
  // Node 22.8 and later can keep some of their own. Their default folder is one that all users share.
  (Module as { enableCompileCache?: (folder: string) => void }).enableCompileCache?.(join(__dirname, 'cache'));
  return (require(filename) as { startGomoku: Start }).startGomoku;
}

function runScript(name: string): void {
  const filename = join(__dirname, `${name}.cjs`);
  loadScript(filename)(require, { url: pathToFileURL(filename).href });
}

const args = process.argv.slice(2);
// Scripts ask for the version, which needs none of the commands, and for the list, which needs one.
if (args.join(' ') === '--version') console.log(manifest.version);
else runScript(args[0] === 'list' ? 'list' : 'program');
