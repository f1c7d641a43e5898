import type { TerminalOptions } from '../../test/support/terminal.ts';
import { MOVES } from './moves.ts';
import { inTerminal, type Programs } from './programs.ts';
import { arrival, frameWith, percentile, report } from './timing.ts';

const ROUNDS = 31;
const LOOPBACK = ['--interface', '127.0.0.1'];

interface Start {
  readonly measure: string;
  readonly args: readonly string[];
  /** Without it the program is timed to its exit. */
  readonly ready?: (output: string) => boolean;
  readonly window?: TerminalOptions;
  /** In runs of `node -e 0`. */
  readonly target?: number;
}

function timeStart({ args, ready, window = {} }: Start): Promise<number> {
  return inTerminal(args, window, async (terminal) => {
    const start = performance.now();
    if (ready) return (await arrival(terminal, ready)).at - start;
    await new Promise((done) => terminal.pty.onExit(done));
    return performance.now() - start;
  });
}

export async function benchStart({ gomoku, baseline, oneStone }: Programs): Promise<void> {
  const starts: Start[] = [
    { measure: 'node -e 0', args: ['-e', '0'] },
    { measure: 'First frame, Ink and one stone', args: [oneStone], ready: (text) => text.includes('drawn') },
    { measure: 'First frame, plain Ink board', args: [baseline], ready: frameWith('arrows') },
    { measure: 'First frame, menu', args: [gomoku], ready: frameWith('Host a game'), target: 6 },
    { measure: 'First frame, play', args: [gomoku, 'play'], ready: frameWith('Your move'), target: 6 },
    {
      measure: 'First frame, play at 200x60',
      args: [gomoku, 'play'],
      ready: frameWith('Your move'),
      window: { columns: 200, rows: 60 },
    },
    { measure: 'First frame, host', args: [gomoku, 'host', ...LOOPBACK], ready: frameWith('Waiting'), target: 6 },
    { measure: 'First frame, join', args: [gomoku, 'join', ...LOOPBACK], ready: frameWith('Rooms'), target: 6 },
    { measure: 'First frame, lobby', args: [gomoku, 'lobby', ...LOOPBACK], ready: frameWith('People'), target: 6 },
    { measure: 'First frame, games', args: [gomoku, 'games'], ready: frameWith('Saved games'), target: 6 },
    { measure: 'First frame, replay', args: [gomoku, 'replay', MOVES.join('')], ready: frameWith('Replay'), target: 6 },
    { measure: 'First frame, review', args: [gomoku, 'review', MOVES.join('')], ready: frameWith('Review'), target: 6 },
    {
      measure: 'First frame, arcade',
      args: [gomoku, 'arcade', 'arena', ...LOOPBACK],
      ready: frameWith('help'),
      target: 6,
    },
    {
      measure: 'First room of list',
      args: [gomoku, 'list', '--json', ...LOOPBACK],
      ready: (text) => text.includes('Bench'),
      target: 3,
    },
    { measure: '--version', args: [gomoku, '--version'], target: 2 },
    { measure: '--help', args: [gomoku, '--help'] },
  ];
  const times = starts.map((): number[] => []);
  await inTerminal([gomoku, 'host', '--room', 'Bench', '--json', ...LOOPBACK], {}, async (host) => {
    await host.waitFor('hosting');
    // In turns, so that a busy moment costs them all alike.
    for (let round = 0; round < ROUNDS; round++) {
      for (const [index, start] of starts.entries()) times[index]?.push(await timeStart(start));
    }
  });
  const medians = times.map((each) => percentile(each, 0.5));
  for (const [index, { measure, target }] of starts.entries()) {
    const [bare = 0, ms = 0] = [medians[0], medians[index]];
    report(
      measure,
      `${ms.toFixed(0)} ms, ${(ms / bare).toFixed(1)} times`,
      target ? `${target} times` : '',
      ms / bare <= (target ?? 0),
    );
  }
}
