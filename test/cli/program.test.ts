import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { buildProgram, withDefaultCommand } from '../../src/cli/program.ts';
import { setLanguage } from '../../src/ui/text/language.ts';
import { GOMOKU } from '../support/terminal.ts';

const env = { GOMOKU_HOME: join(tmpdir(), 'gomoku-never-made') };
const gomoku = (args: string, LANG = 'C') =>
  spawnSync(process.execPath, [GOMOKU, ...args.split(' ')], { encoding: 'utf8', env: { ...env, LANG } });

afterEach(() => setLanguage('en'));

test.each([
  ['en', /Usage:[\s\S]*Example:\n {2}\S/],
  ['zh', /用法：[\s\S]*示例：\n {2}\S/],
] as const)('every command has help with an example, in %s', (language, expected) => {
  setLanguage(language);
  const program = buildProgram('');
  for (const command of [program, ...program.commands]) {
    let help = '';
    command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
    expect(help).toMatch(expected);
    if (language === 'zh') expect(help).not.toMatch(/Options:|Arguments:|default:|display help/);
  }
});

test.each([
  ['plya', "未知命令 'plya'\n（是不是想输入 play？）"],
  ['play --levl 2', '--level'],
  ['play --size 99', "选项 '--size <n>' 的值 '99' 无效。"],
  ['play --size', "选项 '--size <n>' 缺少值"],
  ['play h8', '参数过多：应为 0 个，实为 1 个。'],
  ['play --two-player --level 2', '不能与'],
  ['analyze', '缺少参数'],
])('"%s" is refused in Chinese', async (args, message) => {
  setLanguage('zh');
  await expect(buildProgram('').parseAsync(args.split(' '), { from: 'user' })).rejects.toThrow(message);
});

test('only a line with no command opens the menu', () => {
  const commandOf = (line: string) => withDefaultCommand(buildProgram('1'), line.split(' ').filter(Boolean))[0];
  expect(['', '--name play', '--lang=zh', '--lang zh play', 'plya', '-h'].map(commandOf)).toEqual([
    'menu',
    'menu',
    'menu',
    '--lang',
    'plya',
    '-h',
  ]);
});

test.each(['help plya', 'plya --help'])('%s suggests the command that was meant', (line) => {
  expect(gomoku(line)).toMatchObject({ status: 1, stderr: expect.stringContaining('Did you mean play?') });
});

test('the language comes from --lang, or else the locale', () => {
  expect(gomoku('plya', 'zh_CN.UTF-8').stderr).toContain('未知命令');
  expect(gomoku('plya --lang EN', 'zh_CN.UTF-8')).toMatchObject({
    status: 1,
    stderr: `gomoku: unknown command 'plya'\n(Did you mean play?)\nSee "gomoku --help".\n`,
  });
});

test('a failure is an event with --json, and never carries an escape sequence', () => {
  expect(JSON.parse(gomoku('play --json --size 3').stdout)).toMatchObject({ event: 'error', code: 'usage' });
  expect(gomoku('\x1b[2J').stderr).toContain("'?[2J'");
});

test('--version prints the version, and a closed pipe is no error', async () => {
  expect(gomoku('--version').stdout).toBe(`${manifest.version}\n`);
  const child = spawn(process.execPath, [GOMOKU, '--help'], { env });
  child.stdout.destroy();
  const [errors, [status]] = await Promise.all([child.stderr.toArray(), once(child, 'exit')]);
  expect({ errors, status }).toEqual({ errors: [], status: 0 });
});
