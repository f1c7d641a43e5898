import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test } from 'vitest';
import { stopLineProcesses, temporaryHome } from '../support/line-process.ts';
import { cellOfPoint, launch, stoneAt } from '../support/screens.ts';
import { KEYS, type TestTerminal } from '../support/terminal.ts';

afterEach(stopLineProcesses);

const twoPlayers = (flags = '', options = {}) =>
  launch(`play --two-player --name Otter ${flags}`, 'Two players', options);
const typed = (moves: string) => moves.split(' ').map((move) => `${move}\r`);
function charsAround(terminal: TestTerminal, name: string) {
  const { x, y } = cellOfPoint(terminal, name);
  return [-1, 0, 1].map((side) => terminal.cell(x + side, y).getChars()).join('');
}

test('a game by arrows, mouse, typing and pasting, all in one burst', async () => {
  const terminal = await twoPlayers();
  terminal.type(KEYS.left.repeat(20), KEYS.right.repeat(2), KEYS.enter, KEYS.up, ' ');
  terminal.click(cellOfPoint(terminal, 'd8'));
  terminal.type('Ｄ9\r');
  terminal.paste('e8\r\ne9\nf8\nf');
  terminal.type('9\r');
  await terminal.waitFor(/7\. f8 +f9/);
  expect(['c8', 'c9', 'd8', 'd9', 'e8', 'h8'].map((name) => stoneAt(terminal, name))).toEqual([
    'black',
    'white',
    'black',
    'white',
    'black',
    null,
  ]);

  terminal.hover(cellOfPoint(terminal, 'm3'));
  await terminal.waitFor(() => charsAround(terminal, 'm3') === '─○─');
  terminal.type('c8\r');
  await terminal.waitFor('c8 is taken');
  expect(charsAround(terminal, 'f9')).toBe('(●)');
  terminal.type('g8\r');
  await terminal.waitFor('Otter wins with five in a row');
  expect(terminal.text()).toContain('◆ ◆ ◆ ◆ ◆');

  terminal.type(KEYS.left, KEYS.left);
  await terminal.waitFor('Move 7 of 9');
  expect(stoneAt(terminal, 'f9')).toBeNull();
  terminal.type('r');
  await terminal.waitFor(/Guest to move/);
  expect(terminal.text()).toMatch(/Otter +1 win/);
});

test('a cursor move writes little, and resizing keeps the game', async () => {
  const terminal = await twoPlayers('--size 20');
  expect(terminal.text()).toMatch(/A B C[\s\S]*\n +1 └[\s\S]*esc leave/);
  terminal.type('c3\r', KEYS.up);
  await terminal.waitFor(() => charsAround(terminal, 'c4') === '[┼]');
  const [before, written] = [terminal.text(), terminal.output.length];
  terminal.type(KEYS.up);
  await terminal.waitFor(() => charsAround(terminal, 'c5') === '[┼]');
  expect(Buffer.byteLength(terminal.output.slice(written))).toBeLessThan(500);

  terminal.resize(200, 66);
  await terminal.waitFor(/A {5}B {5}C/);
  terminal.resize(50, 15);
  await terminal.waitFor(/too small[\s\S]*needs 74x24[\s\S]*has 50x15/);
  expect(terminal.text()).not.toContain('┼');
  terminal.resize(80, 24);
  await terminal.waitFor('A B C');
  terminal.type(KEYS.down);
  await terminal.waitFor((text) => text === before);
});

test('renju marks and refuses a forbidden point, and help explains the rule', async () => {
  const terminal = await twoPlayers('--rule renju');
  terminal.type(...typed('f8 a1 g8 a3 h9 a5 h10 a7 h8'), KEYS.up);
  await terminal.waitFor(() => charsAround(terminal, 'h8') === '─×─');
  terminal.click(cellOfPoint(terminal, 'h8'));
  await terminal.waitFor('h8 is forbidden to Black: it makes two open threes');
  terminal.type('?');
  await terminal.waitFor('Black may not make two open threes');
  expect(terminal.text()).not.toContain('┼');
  terminal.type('q', '/un');
  await terminal.waitFor(/▸\/undo +take back/);
  terminal.type(KEYS.tab, KEYS.enter);
  await terminal.waitFor(() => stoneAt(terminal, 'a7') === null && stoneAt(terminal, 'h10') === 'black');

  terminal.type(KEYS.escape);
  await terminal.waitFor('Leave? The game is kept');
  terminal.type('n', 'o1\r');
  await terminal.waitFor(() => stoneAt(terminal, 'o1') === 'white');
});

test('Ctrl-C gets through a flood of keys', async () => {
  const terminal = await twoPlayers();
  // In pieces: one write that overfills the pseudo-terminal would stop this test from reading the frames.
  for (let piece = 0; piece < 10; piece++) {
    const before = terminal.text();
    terminal.type('ab\x7f'.repeat(1000));
    await terminal.waitFor((text) => text !== before);
  }
  terminal.type(KEYS.ctrlC);
  expect((await terminal.exited).exitCode).toBe(0);
});

test('the list of commands holds only those that can work now', async () => {
  const terminal = await twoPlayers('--opening swap');
  terminal.type('/');
  await terminal.waitFor('/resign');
  expect(terminal.text()).not.toMatch(/\/(accept|retry|pass|black|count)/);
  terminal.type(KEYS.backspace, ...typed('h8 h9 j10'), '/');
  await terminal.waitFor(/\/black[\s\S]*\/white/);
  expect(terminal.text()).not.toContain('/two');
});

test('an opening leads through its steps', async () => {
  const terminal = await twoPlayers('--rule renju --opening soosyrv');
  await terminal.waitFor('on the centre');
  terminal.type('h8\r');
  await terminal.waitFor(/within the\s[\s\S]*3x3/);
  expect(['g9', 'f9'].map((name) => charsAround(terminal, name)[1])).toEqual(['┼', '·']);
  terminal.type(...typed('h9 j10'));
  await terminal.waitFor(/Take Black[\s\S]*Take White/);
  terminal.type(KEYS.enter, 'g7\r');
  await terminal.waitFor('How many fifth moves');
  terminal.type('2', KEYS.enter, 'e5\r');
  await terminal.waitFor('1 to go');
  terminal.type('l5\r');
  await terminal.waitFor('Keep one');
  expect(charsAround(terminal, 'e5')[1]).toBe('1');
  terminal.type('l5\r');
  await terminal.waitFor(() => stoneAt(terminal, 'l5') === 'black');
});

test('the computer answers, gives a hint and takes a move back', async () => {
  const terminal = await launch('play --level 1 --clock 5+3', 'Your move');
  expect(terminal.text()).toMatch(/Computer 1 +5:00/);
  terminal.type(KEYS.enter);
  await terminal.waitFor(/1\. h8 +[a-o]\d/);
  terminal.type('v');
  await terminal.waitFor(/\[◆\]/);
  terminal.type('u');
  await terminal.waitFor(() => stoneAt(terminal, 'h8') === null);
});

test.each([
  ['256 colours', { COLORTERM: undefined }, 179],
  ['16 colours', { COLORTERM: undefined, TERM: 'xterm' }, 3],
  ['NO_COLOR', { NO_COLOR: '1' }, -1],
])('with %s', async (_, env, wood) => {
  const terminal = await twoPlayers('', { env: { CI: 'true', ...env } });
  const { x, y } = cellOfPoint(terminal, 'a1');
  expect(terminal.cell(x, y).getBgColor()).toBe(wood);
  expect(terminal.output).not.toMatch(
    wood === 179 ? /[34]8;2;/ : wood === 3 ? /\[[34]8;/ : /\[(3[0-8]|4[0-8]|9\d|10\d)[;m]/,
  );
});

test('where ambiguous characters are wide, none is used', async () => {
  const terminal = await twoPlayers('', { wide: true });
  terminal.type(...typed('h8 o8'), KEYS.up);
  await terminal.waitFor(() => /\. \. \./.test(terminal.text()) && charsAround(terminal, 'o8') === '(O)');
  expect(terminal.text()).toMatch(/^[ -~\n]+$/);
  expect(charsAround(terminal, 'h8')).toBe(' X ');
});

test('a player looks back by wheel and page keys, and cannot place a stone on an earlier board', async () => {
  const game = await launch('play --two-player', 'to move');
  game.type('h8\ri9\rg9\r', KEYS.pageUp, '\x1b[<64;10;10M');
  await game.waitFor('Move 1 of 3');
  expect([stoneAt(game, 'h8'), stoneAt(game, 'i9')]).toEqual(['black', null]);
  game.click(cellOfPoint(game, 'c3'));
  await game.waitFor((text) => !text.includes('of 3'));
  expect([stoneAt(game, 'g9'), stoneAt(game, 'c3')]).toEqual(['black', null]);
  game.type(KEYS.pageUp, 'j7\r');
  await game.waitFor(() => stoneAt(game, 'j7') === 'white');
  expect(game.text()).not.toContain('Move ');
});

test('a first click is forgotten once a stone is placed', async () => {
  const home = temporaryHome();
  writeFileSync(join(home, 'settings.json'), '{"version":1,"secondClick":true}');
  const game = await twoPlayers('', { home });
  game.click(cellOfPoint(game, 'c12'));
  game.type('h8\r');
  await game.waitFor('1. h8');
  game.click(cellOfPoint(game, 'c12'));
  await game.waitFor('Click again');
  expect(stoneAt(game, 'c12')).toBeNull();
  game.click(cellOfPoint(game, 'c12'));
  await game.waitFor(() => stoneAt(game, 'c12') === 'white');
  game.type(KEYS.pageUp);
  await game.waitFor('Move 1 of 2');
  for (const _ of [1, 2]) game.click(cellOfPoint(game, 'a1'));
  await game.waitFor((text) => !text.includes('Move 1 of 2'));
  expect(stoneAt(game, 'a1')).toBeNull();
});

test('an offered fifth move is kept by its number', async () => {
  const game = await twoPlayers('--rule renju --opening soosyrv');
  game.type(...typed('h8 h9 i9 /white g8'), '2', ...typed('/black c3 d12 2'));
  await game.waitFor(/5\. d12/);
});

test('help tells of a clock that is running out beneath it', async () => {
  const game = await launch('play --two-player --clock 0.2', 'to move');
  game.type('h8\ri9\r?');
  await game.waitFor(/The rule[\s\S]*ten seconds left/);
});

test('a clock that is short of time shows tenths and rings', async () => {
  const game = await launch('play --two-player --clock 0.15', 'to move');
  game.type('h8\ri9\r');
  await game.waitFor(/ [1-8]\.\d\b/);
  await game.waitFor(() => game.output.includes('\x07'));
  expect(game.output.split('\x07')).toHaveLength(2);
});
