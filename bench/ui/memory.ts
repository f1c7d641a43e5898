import { execFileSync } from 'node:child_process';
import { inTerminal, type Programs } from './programs.ts';
import { report } from './timing.ts';

const GAMES = 200;
const SAMPLED_EVERY = 50;
const MOST_MB = 150;
const FLAT_MB = 10;

/** Nine moves that Black wins, on other points from game to game. */
function movesOf(game: number): string[] {
  const name = (index: number): string =>
    `${'abcdefghijklmno'[(game % 11) + (index >> 1)]}${1 + (game % 14) + (index % 2)}`;
  return Array.from({ length: 9 }, (_, index) => name(index));
}

export async function benchMemory({ gomoku }: Programs): Promise<void> {
  const megabytes = await inTerminal([gomoku, 'play', '--two-player'], {}, async (terminal) => {
    const samples: number[] = [];
    for (let game = 1; game <= GAMES; game++) {
      await terminal.waitFor('to move');
      for (const move of movesOf(game)) {
        terminal.type(`${move}\r`);
        await terminal.waitFor(new RegExp(` ${move}\\b`));
      }
      await terminal.waitFor('wins with five');
      terminal.type('r');
      if (game % SAMPLED_EVERY === 0)
        samples.push(Number(execFileSync('ps', ['-o', 'rss=', '-p', `${terminal.pty.pid}`])) / 1024);
    }
    return samples;
  });
  const met = Math.max(...megabytes) <= MOST_MB && (megabytes.at(-1) ?? 0) - (megabytes[1] ?? 0) <= FLAT_MB;
  report(
    `Memory every ${SAMPLED_EVERY} games`,
    `${megabytes.map(Math.round).join(', ')} MB`,
    `${MOST_MB} MB, and flat`,
    met,
  );
}
