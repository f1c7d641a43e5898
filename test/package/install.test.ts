import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterEach, expect, test } from 'vitest';
import { LineProcess, stopLineProcesses, temporaryHome } from '../support/line-process.ts';

afterEach(stopLineProcesses);

const INSTALL_MS = 300_000;
const npm = (args, cwd) => execFileSync('npm', args, { cwd, encoding: 'utf8', stdio: 'pipe' });
/** The last commit, as a user would get it. */
const gitUrl = `git+${pathToFileURL(process.cwd())}`;

async function expectToPlay(command) {
  const game = new LineProcess(['play', '--level', '1'], { command, cwd: temporaryHome() }).type('h8');
  expect([await game.finish(), game.heard('move').length]).toEqual([0, 2]);
}

test('the tarball installs with nothing else, and both of its commands run', { timeout: INSTALL_MS }, async () => {
  const prefix = temporaryHome();
  npm(['pack', '--pack-destination', prefix], process.cwd());
  npm(['install', '--global', '--offline', '--prefix', prefix, join(prefix, readdirSync(prefix)[0])], prefix);
  const installed = join(prefix, 'lib/node_modules/lan-gomoku');
  expect(existsSync(join(installed, 'node_modules'))).toBe(false);
  expect(readFileSync(join(installed, 'dist/LICENCES.txt'), 'utf8')).toContain('bonjour-service');
  await expectToPlay([join(prefix, 'bin/gomoku')]);
  const answer = execFileSync(join(prefix, 'bin/pbrain-lan-gomoku'), { input: 'START 15\nEND\n', encoding: 'utf8' });
  expect(answer).toContain('OK');
});

test('npx runs it from a git URL', { timeout: INSTALL_MS }, async () => {
  await expectToPlay(['npx', '--yes', gitUrl]);
});

test('it installs globally from a git URL', { timeout: INSTALL_MS }, async () => {
  const prefix = temporaryHome();
  npm(['install', '--global', '--install-links', '--prefix', prefix, gitUrl], prefix);
  await expectToPlay([join(prefix, 'bin/gomoku')]);
});
