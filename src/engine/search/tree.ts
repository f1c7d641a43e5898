import { PASS, type Point } from '../../board/point.ts';
import { MAX_PLY, PLY_MOVES } from '../network/layout.ts';
import { pointOf, surpriseOf, UNLIMITED_WIDTH } from '../network/network.ts';
import { other } from '../patterns/board.ts';
import { MAKES_FIVE, MAKES_FOUR } from '../patterns/threats.ts';
import type { Context } from './context.ts';
import { Ordering } from './ordering.ts';
import { DECISIVE, INFINITE, isDecisive, WIN } from './score.ts';
import { EXACT, LOWER, UPPER } from './table.ts';
import * as tuning from './tuning.ts';

/** In place of a move's surprise: it is the first of its node, and gets the full depth and window at once. */
export const FIRST = -1;

const MAX_EVALUATION = 6000;

export function widthAt(depth: number): number {
  return Math.min(tuning.MAX_WIDTH, tuning.WIDTH + ((Math.max(0, depth) * tuning.WIDTH_GROWTH) >> 4));
}

/**
 * Principal variation search, in which a move costs depth by how much it surprises the network. It prunes both
 * sides' moves, so its wins are beliefs until the prover confirms them.
 *
 * Scores are negated as `0 - x`, since `-x` can be minus zero, which V8 would put on the heap.
 */
export class Tree {
  /** The longest run of fours that the search sees at a glance. */
  foursInSight = tuning.LEAF_FOURS;
  readonly ordering: Ordering;
  private readonly bestMoves = new Int32Array(MAX_PLY + 1);

  constructor(private readonly context: Context) {
    this.ordering = new Ordering(context);
  }

  /** The score of `point` for the side that plays it. */
  searchMove(point: Point, surprise: number, depth: number, alpha: number, beta: number, ply: number): number {
    const { board, forcing } = this.context;
    const isFour = (board.threatsAt(point, board.mover) & MAKES_FOUR) !== 0;
    const step = isFour ? tuning.FOUR_STEP : forcing.isThreatened() ? tuning.DEFENCE_STEP : tuning.QUIET_STEP;
    const next = depth - step;
    // With no five about, the reply can be judged before the board has settled.
    const calm = !isFour && ply > 0 && ply + 1 < MAX_PLY && board.emptyCount > 1;
    board.place(point);
    let score = alpha + 1;
    if (surprise !== FIRST) {
      const share = beta - alpha > 1 ? tuning.PV_REDUCTION : tuning.REDUCTION;
      const reduction = (surprise * share) >> 4;
      if (next > 0 && reduction > 0) score = 0 - this.search(next - reduction, ~alpha, 0 - alpha, ply + 1, calm);
      if (score > alpha) score = 0 - this.search(next, ~alpha, 0 - alpha, ply + 1, calm);
    }
    if (surprise === FIRST || (score > alpha && score < beta)) {
      score = 0 - this.search(next, 0 - beta, 0 - alpha, ply + 1, calm);
    }
    board.undo();
    return score;
  }

  private search(depth: number, alpha: number, beta: number, ply: number, calm: boolean): number {
    const { board, budget, forcing } = this.context;
    if (budget.spend()) return 0;
    if (!calm) {
      board.settle();
      if (board.has(board.mover, MAKES_FIVE)) return WIN - ply - 1;
      if (board.emptyCount === 0 || ply >= MAX_PLY) return 0;
      if (board.has(other(board.mover), MAKES_FIVE)) return this.answerFour(depth, alpha, beta, ply);
      if (forcing.winningFour() !== PASS) return WIN - ply - 3;
    }
    // Nothing here can matter beside a quicker win that is already known.
    if (alpha >= WIN - ply - 3) return alpha;
    if (beta <= ply + 4 - WIN) return beta;
    return this.searchOpen(Math.max(0, depth), alpha, beta, ply);
  }

  /** A forced block costs no depth. */
  private answerFour(depth: number, alpha: number, beta: number, ply: number): number {
    const { board, forcing, moves } = this.context;
    const start = ply * PLY_MOVES;
    const end = forcing.listBlocks(start);
    const next = end - start > 1 ? depth - tuning.DEFENCE_STEP : depth;
    let best = ply + 2 - WIN;
    for (let at = start; at < end && best < beta; at++) {
      board.place(moves[at]!);
      best = Math.max(best, 0 - this.search(next, 0 - beta, 0 - Math.max(alpha, best), ply + 1, false));
      board.undo();
    }
    return best;
  }

  /** A position with no five at hand. */
  private searchOpen(depth: number, alpha: number, beta: number, ply: number): number {
    const { board, table, budget, forcing } = this.context;
    const known = table.probe(board.hashLow, board.hashHigh, ply);
    if (known && this.tableSettles(depth, alpha, beta)) return table.score;
    const hint = known ? table.move : PASS;
    const estimate = this.estimate(known);
    const prunable = beta - alpha === 1 && !isDecisive(beta);
    const lead = estimate - beta;
    if (depth === 0 ? lead >= 0 : prunable && lead >= tuning.AHEAD_MARGIN + ((depth * tuning.AHEAD_GROWTH) >> 4)) {
      return estimate;
    }

    board.settle();
    if (forcing.winningFour() !== PASS) return WIN - ply - 3;
    const byFours = known || estimate < tuning.FOURS_FLOOR ? 0 : this.winByFours(depth, ply);
    if (byFours !== 0) return byFours;
    if (depth === 0 || (prunable && 0 - lead > tuning.BEHIND_MARGIN + ((depth * tuning.BEHIND_GROWTH) >> 4))) {
      return estimate;
    }

    let reduction = hint === PASS ? tuning.UNKNOWN_REDUCTION : 0;
    if (prunable) reduction += (Math.abs(lead) * (lead > 0 ? tuning.AHEAD_REDUCTION : tuning.BEHIND_REDUCTION)) >> 8;
    const best = this.searchMoves(depth - reduction, alpha, beta, ply, hint);
    if (budget.spent) return 0;
    const bound = best >= beta ? LOWER : best > alpha ? EXACT : UPPER;
    const move = bound === UPPER && hint !== PASS && best > -DECISIVE ? hint : this.bestMoves[ply]!;
    if (bound === LOWER) this.ordering.setKiller(ply, move);
    table.store(board.hashLow, board.hashHigh, ply, best, depth, bound, move);
    return best;
  }

  private tableSettles(depth: number, alpha: number, beta: number): boolean {
    const { score, bound, depth: searched } = this.context.table;
    if (score >= beta) return (bound & LOWER) !== 0 && (searched >= depth || score >= DECISIVE);
    if (score <= alpha) return (bound & UPPER) !== 0 && searched >= depth;
    return bound === EXACT && searched >= depth;
  }

  /** The network's score, moved to the bound in the table where that is further on. */
  private estimate(known: boolean): number {
    const { network, table } = this.context;
    const score = Math.max(-MAX_EVALUATION, Math.min(MAX_EVALUATION, network.evaluate()));
    const corrects = known && !isDecisive(table.score) && (table.bound & (table.score > score ? LOWER : UPPER)) !== 0;
    return corrects ? table.score : score;
  }

  /** The score of a win by fours, or 0. */
  private winByFours(depth: number, ply: number): number {
    const { board, fours, table } = this.context;
    const plies = fours.win(this.foursInSight, ply);
    if (plies === 0) return 0;
    table.store(board.hashLow, board.hashHigh, ply, WIN - ply - plies, depth, LOWER, fours.move);
    return WIN - ply - plies;
  }

  /** Tries the table's move, then the likely moves, then, if all of those lose, the less likely ones. */
  private searchMoves(depth: number, alpha: number, beta: number, ply: number, hint: Point): number {
    const { forcing, budget, network } = this.context;
    let best = -INFINITE;
    this.bestMoves[ply] = hint;
    if (hint !== PASS) {
      best = this.searchMove(hint, FIRST, depth, alpha, beta, ply);
      if (best >= beta || budget.spent) return best;
      network.evaluate();
    }
    const threatened = forcing.isThreatened();
    const width = widthAt(depth);
    const end = this.rankMoves(ply, threatened, width);
    this.ordering.promoteKiller(ply, end);
    best = this.searchRanked(ply * PLY_MOVES, end, best, depth, alpha, beta, ply, hint, INFINITE);
    if (best <= -DECISIVE && best < beta && !budget.spent) {
      network.evaluate();
      const rescueEnd = this.rankMoves(ply, threatened, threatened ? UNLIMITED_WIDTH : width + tuning.RESCUE_WIDTH);
      // The moves just searched come again, since history has changed their order; the table answers for them.
      if (rescueEnd > end)
        best = this.searchRanked(ply * PLY_MOVES, rescueEnd, best, depth, alpha, beta, ply, hint, -DECISIVE);
    }
    return best > -INFINITE ? best : threatened ? ply + 4 - WIN : 0;
  }

  /** Goes on from the score `bestSoFar`, until there is a cut or a score above `enough`. */
  private searchRanked(
    start: number,
    end: number,
    bestSoFar: number,
    depth: number,
    alpha: number,
    beta: number,
    ply: number,
    skipped: Point,
    enough: number,
  ): number {
    const { moves, budget } = this.context;
    let best = bestSoFar;
    for (let at = start; at < end && best <= enough && !budget.spent; at++) {
      const point = pointOf(moves[at]!);
      if (point === skipped) continue;
      const surprise = best === -INFINITE ? FIRST : surpriseOf(moves[at]!) + (((at - start) * tuning.LATENESS) >> 4);
      const score = this.searchMove(point, surprise, depth, Math.max(alpha, best), beta, ply);
      if (score <= best) continue;
      best = score;
      this.bestMoves[ply] = point;
      if (best < beta) continue;
      this.ordering.reward(ply, at, depth);
      break;
    }
    return best;
  }

  private rankMoves(ply: number, threatened: boolean, width: number): number {
    const { forcing, network } = this.context;
    const start = ply * PLY_MOVES;
    const end = threatened ? forcing.listDefences(start) : forcing.dropFouls(start, network.listNearStones(start));
    return network.rank(start, end, width);
  }
}
