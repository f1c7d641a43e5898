import { setTimeout as sleep } from 'node:timers/promises';
import { Lan, removeNamespaces } from '../../test/support/namespaces.ts';
import { KEYS, type TestTerminal } from '../../test/support/terminal.ts';
import { quietMoves } from './moves.ts';
import { inTerminal, type Programs } from './programs.ts';
import { arrival, describeTimes, FRAME_END, report } from './timing.ts';

const GAMES = 3;
const LOSS = 0.3;
const THINKING_MS = 25;

async function timeGame(black: TestTerminal, white: TestTerminal): Promise<number[]> {
  const times: number[] = [];
  for (const [index, move] of quietMoves().entries()) {
    const [mover, other] = index % 2 ? [white, black] : [black, white];
    await mover.waitFor('Your move');
    mover.type(move);
    await mover.waitFor(`> ${move}`);
    await sleep(THINKING_MS);
    const shown = arrival(other, (text) => text.includes('Your move') && text.endsWith(FRAME_END));
    const start = performance.now();
    mover.type(KEYS.enter);
    times.push((await shown).at - start);
  }
  return times;
}

/** From Enter on one screen to the end of the frame that shows the move on the other, saves included. */
export async function benchTwoScreens({ gomoku }: Programs): Promise<void> {
  const measure = `Move between two screens, ${LOSS * 100}% loss`;
  if (process.platform !== 'linux' || process.getuid?.() !== 0) {
    report(measure, 'not measured: needs root on Linux');
    return;
  }
  const lan = new Lan(2);
  lan.loss(LOSS);
  const [here, there] = lan.hosts.map(({ prefix }) => ({ prefix }));
  const times = await inTerminal([gomoku, 'host', '--room', 'Bench'], here, (host) =>
    inTerminal([gomoku, 'join', 'Bench'], there, async (guest) => {
      const all: number[] = [];
      await guest.waitFor('Press enter');
      await host.waitFor('Press enter');
      for (let game = 0; game < GAMES; game++) {
        for (const player of [host, guest]) player.type(game === 0 ? KEYS.enter : 'r\r');
        all.push(...(await (game % 2 ? timeGame(guest, host) : timeGame(host, guest))));
        host.type('/resign\r');
        for (const player of [host, guest]) await player.waitFor('resignation');
      }
      return all;
    }),
  ).finally(removeNamespaces);
  report(measure, describeTimes(times));
}
