import { describe, expect, test } from 'vitest';
import { closedAfterTest, launch } from '../support/screens.ts';
import { GOMOKU, KEYS, TestTerminal } from '../support/terminal.ts';

const CRASH_ON_SIGURG = 'data:text/javascript,process.on("SIGURG",()=>{throw new Error("boom")})';

function expectGivenBack({ screen, output }: TestTerminal) {
  expect(screen.buffer.active.type).toBe('normal');
  expect(screen.modes).toMatchObject({ mouseTrackingMode: 'none', bracketedPasteMode: false, wraparoundMode: true });
  expect(output.lastIndexOf('\x1b[?25h')).toBeGreaterThan(output.lastIndexOf('\x1b[?25l'));
}

describe.skipIf(process.platform === 'win32')('the terminal is given back', () => {
  const signal = (name: string) => (_: TestTerminal, pid: number) => process.kill(pid, name);
  test.each([
    ['/quit', (terminal: TestTerminal) => terminal.type('/quit\r'), 0, 'The game is kept'],
    ['Ctrl-C', (terminal: TestTerminal) => terminal.type(KEYS.ctrlC), 0, ''],
    ['SIGTERM', signal('SIGTERM'), 143, ''],
    ['SIGHUP', signal('SIGHUP'), 129, ''],
    ['a crash', signal('SIGURG'), 1, 'gomoku: Something went wrong: boom'],
  ])('after %s', async (_, end, status, message) => {
    const script = `a=$(stty -g); sh -c 'echo "pid $$"; exec "$@"' sh "$@"; s=$?; [ "$a" = "$(stty -g)" ] && echo "same, $s."`;
    const command = [process.execPath, '--import', CRASH_ON_SIGURG, GOMOKU, 'play', '--two-player'];
    const terminal = closedAfterTest(new TestTerminal(['sh', '-c', script, 'sh', ...command]));
    await terminal.waitFor('to move');
    expect(terminal.screen.modes.mouseTrackingMode).toBe('any');
    terminal.type('h8\r');
    await terminal.waitFor('1. h8');
    end(terminal, Number(/pid (\d+)/.exec(terminal.output)?.[1]));
    await terminal.exited;
    expect(terminal.text()).toMatch(new RegExp(`^pid \\d+\n${message}[\\s\\S]*same, ${status}\\.`));
    expect(terminal.text()).not.toMatch(/^\s+at /m);
    expectGivenBack(terminal);
  });

  test('after Ctrl-Z, and taken again by fg', async () => {
    const terminal = closedAfterTest(new TestTerminal(['sh', '-i'], { env: { PS1: 'prompt>' } }));
    terminal.type(`"${process.execPath}" "${GOMOKU}" play --two-player\r`);
    await terminal.waitFor('to move');
    terminal.type('h8\r');
    await terminal.waitFor('1. h8');
    terminal.type(KEYS.ctrlZ);
    await terminal.waitFor(/Stopped[\s\S]*prompt>/);
    expectGivenBack(terminal);
    terminal.resize(120, 40);
    terminal.type('fg\r');
    await terminal.waitFor(/A {3}B {3}C[\s\S]*1\. h8/);
    terminal.type('i9\r');
    await terminal.waitFor(/1\. h8 +i9/);
    terminal.type(KEYS.ctrlC);
    await terminal.waitFor('prompt>');
  });

  test('and a game whose window was closed goes on from the menu', async () => {
    const first = await launch('play --two-player', 'to move');
    first.type('h8\ri9\r');
    await first.waitFor(/1\. h8 +i9/);
    // Closing the master side is what closing a window does.
    (first.pty as unknown as { destroy(): void }).destroy();
    await first.exited;
    const second = await launch('', '2 moves', { home: first.home });
    second.type(KEYS.enter, KEYS.enter, 'j10\r');
    await second.waitFor(/1\. h8 +i9 +3\. j10/);
  });
});
