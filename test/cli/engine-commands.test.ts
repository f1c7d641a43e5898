import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test, vi } from 'vitest';
import { loadGames } from '../../src/records/load.ts';
import { isRunning, mockCommand } from '../support/engines.ts';

const home = mkdtempSync(join(tmpdir(), 'gomoku-'));
afterAll(() => rmSync(home, { recursive: true }));
const env = { ...process.env, GOMOKU_HOME: home };
const argv = (args: string[]) => ['dist/gomoku.cjs', '--lang', 'en', ...args];
const gomoku = (...args: string[]) => spawnSync(process.execPath, argv(args), { env, encoding: 'utf8' });
const objects = (output: string) =>
  output
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

describe('analyze', () => {
  const OPEN_THREE = 'h8 a1 i8 a3 j8 a5';

  test('ends once a win is proven', () => {
    const [report, ...more] = objects(gomoku('analyze', OPEN_THREE, '--json', '--time', '86400000').stdout);
    expect(report).toMatchObject({ best: expect.stringMatching(/^[gk]8$/), winIn: 3, lossIn: null, color: 'black' });
    expect(more).toEqual([]);
  });

  test('beside a proven win, lists no move that was hardly searched', () => {
    const [{ others }] = objects(gomoku('analyze', 'h8 h9 i8 g10 j8 a1', '--json', '--lines', '5').stdout);
    expect(others.filter(({ winIn }) => winIn === null)).toEqual([]);
  });

  test('draws the board and the candidates as plain text', () => {
    const { stdout } = gomoku('analyze', `${OPEN_THREE} k8 g8 l8`, '--move', '8');
    expect(stdout).toContain('  8 . . . . . .(O)X X X X 1');
    expect(stdout).toContain('Black wins at once with l8.');
    expect(stdout).not.toContain('\x1b');
  });

  test('refuses a finished game', () => {
    const { stdout, status } = gomoku('analyze', `${OPEN_THREE} k8 g8 l8`, '--json');
    expect([status, objects(stdout)[0].code]).toEqual([1, 'game-over']);
  });
});

describe('engine', () => {
  test('pbrain answers a script, and blocks a four', () => {
    const input = 'START 20\r\nINFO max_node 200\r\nBOARD\r\n0,0,2\r\n1,0,2\r\n2,0,2\r\n3,0,2\r\n9,9,1\r\nDONE\r\n';
    const { stdout, status } = spawnSync(process.execPath, ['dist/pbrain.js'], { input, encoding: 'utf8' });
    expect([status, stdout.replace(/^MESSAGE .*\n/gm, '')]).toEqual([0, 'OK\n4,0\n']);
  });

  test('exits on END in mid-thought, with its input still open', async () => {
    const child = spawn(process.execPath, argv(['engine']), { env });
    child.stdin.write('START 15\nINFO timeout_turn 86400000\nTURN 7,7\n');
    await once(child.stdout, 'data');
    child.stdin.write('END\n');
    expect(await once(child, 'exit')).toEqual([0, null]);
  });
});

describe('match', () => {
  const slice = ['--openings', 'test/data/openings-renju.txt', '--rule', 'renju', '--games', '2'];

  test('rates a level against a command, and saves games that open again', async () => {
    const events = objects(gomoku('match', '4', mockCommand(), ...slice, '--time', '0,9000', '--json').stdout);
    expect(events.map(({ event }) => event)).toEqual(['start', 'game', 'game', 'progress', 'result']);
    expect(events.at(-1)).toMatchObject({ games: 2, wins: 2, score: 1, elo: null });
    const { games } = await loadGames(events.at(-1).file);
    expect(games.map(({ rule, black, result }) => [rule, black.name, result.winner])).toEqual([
      ['renju', 'Level 4', 'black'],
      ['renju', 'Mock (9000 ms)', 'white'],
    ]);
  });

  test('says why a game was forfeited', () => {
    const { stdout } = gomoku('match', mockCommand('fixed 99,0'), mockCommand(), ...slice, '--tolerance', '60000');
    expect(stdout).toContain('Game 2 forfeited. The engine Mock played an illegal move (99,0).');
    expect(stdout).toContain('0.0% for Mock (100 ms) #1: 0 won, 0 drawn, 2 lost');
  });

  test.each([
    [['9', '1'], 'There is no level 9'],
    [['./nothing', '1'], 'There is no program ./nothing'],
    [['1', '1', '--time', '1,2,3'], 'two with a comma'],
    [['1', '1', '--sprt', '10,0'], 'the lower first'],
  ])('refuses %j', (args, message) => {
    expect(gomoku('match', ...args)).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
  });

  test('leaves alone an --out file that is not SGF', () => {
    const path = join(home, 'notes.txt');
    writeFileSync(path, 'h8 i9');
    expect(gomoku('match', '1', '1', '--out', path).stderr).toContain('not an SGF file');
    expect(readFileSync(path, 'utf8')).toBe('h8 i9');
  });

  test.skipIf(process.platform !== 'linux').each(['SIGINT', 'SIGTERM'])('no engine outlives %s', async (signal) => {
    const args = ['match', mockCommand('stubborn'), mockCommand('stubborn'), ...slice, '--time', '600000'];
    const child = spawn(process.execPath, argv(args), { env });
    await once(child.stdout, 'data');
    const childrenOf = (pid) => readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').match(/\d+/g).map(Number);
    const engines = childrenOf(child.pid).flatMap((pid) => [pid, ...childrenOf(pid)]);
    expect(engines.filter(isRunning)).toHaveLength(4);
    child.kill(signal);
    await once(child, 'exit');
    await vi.waitFor(() => expect(engines.filter(isRunning)).toEqual([]), 30_000);
  });
});
