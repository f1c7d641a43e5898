import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Resvg } from '@resvg/resvg-js';
import { describe, expect, it } from 'vitest';
import { BLACK_WINS, MISSED_WIN, scratchFolder } from '../support/records.ts';
import { GOMOKU } from '../support/terminal.ts';

function gomoku(args: string[], { home = scratchFolder(), input = '' } = {}) {
  const env = { GOMOKU_HOME: home, LANG: 'en_US.UTF-8' };
  const { stdout, stderr, status } = spawnSync(process.execPath, [GOMOKU, ...args], {
    env,
    input,
    cwd: home,
    encoding: 'utf8',
  });
  const events = () =>
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  return { stdout, stderr, status, events };
}

describe('convert', () => {
  it("prints each game's main line", () => {
    const input = '(;B[hh](;W[ig];B[jf])(;W[aa]))(;B[ao])';
    expect(gomoku(['convert', '-', '--to', 'moves'], { input })).toMatchObject({
      stdout: 'h8 i9 j10\na1\n',
      stderr: '',
      status: 0,
    });
  });

  it('writes a file, and replaces one only when told to', () => {
    const home = scratchFolder();
    const written = () => readFileSync(join(home, 'game.psq'), 'utf8');
    expect(gomoku(['convert', 'h8 i9', '-o', 'game.psq'], { home }).status).toBe(0);
    expect(gomoku(['convert', 'a1', '-o', 'game.psq'], { home })).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('exists'),
    });
    expect(written()).toContain('8,8,0\r\n9,7,0');
    gomoku(['convert', 'a1', '-o', 'game.psq', '--force'], { home });
    expect(written()).toContain('1,15,0');
  });

  it('draws a numbered diagram in which names stay text', () => {
    const { stdout } = gomoku(['convert', '(;PB[<script>&\u0001]PW[\ufffe];B[hh];W[ig])', '--to', 'svg']);
    expect(stdout).not.toContain('<script>');
    expect(stdout).toMatch(/<circle cx="372" cy="292"[^>]*>\n<text x="372"[^>]*>2</);
    expect(new Resvg(stdout, { font: { loadSystemFonts: false } }).width).toBe(664);
  });

  it('names a bad move', () => {
    expect(gomoku(['convert', 'h8 i9 h8', '--to', 'sgf'])).toMatchObject({
      status: 1,
      stdout: '',
      stderr: 'gomoku: line 1, column 7: Move 3 (Black h8) is on a point that is already taken.\n',
    });
  });
});

it('lists games and the tally, and names a damaged file', () => {
  const home = scratchFolder();
  mkdirSync(join(home, 'games'));
  writeFileSync(join(home, 'games/a.sgf'), '(;PB[水獭\u001b[2J]PW[x]LGWL[3]LGU[black]DT[2027-01-02]RE[B+R];B[hh])');
  writeFileSync(join(home, 'games/bad.sgf'), '(;B[hh');
  const { stdout, stderr } = gomoku(['games'], { home });
  expect(stdout.split('\n').slice(0, 5)).toEqual([
    'Date        Black    White       Rule       Moves  Result  File',
    '2027-01-02  水獭[2J  Computer 3  freestyle      1  won     a.sgf',
    '',
    'Opponent    Games  Won  Lost  Drawn',
    'Computer 3      1    1     0      0',
  ]);
  expect(stderr).toMatch(/bad\.sgf.*cut short/);
  expect(gomoku(['games', '--json'], { home }).events()).toMatchObject([
    { event: 'game', winner: 'black', reason: 'resign', moves: 1, level: 3 },
    { event: 'tally', level: 3, wins: 1 },
    { event: 'damaged', code: 'cut-short' },
  ]);
});

it('replays without a terminal', () => {
  expect(gomoku(['replay', '(;;B[hh]C[fine\u001b](;W[ig])(;W[aa];B[bb]))']).stdout).toContain(
    '1. Black h8\n    fine\n2. White i9\n    or a15 b14\n',
  );
  expect(gomoku(['replay', BLACK_WINS, '--json']).events().slice(-2)).toEqual([
    { event: 'move', ply: 9, color: 'black', point: 'l8' },
    { event: 'end', winner: 'black', reason: 'five' },
  ]);
});

describe('review', () => {
  it('marks a missed win with the better move', () => {
    const events = gomoku(['review', MISSED_WIN, '--json', '--time', '300']).events();
    expect(events[6]).toMatchObject({ ply: 7, point: 'o15', mark: 'missed-win', winIn: 3 });
    expect(['g8', 'k8']).toContain(events[6].better[0]);
    expect(events.at(-1)).toMatchObject({ event: 'review', winner: 'white' });
  });

  it('refuses a LAN game in progress', () => {
    expect(gomoku(['review', '(;LGN[lan];B[hh])', '--json']).events()).toMatchObject([
      { event: 'error', code: 'lan-in-progress' },
    ]);
  });
});
