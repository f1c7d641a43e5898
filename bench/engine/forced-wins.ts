import { positionAfter, refuseMove, sideToMove, withMove } from '../../src/board/position.ts';
import type { Rule } from '../../src/board/rules.ts';
import type { Engine } from '../../src/engine/api.ts';
import { linesOf, median, pointsOf } from './positions.ts';

const TIME_MS = 1000;
const DEFENDER_MS = 20;

/** Counts the wins proven in time, and plays each out against `defender` under the board's own rules. */
export async function forcedWins(engine: Engine, defender: Engine, path: string): Promise<string> {
  const lines = linesOf(path);
  const times: number[] = [];
  let broken = 0;
  for (const line of lines) {
    const { rule, moves } = JSON.parse(line) as { rule: Rule; moves: string };
    let position = positionAfter(rule, 15, pointsOf(moves));
    const ask = (player: Engine, timeMs: number) =>
      player.search({ rule, size: 15, moves: position.moves, timeMs, lines: player === engine ? 1 : undefined });
    engine.reset();
    const {
      lines: [{ winIn }],
      timeMs,
    } = await ask(engine, TIME_MS);
    if (winIn === null) continue;
    times.push(timeMs);
    const attacker = sideToMove(position);
    for (let ply = 0; ply < winIn && !position.outcome; ply++) {
      const [move] = (await (ply % 2 === 0 ? ask(engine, TIME_MS) : ask(defender, DEFENDER_MS))).lines[0].moves;
      if (refuseMove(position, move)) break;
      position = withMove(position, move);
    }
    if (position.outcome?.winner !== attacker) broken++;
  }
  const found = `${times.length} of ${lines.length} proven within ${TIME_MS} ms, the median in ${median(times).toFixed(1)} ms`;
  return `${found}; ${broken} not won in the plies claimed`;
}
