import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { MISSED_WIN, mainLine, read, scratchFolder } from '../support/records.ts';
import { GOMOKU, gomokuInTerminal, KEYS } from '../support/terminal.ts';

function open(args: string[], files: Record<string, string> = {}) {
  const home = scratchFolder();
  mkdirSync(join(home, 'games'));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(home, 'games', name), text);
  const terminal = gomokuInTerminal(args, { home });
  onTestFinished(() => terminal.close());
  return terminal;
}

it('opens, exports and deletes from the library', async () => {
  const tree = '(;PB[Otter]PW[Heron]DT[2027-01-02];B[hh]C[The centre.](;W[ig])(;W[hg];B[aa]C[Far away.]))';
  const screen = open(['games'], { 'tree.sgf': tree, 'bad.sgf': '(;B[' });
  await screen.waitFor(/Otter +Heron[\s\S]*skipped.*bad\.sgf/);

  screen.type(KEYS.enter, KEYS.right);
  await screen.waitFor(/A i9 B h9[\s\S]*The centre\./);
  screen.type(KEYS.down, KEYS.end);
  await screen.waitFor(/move 3\/3[\s\S]*Far away\./);
  screen.type('g', 'c3', KEYS.enter);
  await screen.waitFor('Trying moves');
  screen.type('m', ' ');
  await screen.waitFor('move 2/2');
  screen.type(KEYS.escape);
  await screen.waitFor('Saved games');

  const [original, copy] = [join(screen.home, 'games/tree.sgf'), join(screen.home, 'copy.txt')];
  screen.type('e', '\x15', copy, KEYS.enter);
  await screen.waitFor('Written to');
  expect([readFileSync(copy, 'utf8'), readFileSync(original, 'utf8')]).toEqual(['h8 i9\n', tree]);

  screen.type('d', 'y');
  await screen.waitFor('No saved games');
  expect(existsSync(original)).toBe(false);
});

it('continues a suspended game in its own file, and any other in a new one', async () => {
  const home = scratchFolder();
  execFileSync(process.execPath, [GOMOKU, 'play', '--two-player'], {
    env: { GOMOKU_HOME: home },
    input: 'c3\nd4\n/quit\n',
  });
  writeFileSync(join(home, 'games/other.sgf'), '(;PB[Wren];B[aa];W[bb])');
  const saved = () =>
    readdirSync(join(home, 'games'))
      .map((name) => mainLine(read(readFileSync(join(home, 'games', name), 'utf8'))))
      .sort();
  for (const [keys, last, lines] of [
    ['c', 'd4', ['a15 b14', 'c3 d4 h8']],
    [`${KEYS.down}c`, 'b14', ['a15 b14', expect.stringMatching(/^a15 b14 h8/), 'c3 d4 h8']],
  ] as const) {
    const screen = gomokuInTerminal(['games'], { home });
    onTestFinished(() => screen.close());
    await screen.waitFor('Wren');
    screen.type(keys);
    await screen.waitFor(last);
    screen.type('h8', KEYS.enter);
    await vi.waitFor(() => expect(saved()).toEqual(lines), 30_000);
    await screen.close();
  }
});

it('plays on against the engine from any position', async () => {
  const screen = open(['replay', 'h8 i9 j10 g7']);
  await screen.waitFor('move 0/4');
  screen.type(KEYS.right, KEYS.right, 'p', '1');
  await screen.waitFor(/Computer 1[\s\S]*i9/);
  expect(screen.text()).not.toContain('j10');
});

it('offers no engine help for a LAN game in progress', async () => {
  const screen = open(['games'], { 'live.sgf': '(;LGN[lan]PB[Otter];B[hh])' });
  await screen.waitFor('Otter');
  for (const keys of ['r', `${KEYS.enter}r`, 'p']) {
    screen.type(keys);
    await screen.waitFor('still in progress');
    expect(screen.lines().at(-1)).not.toMatch(/review|play on/);
    screen.type('n');
    await screen.waitFor((text) => !text.includes('still in progress'));
  }
});

it('reviews a game, and retries its missed win as a puzzle', async () => {
  const screen = open(['review', MISSED_WIN, '--time', '300']);
  await screen.waitFor('mistakes');
  screen.type('g', '7', KEYS.enter);
  await screen.waitFor(/Move 7, Black o15, is a missed win[\s\S]*Win in 2 moves/);
  screen.type('r');
  await screen.waitFor('Black to play, and win in 2 moves');
  screen.type('h8\r');
  await screen.waitFor('h8 is taken');
  screen.type(KEYS.left, KEYS.enter);
  await screen.waitFor('1 move left');
  // Whichever end the engine has blocked, the other wins.
  screen.type(KEYS.left, KEYS.enter, KEYS.right.repeat(5), KEYS.enter);
  await screen.waitFor('Solved in 2 moves');
});

it('retries a mistake against the engine, as the side that made it', async () => {
  // Black has only to block the four at e1.
  const screen = open(['review', 'a15 a1 o1 b1 h15 c1 o8 d1 o15 e1', '--time', '300']);
  await screen.waitFor('mistakes');
  screen.type('g', '9', KEYS.enter);
  await screen.waitFor(/Move 9, Black o15, is a (mistake|blunder)/);
  screen.type('r');
  await screen.waitFor(/Computer \d[\s\S]*d1/);
  expect(screen.text()).toMatch(/your move/i);
  expect(screen.text()).not.toContain('o15');
});

it('finds a game by the name of its file', async () => {
  const screen = open(['games'], { 'cup-final.sgf': '(;B[hh])', 'other.sgf': '(;B[aa])' });
  await screen.waitFor('2 games');
  screen.type('/', 'Final');
  await screen.waitFor(/1 game[\s\S]*cup-final\.sgf/);
});
