import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, it, vi } from 'vitest';
import { reopenGames } from '../../../training/games.ts';
import { stopLineProcesses, temporaryHome } from '../../support/line-process.ts';

vi.mock('node:fs', { spy: true });
afterEach(stopLineProcesses);

it('counts the games and drops a cut-off one, in one reading of the file', () => {
  const path = join(temporaryHome(), 'games');
  const whole = '{"rule":"renju"}\n{"rule":"caro"}\n';
  writeFileSync(path, `${whole}{"rule":"ren`);
  expect(reopenGames(path)).toBe(2);
  expect(vi.mocked(readFileSync).mock.calls.filter(([read]) => read === path)).toHaveLength(1);
  expect(readFileSync(path, 'utf8')).toBe(whole);
});
