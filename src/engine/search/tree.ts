import { PASS, type Point } from '../../board/point.ts';
import { MAX_PLY, PLY_MOVES, POINT_BITS } from '../network/layout.ts';
import { pointOf, surpriseOf, UNLIMITED_WIDTH } from '../network/network.ts';
import { other } from '../patterns/board.ts';
import { MAKES_FIVE, MAKES_FOUR } from '../patterns/threats.ts';
import type { Context } from './context.ts';
import { DECISIVE, INFINITE, WIN } from './score.ts';
import { EXACT, LOWER, UPPER } from './table.ts';
import * as tuning from './tuning.ts';

const MAX_EVALUATION = 6000;

export function widthAt(depth: number): number {
  return Math.min(tuning.MAX_WIDTH, tuning.WIDTH + ((depth * tuning.WIDTH_GROWTH) >> 4));
}

/** Principal variation search, in which a move costs depth by how much it surprises the network. */
export class Tree {
  /** The longest run of fours that the search sees at a glance. */
  foursInSight = tuning.LEAF_FOURS;
  private readonly killers = new Int32Array(MAX_PLY + 1);
  private readonly bestMoves = new Int32Array(MAX_PLY + 1);

  constructor(private readonly context: Context) {}

  forget(): void {
    this.killers.fill(PASS);
  }

  /** The score of `point` for the side that plays it. Only the first move of a node gets the full window at once. */
  searchMove(
    point: Point,
    depth: number,
    surprise: number,
    alpha: number,
    beta: number,
    ply: number,
    first: boolean,
  ): number {
    const { board, forcing } = this.context;
    const isFour = (board.threatsAt(point, board.mover) & MAKES_FOUR) !== 0;
    const next = depth - (isFour ? tuning.FOUR_STEP : forcing.isThreatened() ? tuning.DEFENCE_STEP : tuning.QUIET_STEP);
    const isPv = beta - alpha > 1;
    board.play(point);
    let score = alpha + 1;
    if (!first) {
      const reduction = next <= 0 ? 0 : (surprise * (isPv ? tuning.PV_REDUCTION : tuning.REDUCTION)) >> 4;
      if (reduction > 0) score = 0 - this.search(next - reduction, ~alpha, 0 - alpha, ply + 1);
      if (score > alpha) score = 0 - this.search(next, ~alpha, 0 - alpha, ply + 1);
    }
    if (first || (score > alpha && score < beta)) score = 0 - this.search(next, 0 - beta, 0 - alpha, ply + 1);
    board.undo();
    return score;
  }

  private search(depth: number, alpha: number, beta: number, ply: number): number {
    const { board, forcing, budget } = this.context;
    if (budget.spend()) return 0;
    if (board.has(board.mover, MAKES_FIVE)) return WIN - ply - 1;
    if (board.emptyCount === 0 || ply >= MAX_PLY) return 0;
    if (board.has(other(board.mover), MAKES_FIVE)) return this.answerFour(depth, alpha, beta, ply);
    if (forcing.winningFour() !== PASS) return WIN - ply - 3;
    // Nothing here can beat a quicker win that is already known.
    if (alpha >= WIN - ply - 3) return alpha;
    if (beta <= ply + 4 - WIN) return beta;
    return this.searchOpen(depth, alpha, beta, ply);
  }

  /** A forced block costs no depth. */
  private answerFour(depth: number, alpha: number, beta: number, ply: number): number {
    const { board, forcing, moves } = this.context;
    const start = ply * PLY_MOVES;
    const end = forcing.listBlocks(start);
    let best = ply + 2 - WIN;
    for (let at = start; at < end && best < beta; at++) {
      board.play(moves[at]!);
      const next = at === start ? depth : depth - tuning.QUIET_STEP;
      best = Math.max(best, 0 - this.search(next, 0 - beta, 0 - Math.max(alpha, best), ply + 1));
      board.undo();
    }
    return best;
  }

  /** A position with no five or winning four at hand. */
  private searchOpen(depth: number, alpha: number, beta: number, ply: number): number {
    const { board, table, network, fours, budget } = this.context;
    const isPv = beta - alpha > 1;
    const known = table.probe(board.hashLow, board.hashHigh, ply);
    if (known && this.tableSettles(depth, alpha, beta)) return table.score;
    const hint = known ? table.move : PASS;

    let estimate = Math.max(-MAX_EVALUATION, Math.min(MAX_EVALUATION, network.evaluate()));
    if (known && (table.bound & (table.score > estimate ? LOWER : UPPER)) !== 0 && Math.abs(table.score) < DECISIVE) {
      estimate = table.score;
    }
    if (depth <= 0 && estimate >= beta) return estimate;
    if (
      !isPv &&
      beta > -DECISIVE &&
      estimate - tuning.AHEAD_MARGIN - ((depth * tuning.AHEAD_GROWTH) >> 4) >= beta &&
      depth > 0
    ) {
      return estimate;
    }
    const plies = known || estimate < tuning.FOURS_FLOOR ? 0 : fours.win(this.foursInSight, ply);
    if (plies > 0) {
      table.store(board.hashLow, board.hashHigh, ply, WIN - ply - plies, Math.max(0, depth), LOWER, fours.move);
      return WIN - ply - plies;
    }
    if (depth <= 0) return estimate;
    if (!isPv && alpha < DECISIVE && estimate + tuning.BEHIND_MARGIN + ((depth * tuning.BEHIND_GROWTH) >> 4) <= alpha) {
      return estimate;
    }

    const best = this.searchMoves(hint === PASS ? depth - tuning.UNKNOWN_REDUCTION : depth, alpha, beta, ply, hint);
    if (budget.spent) return 0;
    const bound = best >= beta ? LOWER : best > alpha ? EXACT : UPPER;
    const move = bound === UPPER && hint !== PASS ? hint : this.bestMoves[ply]!;
    if (bound === LOWER) this.killers[ply] = move;
    table.store(board.hashLow, board.hashHigh, ply, best, depth, bound, move);
    return best;
  }

  private tableSettles(depth: number, alpha: number, beta: number): boolean {
    const { score, bound, depth: searched } = this.context.table;
    if (score >= beta) return (bound & LOWER) !== 0 && (searched >= depth || score >= DECISIVE);
    if (score <= alpha) return (bound & UPPER) !== 0 && searched >= depth;
    return bound === EXACT && searched >= depth;
  }

  /** Tries the table's move, then the likely moves, then, if all of those lose, the less likely ones. */
  private searchMoves(depth: number, alpha: number, beta: number, ply: number, hint: Point): number {
    const { forcing, moves, budget, network } = this.context;
    let best = -INFINITE;
    this.bestMoves[ply] = hint;
    if (hint !== PASS) {
      best = this.searchMove(hint, depth, 0, alpha, beta, ply, true);
      if (best >= beta || budget.spent) return best;
      network.evaluate();
    }
    const threatened = forcing.isThreatened();
    const start = ply * PLY_MOVES;
    let tried = -1;
    for (let round = 0; (round < 2 && best <= -DECISIVE) || round === 0; round++) {
      if (round > 0) network.evaluate();
      const width = round === 0 ? widthAt(depth) : threatened ? UNLIMITED_WIDTH : widthAt(depth) + tuning.RESCUE_WIDTH;
      const end = this.rankMoves(start, threatened, width);
      const widest = end > start ? surpriseOf(moves[end - 1]!) : tried;
      if (round === 0) this.promote(this.killers[ply]!, start, end);
      for (let at = start; at < end && (round === 0 || best <= -DECISIVE); at++) {
        const point = pointOf(moves[at]!);
        const surprise = surpriseOf(moves[at]!);
        if (point === hint || surprise <= tried) continue;
        const score = this.searchMove(point, depth, surprise, Math.max(alpha, best), beta, ply, best === -INFINITE);
        if (score > best) {
          best = score;
          this.bestMoves[ply] = point;
        }
        if (best >= beta || budget.spent) return best;
      }
      tried = widest;
    }
    return best > -INFINITE ? best : threatened ? ply + 4 - WIN : 0;
  }

  private rankMoves(start: number, threatened: boolean, width: number): number {
    const { forcing, network } = this.context;
    const end = threatened ? forcing.listDefences(start) : forcing.dropFouls(start, network.listNearStones(start));
    return end === start ? start : network.rank(start, end, width);
  }

  private promote(killer: Point, start: number, end: number): void {
    const { moves } = this.context;
    let at = start;
    while (at < end && pointOf(moves[at]!) !== killer) at++;
    if (at === end) return;
    const promoted = (Math.max(0, surpriseOf(moves[at]!) - tuning.KILLER_BONUS) << POINT_BITS) | killer;
    for (; at > start && moves[at - 1]! > promoted; at--) moves[at] = moves[at - 1]!;
    moves[at] = promoted;
  }
}
