import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { MOVES, quietMoves } from './moves.ts';
import type { Programs } from './programs.ts';
import { percentile, report } from './timing.ts';

const ROUNDS = 3;
const SAVED_GAMES = 1000;

interface Run {
  readonly args: readonly string[];
  readonly input?: string;
  readonly home?: string;
}

/** The commands that end by themselves, each through a pipe on a small input and a large one. */
export function benchCommands({ gomoku }: Programs): void {
  const folder = mkdtempSync(join(tmpdir(), 'gomoku-bench-'));
  const run = ({ args, input, home = 'empty' }: Run): { ms: number; output: string } => {
    const start = performance.now();
    // Variables such as NODE_EXTRA_CA_CERTS slow Node's own start.
    const env = { PATH: process.env.PATH, GOMOKU_HOME: join(folder, home) };
    const { status, stdout, stderr } = spawnSync(process.execPath, [gomoku, ...args], { input, env, encoding: 'utf8' });
    if (status !== 0) throw new Error(`gomoku ${args.join(' ')}: ${stderr}`);
    return { ms: performance.now() - start, output: stdout };
  };
  const time = (each: Run): string =>
    `${percentile(
      Array.from({ length: ROUNDS }, () => run(each).ms),
      0.5,
    ).toFixed(0)} ms`;

  const games = [MOVES.slice(0, 3), quietMoves()];
  const onGames = (command: string, ...flags: string[]): Run[] =>
    games.map((moves) => ({ args: [command, moves.join(' '), ...flags] }));
  const playing = (moves: readonly string[], home = 'played'): Run => ({
    args: ['play', '--two-player'],
    input: `${moves.join('\n')}\n/quit\n`,
    home,
  });
  const cases: Record<string, Run[]> = {
    'play, 3 and 168 moves': games.map((moves) => playing(moves)),
    'resume, the same': games.map((_, index) => ({ args: ['resume'], input: '/quit\n', home: `left-${index}` })),
    'convert to SVG, the same': onGames('convert', '--to', 'svg'),
    'replay, the same': onGames('replay'),
    'analyze --time 100, the same': onGames('analyze', '--time', '100'),
    'review --time 1000, the same': onGames('review', '--time', '1000'),
    [`games, 0 and ${SAVED_GAMES}`]: ['empty', 'library'].map((home) => ({ args: ['games'], home })),
    'match 1 1, 2 and 20 games': ['2', '20'].map((count) => ({
      args: ['match', '1', '1', '--games', count],
      home: 'played',
    })),
    'engine, first move on 15 and 20': [15, 20].map((size) => ({
      args: ['engine'],
      input: `START ${size}\nBEGIN\nEND\n`,
    })),
    doctor: [{ args: ['doctor', '--interface', '127.0.0.1'] }],
  };
  try {
    for (const [index, moves] of games.entries()) run(playing(moves, `left-${index}`));
    const { output: sgf } = run({ args: ['convert', MOVES.join(' '), '--to', 'sgf'] });
    mkdirSync(join(folder, 'library/games'), { recursive: true });
    for (let game = 0; game < SAVED_GAMES; game++) writeFileSync(join(folder, `library/games/${game}.sgf`), sgf);
    for (const [measure, runs] of Object.entries(cases)) report(measure, runs.map(time).join(', '));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
