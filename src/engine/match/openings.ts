import { startPlay, withAction } from '../../board/play.ts';
import { columnOf, PASS, type Point, pointAt, rowOf } from '../../board/point.ts';
import type { EngineRule } from '../../board/rules.ts';
import type { Engine } from '../api.ts';
import { nearbyPoints, shuffled } from '../opening/candidates.ts';
import { evenMove, imbalance } from '../opening/even-move.ts';
import { Judge } from '../opening/judge.ts';
import { scramble, seededRandom } from '../random.ts';

const SYMMETRIES = 8;
const FEWEST_STONES = 3;
const MOST_STONES = 6;
const NODES_PER_TRY = 60_000;
const TRIES = 8;
const EVEN_ENOUGH = 0.03;

/** Past the end of the list it starts again, turned or mirrored, so that the games do not simply repeat. */
export function listedOpening(openings: readonly (readonly Point[])[], size: number, index: number): Point[] {
  const lap = Math.floor(index / openings.length) % SYMMETRIES;
  return openings[index % openings.length]!.map((point) => {
    if (point === PASS) return point;
    const column = lap & 1 ? size - 1 - columnOf(point) : columnOf(point);
    const row = lap & 2 ? size - 1 - rowOf(point) : rowOf(point);
    return lap & 4 ? pointAt(row, column) : pointAt(column, row);
  });
}

/** A few random stones, and a last one that `engine` finds evens them out. The same seed and index give the same. */
export async function generatedOpening(
  engine: Engine,
  { rule, size, seed }: { readonly rule: EngineRule; readonly size: number; readonly seed: number },
  index: number,
  signal?: AbortSignal,
): Promise<Point[]> {
  const random = seededRandom(scramble(seed) + index);
  engine.reset();
  for (let tries = 1; ; tries++) {
    let play = startPlay(rule, size, 'free');
    const stones = FEWEST_STONES + Math.floor(random() * (MOST_STONES - FEWEST_STONES + 1));
    while (play.position.moves.length < stones - 1) {
      play = withAction(play, { type: 'move', point: shuffled(nearbyPoints(play, 2), random)[0]! });
    }
    const judge = new Judge(engine, play.position, { nodes: NODES_PER_TRY }, signal);
    const { point, winChance } = await evenMove(judge, play, random);
    if (imbalance(winChance) < EVEN_ENOUGH || tries === TRIES) return [...play.position.moves, point];
  }
}
