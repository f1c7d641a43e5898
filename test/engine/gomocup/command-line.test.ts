import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { splitCommandLine } from '../../../src/engine/gomocup/command-line.ts';

test.each([
  ['  engine   --fast ', ['engine', '--fast']],
  ['"my engines/a b" \'c "d"\' ""', ['my engines/a b', 'c "d"', '']],
  ['my\\ engines/a --name="b c"', ['my engines/a', '--name=b c']],
  ['"C:\\Program Files\\pbrain.exe" C:\\data\\x', ['C:\\Program Files\\pbrain.exe', 'C:\\data\\x']],
  ['engine; rm $HOME `id` * | cat', ['engine;', 'rm', '$HOME', '`id`', '*', '|', 'cat']],
  ['~/engine ~x', [`${homedir()}/engine`, '~x']],
])('splits %s', (line, words) => {
  expect(splitCommandLine(line)).toEqual(words);
});

test('an existing file needs no quotes', () => {
  const folder = mkdtempSync(join(tmpdir(), 'gomoku-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, "Ann's best engine");
  writeFileSync(path, '');
  expect(splitCommandLine(path)).toEqual([path]);
});

test.each(['', '  ', '""', '"engine --fast', "engine it's"])('refuses %j', (line) => {
  expect(() => splitCommandLine(line)).toThrow('engine-bad-command');
});
