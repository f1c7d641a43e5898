import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { settingsPath } from '../../src/settings/file.ts';
import { openSettings } from '../../src/settings/store.ts';

let home: string;
beforeEach(() => {
  home = mkdtempSync(join(tmpdir(), 'gomoku-'));
  vi.stubEnv('GOMOKU_HOME', home);
});
afterEach(() => {
  vi.unstubAllEnvs();
  rmSync(home, { recursive: true });
});

test('the first run suggests a nickname, which the first change keeps', () => {
  vi.stubEnv('GOMOKU_HOME', join(home, 'not', 'there'));
  const first = openSettings();
  expect(first.firstRun).toBe(true);
  expect(first.current.nickname).toMatch(/^[A-Z][a-z]+\d\d$/);
  expect(existsSync(settingsPath())).toBe(false);
  first.update({ bell: false });
  expect(openSettings()).toMatchObject({ firstRun: false, problem: null, current: first.current });
});

test('two programs keep each other’s changes', () => {
  const [one, two] = [openSettings(), openSettings()];
  one.update({ nickname: '水獭', last: { level: 5 } });
  two.update({ theme: 'slate', last: { size: 19 } });
  expect(openSettings().current).toMatchObject({ nickname: '水獭', theme: 'slate', last: { level: 5, size: 19 } });
});

test('a byte-order mark is ignored, and unknown keys survive a save', () => {
  writeFileSync(settingsPath(), '\uFEFF{"version":1,\r\n"theme":"paper","later":[1]}');
  openSettings().update({ bell: false });
  expect(JSON.parse(readFileSync(settingsPath(), 'utf8'))).toMatchObject({ theme: 'paper', later: [1], bell: false });
});

test.each([
  ['{"nickname":', 'damaged', 'JSON'],
  ['', 'damaged', 'JSON'],
  ['[]', 'damaged', 'JSON'],
  ['null', 'damaged', 'JSON'],
  ['{"theme":"pink"}', 'damaged', 'theme'],
  ['{"version":2}', 'newer', '2'],
])('%j is reported and never overwritten', (content, code, detail) => {
  writeFileSync(settingsPath(), content);
  const store = openSettings();
  expect(store.problem).toEqual({ code, detail, path: settingsPath() });
  store.update({ theme: 'slate' });
  expect(store.current.theme).toBe('slate');
  expect(readFileSync(settingsPath(), 'utf8')).toBe(content);
});
