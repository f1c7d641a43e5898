import { execSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { BUNDLE_OPTIONS, PLAIN_OPTIONS } from '../../scripts/bundle-options.ts';
import { type TerminalOptions, TestTerminal } from '../../test/support/terminal.ts';

export interface Programs {
  readonly gomoku: string;
  readonly baseline: string;
  /** Ink drawing one stone: the least that any screen costs. */
  readonly oneStone: string;
}

/** Packs and installs the game into `folder`, and bundles the plain Ink board there. */
export async function installPrograms(folder: string): Promise<Programs> {
  const npm = (args: string, cwd?: string): string => execSync(`npm --silent ${args}`, { cwd, encoding: 'utf8' });
  npm('run build');
  const tarball = npm(`pack --ignore-scripts --pack-destination "${folder}"`).trim().split('\n').at(-1);
  writeFileSync(join(folder, 'package.json'), '{}');
  npm(`install --offline --no-audit ./${tarball}`, folder);
  const baseline = join(folder, 'baseline.mjs');
  await build({ ...PLAIN_OPTIONS, jsx: 'automatic', entryPoints: ['bench/ui/baseline.tsx'], outfile: baseline });
  const oneStone = join(folder, 'one-stone.mjs');
  await build({ ...BUNDLE_OPTIONS, jsx: 'automatic', entryPoints: ['bench/ui/one-stone.tsx'], outfile: oneStone });
  return { gomoku: join(folder, 'node_modules/lan-gomoku/dist/gomoku.cjs'), baseline, oneStone };
}

export async function inTerminal<Result>(
  args: readonly string[],
  options: TerminalOptions,
  use: (terminal: TestTerminal) => Promise<Result>,
): Promise<Result> {
  const terminal = new TestTerminal([process.execPath, ...args], options);
  try {
    return await use(terminal);
  } finally {
    await terminal.close();
  }
}
