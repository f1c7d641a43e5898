import type { TerminalOptions } from '../../test/support/terminal.ts';
import { MOVES } from './moves.ts';
import { inTerminal, type Programs } from './programs.ts';
import { cursorKeys, describeTimes, percentile, report, type TimedFrame, timeKeys } from './timing.ts';

/** Enough that the 99th percentile is not simply the slowest. */
const KEYS_TIMED = 480;
const LARGE = { columns: 200, rows: 60 };
const SECOND_MOVES = [...'dklefghijcmbn'].flatMap((letter) =>
  [4, 12, 5, 11, 6, 10, 3, 13, 7, 9, 2, 14].map((row) => `${letter}${row}`),
);

const timesOf = (frames: readonly TimedFrame[]): number[] => frames.map(({ ms }) => ms);

function bytesOf(frames: readonly TimedFrame[], share: number): number {
  return percentile(
    frames.map(({ text }) => Buffer.byteLength(text)),
    share,
  );
}

const describeBytes = (frames: readonly TimedFrame[]): string =>
  `p50 ${bytesOf(frames, 0.5)}, most ${bytesOf(frames, 1)}`;

/** Plays the moves in one game after another, from a cold start, and then moves the cursor among them. */
function inGame(gomoku: string, options: TerminalOptions) {
  return inTerminal([gomoku, 'play', '--two-player'], options, async (terminal) => {
    await terminal.waitFor('to move');
    const keys = MOVES.flatMap((move) => [...move, '\r']);
    const typed: TimedFrame[] = [];
    while (typed.length < KEYS_TIMED) {
      if (typed.length > 0) {
        terminal.type('/resign\r/rematch\r');
        await terminal.waitFor((text) => /\d wins?/.test(text) && text.includes('to move') && !text.includes('1. h8'));
      }
      typed.push(...(await timeKeys(terminal, keys)));
      await terminal.waitFor(`${MOVES.length - 1}. ${MOVES.at(-2)}`);
    }
    terminal.type('h8', '\x7f\x7f');
    await terminal.waitFor('type a point');
    return { typed, cursor: await timeKeys(terminal, cursorKeys(KEYS_TIMED)) };
  });
}

/** Tries one second move after another against the strongest level, and moves the cursor until each is answered. */
function whileThinking(gomoku: string): Promise<TimedFrame[]> {
  return inTerminal([gomoku, 'play', '--level', '8'], {}, async (terminal) => {
    const frames: TimedFrame[] = [];
    await terminal.waitFor('Your move');
    terminal.type('h8\r');
    for (const move of SECOND_MOVES) {
      await terminal.waitFor((text) => /Your move[\s\S]*1\. h8 +\w\d/.test(text) && !text.includes(' 3. '));
      if (frames.length >= KEYS_TIMED) break;
      if (terminal.text().includes(` ${move}`)) continue;
      terminal.type(`${move}\r`);
      await terminal.waitFor(`3. ${move}`);
      const keys = cursorKeys(KEYS_TIMED - frames.length);
      const thinking = (frame: string): boolean => terminal.text().includes('thinking') && !frame.includes('Your move');
      frames.push(...(await timeKeys(terminal, keys, thinking)));
      await terminal.waitFor('Your move');
      terminal.type('u');
    }
    return frames;
  });
}

export async function benchKeys({ gomoku, baseline }: Programs): Promise<void> {
  const plain = await inTerminal([baseline, MOVES.join(' ')], {}, async (terminal) => {
    await terminal.waitFor('arrows move');
    return timeKeys(terminal, cursorKeys(KEYS_TIMED));
  });
  report('Key, plain Ink board', describeTimes(timesOf(plain)));
  report('Bytes a key, plain Ink board', describeBytes(plain));

  const half = percentile(timesOf(plain), 0.5) / 2;
  const small = await inGame(gomoku, {});
  const against = (measure: string, frames: readonly TimedFrame[]): void => {
    const times = timesOf(frames);
    const met = percentile(times, 0.5) <= half && percentile(times, 0.99) <= 16;
    report(measure, describeTimes(times), `p50 ${half.toFixed(1)} ms, p99 16 ms`, met);
  };
  against('Cursor key, 80x24', small.cursor);
  against('Cursor key, 80x24, engine thinking', await whileThinking(gomoku));
  against('Typing and placing a move, 80x24', small.typed);
  const cleared = small.cursor.some(({ text }) => /\[[0-3]?J/.test(text));
  report(
    'Bytes a cursor move, 80x24',
    describeBytes(small.cursor),
    '500, no clearing',
    bytesOf(small.cursor, 1) <= 500 && !cleared,
  );

  const large = await inGame(gomoku, LARGE);
  for (const [measure, frames] of [
    ['Cursor key', large.cursor],
    ['Typing and placing a move', large.typed],
  ] as const) {
    report(`${measure}, 200x60`, describeTimes(timesOf(frames)), 'p50 33 ms', percentile(timesOf(frames), 0.5) <= 33);
  }
}
