import type { Budget } from './budget.ts';
import type { RootMove } from './root-moves.ts';
import { DECISIVE, INFINITE, isDecisive } from './score.ts';
import { FIRST, type Tree, widthAt } from './tree.ts';
import * as tuning from './tuning.ts';

const WHOLE_WINDOW = 2 * INFINITE;

/** One iteration over the root's moves. A move changes place only on a finished search, so it can stop at any time. */
export class Root {
  constructor(
    private readonly tree: Tree,
    private readonly budget: Budget,
  ) {}

  /** Brings the best of the moves from `line` on to that place, starting with a narrow window around its last score. */
  searchLine(moves: RootMove[], line: number, depth: number): void {
    const expected = moves[line]!.score;
    const unsettled = isDecisive(expected) || depth <= 2 * tuning.ITERATION_STEP;
    let margin = unsettled ? WHOLE_WINDOW : tuning.ASPIRATION + (Math.abs(expected) >> 3);
    let alpha = Math.max(-INFINITE, expected - margin);
    let beta = Math.min(INFINITE, expected + margin);
    for (;;) {
      const best = this.searchWindow(moves, line, depth, alpha, beta);
      if (this.budget.spent || (best > alpha && best < beta)) return;
      margin = isDecisive(best) ? WHOLE_WINDOW : 2 * margin;
      if (best <= alpha) alpha = Math.max(-INFINITE, best - margin);
      else beta = Math.min(INFINITE, best + margin);
    }
  }

  private searchWindow(moves: RootMove[], line: number, depth: number, alpha: number, beta: number): number {
    const likeliest = Math.min(...moves.slice(line).map((move) => move.surprise));
    const widest = likeliest + widthAt(depth) + tuning.ROOT_WIDTH;
    let best = -INFINITE;
    for (let index = line; index < moves.length && best < beta; index++) {
      const move = moves[index]!;
      if (move.surprise > widest && best > -DECISIVE) continue;
      const handicap = isDecisive(best) ? 0 : moves[line]!.bias - move.bias;
      const floor = best > alpha ? Math.min(beta - 1, best + handicap) : alpha;
      const surprise = index === line ? FIRST : move.surprise;
      const score = move.proven ? move.score : this.tree.searchMove(move.point, surprise, depth, floor, beta, 0);
      if (this.budget.spent) break;
      if (index === line || score > floor) {
        best = move.score = score;
        bringForward(moves, move, line);
      } else if (best <= alpha) best = Math.max(best, score);
    }
    return best;
  }
}

export function bringForward(moves: RootMove[], move: RootMove, place: number): void {
  moves.splice(moves.indexOf(move), 1);
  moves.splice(place, 0, move);
}
