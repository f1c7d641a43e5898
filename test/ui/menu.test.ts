import { readdirSync, readFileSync, readlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cellOfPoint, launch, stoneAt } from '../support/screens.ts';
import { KEYS } from '../support/terminal.ts';

function socketsOf(pid: number): string[] {
  const target = (fd: string) => {
    try {
      return readlinkSync(`/proc/${pid}/fd/${fd}`);
    } catch {
      return 'closed meanwhile';
    }
  };
  return readdirSync(`/proc/${pid}/fd`)
    .map(target)
    .filter((name) => name.startsWith('socket'));
}

test('a first run suggests a name and plays the computer in two keys; choices are remembered', async () => {
  const first = await launch('', /Welcome! You play as [A-Z][a-z]+\d\d\./);
  first.type('n', '水獭x', KEYS.backspace);
  await first.waitFor('Nickname> 水獭');
  const { cursorX, cursorY } = first.screen.buffer.active;
  expect({ x: cursorX - 4, y: cursorY }).toEqual(first.find('水獭'));
  first.type(KEYS.enter, KEYS.enter, KEYS.enter);
  await first.waitFor(/水獭 \(you\)[\s\S]*Computer 3[\s\S]*Your move/);
  if (process.platform === 'linux') expect(socketsOf(first.pty.pid)).toEqual([]);

  first.type(KEYS.escape);
  await first.waitFor('Host a game');
  first.type('t', KEYS.right, KEYS.down, KEYS.left, KEYS.enter);
  await first.waitFor('standard · 14x14');
  const second = await launch('', 'Host a game', { home: first.home });
  expect(second.text()).not.toContain('Welcome');
  second.click(second.find('Two at one'));
  await second.waitFor(/standard[\s\S]*14x14/);
});

test('a game that was left is in the menu at once', async () => {
  const terminal = await launch('', 'Host a game');
  const entry = terminal.find('Play the computer');
  terminal.type('t', KEYS.enter, 'h8\r');
  await terminal.waitFor('1. h8');
  terminal.type(KEYS.escape);
  await terminal.waitFor('Leave?');
  terminal.type('y');
  await terminal.waitFor(/ r {2}Resume[\s\S]*The game is kept/);
  expect(terminal.find('Resume')).toEqual(entry);
  terminal.type('r', KEYS.enter);
  await terminal.waitFor('1. h8');
});

test('settings apply at once and are kept', async () => {
  const terminal = await launch('', 'Settings');
  terminal.type('s');
  await terminal.waitFor('◂ wood');
  terminal.type(KEYS.right, KEYS.down.repeat(4), KEYS.right, KEYS.up.repeat(3), KEYS.left);
  await terminal.waitFor(/主题 +宣纸[\s\S]*二次点击 +开/);
  terminal.type(KEYS.down, '\x15', 'Heron', KEYS.enter, 't', KEYS.enter);
  await terminal.waitFor('轮到 Heron');
  const saved = JSON.parse(readFileSync(join(terminal.home, 'settings.json'), 'utf8'));
  expect(saved).toMatchObject({ version: 1, theme: 'paper', language: 'zh', secondClick: true, nickname: 'Heron' });

  for (const name of ['c3', 'e5', 'e5']) terminal.click(cellOfPoint(terminal, name));
  await terminal.waitFor('1. e5');
  expect(stoneAt(terminal, 'c3')).toBeNull();
});

test('a damaged settings file is named and left alone', async () => {
  const { home } = await launch('--version', /\d/);
  const path = join(home, 'settings.json');
  writeFileSync(path, '{"theme": ');
  const terminal = await launch('', 'The settings file is damaged', { home });
  terminal.type('s', KEYS.right);
  await terminal.waitFor('paper');
  terminal.type(KEYS.ctrlC);
  await terminal.exited;
  expect(readFileSync(path, 'utf8')).toBe('{"theme": ');
});
