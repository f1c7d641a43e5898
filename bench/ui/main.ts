// npm run bench:ui [-- PART...]: the installed package in a pseudo-terminal, beside a plain Ink board.
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { benchCommands } from './commands.ts';
import { benchKeys } from './keys.ts';
import { benchMemory } from './memory.ts';
import { installPrograms } from './programs.ts';
import { benchStart } from './start.ts';
import { benchTwoScreens } from './two-screens.ts';

const PARTS = {
  keys: benchKeys,
  start: benchStart,
  commands: benchCommands,
  memory: benchMemory,
  lan: benchTwoScreens,
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !(name in PARTS));
if (unknown) throw new Error(`There is no part "${unknown}". Choose from ${Object.keys(PARTS).join(', ')}.`);

const folder = mkdtempSync(join(tmpdir(), 'gomoku-bench-'));
try {
  const programs = await installPrograms(folder);
  console.log(`${cpus().length} x ${cpus()[0]?.model}, Node ${process.versions.node}`);
  for (const [name, bench] of Object.entries(PARTS)) {
    if (asked.length === 0 || asked.includes(name)) await bench(programs);
  }
} finally {
  rmSync(folder, { recursive: true, force: true });
}
