import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { formatPoint } from '../../../src/board/point.ts';
import { ExternalEngine } from '../../../src/engine/gomocup/external-engine.ts';
import { isRunning, MOCK_ENGINE, mockCommand } from '../../support/engines.ts';
import { points } from '../../support/points.ts';

function launch(habit = 'plain', options = {}) {
  const received: string[] = [];
  const pids: number[] = [];
  const onLine = (line: string) => {
    if (line.startsWith('DEBUG got ')) received.push(line.slice('DEBUG got '.length));
    if (line.startsWith('DEBUG pid ')) pids.push(Number(line.slice('DEBUG pid '.length)));
  };
  const engine = new ExternalEngine(mockCommand(habit), { onLine, ...options });
  onTestFinished(() => engine.close());
  const ask = async (moves: string, request = {}, control = {}) => {
    const { lines } = await engine.search({ rule: 'freestyle', size: 15, moves: points(moves), ...request }, control);
    return formatPoint(lines[0].moves[0]);
  };
  const commands = () => received.filter((line) => !line.startsWith('INFO'));
  const until = (command: string) => vi.waitFor(() => expect(received).toContain(command), 30_000);
  const expectGone = () => vi.waitFor(() => expect(pids.filter(isRunning)).toEqual([]), 30_000);
  return { engine, ask, received, commands, pids, until, expectGone };
}

describe('a sound engine', () => {
  test('gets TURN while the game goes on, and the whole board after a takeback', async () => {
    const { engine, ask, commands } = launch();
    expect(await ask('')).toBe('a15');
    expect(await ask('a15 i9')).toBe('b15');
    expect(await ask('a15 b15')).toBe('c15');
    expect(commands().join(' ')).toBe('START 15 ABOUT BEGIN TURN 8,6 RESTART BOARD 0,0,1 1,0,2 DONE');
    expect(engine.name).toBe('Mock');
  });

  test('is told the rule and its limits', async () => {
    const { ask, received } = launch('plain', { threads: 2 });
    await ask('h8', { rule: 'renju', timeMs: 250, maxNodes: 99, clock: { leftMs: 9000.5, incrementMs: 0 } });
    const settings = [
      'rule 4',
      'thread_num 2',
      'timeout_turn 250',
      'timeout_match 9000',
      'time_left 9000',
      'max_node 99',
    ];
    expect(received).toEqual(expect.arrayContaining(settings.map((setting) => `INFO ${setting}`)));
  });

  test("after a pass, still sees the opponent's stone last", async () => {
    const { ask, commands } = launch();
    await ask('h8 h9 h10 pass', { rule: 'renju' });
    expect(commands().slice(2).join(' ')).toBe('BOARD 7,7,1 7,5,1 7,6,2 DONE');
  });

  test('may chatter, in any case and encoding, with lone CRs and huge lines', async () => {
    expect(await launch('noisy').ask('a15')).toBe('b15');
  });

  test('may suggest its move', async () => {
    const { ask, commands } = launch('suggest');
    expect(await ask('')).toBe('a15');
    expect(commands().at(-1)).toBe('PLAY 0,0');
  });

  test('is launched again when it cannot restart', async () => {
    const { engine, ask, pids } = launch('old');
    await ask('');
    engine.reset();
    expect(await ask('')).toBe('a15');
    expect(pids.map(isRunning)).toEqual([false, true]);
    expect(engine.name).toContain('mock-engine.mjs');
  });

  test('leaves a restricted search to the built-in engine', async () => {
    const { ask, pids } = launch();
    expect(await ask('h8 h9', { only: points('k8'), maxNodes: 100 })).toBe('k8');
    expect(pids).toEqual([]);
  });
});

describe('a failing engine gives a coded error and leaves no process', () => {
  const doubleThree = 'h8 a1 i8 a3 j9 a5 j10 a7';
  test.each([
    ['crash', 'h8', {}, 'engine-crashed', '3: out of  [31mmemory'],
    ['stall', 'h8', { timeMs: 1 }, 'engine-stalled', ''],
    ['stubborn', 'h8', { timeMs: 1 }, 'engine-stalled', ''],
    ['fixed 7,7', 'h8', {}, 'engine-illegal-move', 'h8'],
    ['fixed 15,0', 'h8', {}, 'engine-illegal-move', '15,0'],
    ['fixed -1,-1', 'h8', {}, 'engine-illegal-move', 'pass'],
    ['fixed 9,7', doubleThree, { rule: 'renju' }, 'engine-illegal-move', 'j8'],
    ['plain', '', { size: 9 }, 'engine-refused', 'too small'],
    ['plain', '', { rule: 'caro' }, 'engine-refused', 'no caro'],
  ])('%s after "%s" with %j', async (habit, moves, request, code, detail) => {
    const { ask, pids, expectGone } = launch(habit, { toleranceMs: 50 });
    await expect(ask(moves, request)).rejects.toMatchObject({ code, detail });
    expect(pids).not.toEqual([]);
    await expectGone();
  });

  test('when it never answers START', async () => {
    const { engine } = launch('mute', { startMs: 50 });
    await expect(engine.prepare('freestyle', 15)).rejects.toMatchObject({ code: 'engine-stalled' });
  });

  test.each([
    ['./no-such-engine', 'engine-not-found'],
    [MOCK_ENGINE, 'engine-not-runnable'],
  ])('when %s cannot be run', async (command, code) => {
    await expect(new ExternalEngine(command).prepare('freestyle', 15)).rejects.toMatchObject({ code });
  });

  test('and the next search launches it again', async () => {
    const { ask } = launch('fixed 7,7');
    await expect(ask('h8')).rejects.toThrow();
    expect(await ask('a1')).toBe('h8');
  });
});

describe('stopping', () => {
  test.each([
    ['stoppable', 'd12'],
    ['stall', 'h8'],
  ])('an aborted search of a %s engine gives %s', async (habit, expected) => {
    const { ask, until } = launch(habit);
    const stopper = new AbortController();
    const move = ask('', { timeMs: 600_000 }, { signal: stopper.signal });
    await until('BEGIN');
    stopper.abort();
    expect(await move).toBe(expected);
  });

  test('closing ends an engine that ignores END, and what it started', async () => {
    const { engine, pids, expectGone } = launch('stubborn');
    await engine.prepare('freestyle', 15);
    expect(pids.map(isRunning)).toEqual([true, true]);
    await engine.close();
    await expectGone();
  });

  test('closing does not wait for a move', async () => {
    const { engine, ask, until, expectGone } = launch('stall');
    const move = ask('', { timeMs: 600_000 });
    await until('BEGIN');
    await engine.close();
    expect(await move).toBe('h8');
    await expectGone();
  });
});
