import { BLACK } from '../../board/grid.ts';
import { GRID_CELLS, PASS, type Point } from '../../board/point.ts';
import { MAX_PLY, PLY_MOVES, POINT_BITS } from '../network/layout.ts';
import { pointOf, surpriseOf } from '../network/network.ts';
import type { Context } from './context.ts';
import * as tuning from './tuning.ts';

/** No single lesson moves a history value more than this many 1024ths of the way to its limit. */
const STRONGEST_LESSON = 400;

/** Corrects the network's order of moves by what has worked elsewhere in this search. */
export class Ordering {
  private readonly killers = new Int32Array(MAX_PLY + 1);

  constructor(private readonly context: Context) {}

  forget(): void {
    this.killers.fill(PASS);
    this.context.network.history.fill(0);
  }

  /** Moves the ply's killer up among its ranked moves. */
  promoteKiller(ply: number, end: number): void {
    const { moves } = this.context;
    const killer = this.killers[ply]!;
    const start = ply * PLY_MOVES;
    let at = start;
    while (at < end && pointOf(moves[at]!) !== killer) at++;
    if (at === end) return;
    const promoted = (Math.max(0, surpriseOf(moves[at]!) - tuning.KILLER_BONUS) << POINT_BITS) | killer;
    for (; at > start && moves[at - 1]! > promoted; at--) moves[at] = moves[at - 1]!;
    moves[at] = promoted;
  }

  setKiller(ply: number, point: Point): void {
    this.killers[ply] = point;
  }

  /** The ranked move at `at` caused a cut, which those before it failed to do. */
  reward(ply: number, at: number, depth: number): void {
    const start = ply * PLY_MOVES;
    if (at === start) return;
    const strength = Math.min(STRONGEST_LESSON, (Math.max(1, depth) * tuning.HISTORY_RATE) >> 4);
    this.teach(at, tuning.HISTORY_LIMIT, strength);
    for (let failed = start; failed < at; failed++) this.teach(failed, 0 - tuning.HISTORY_LIMIT, strength >> 1);
  }

  private teach(at: number, target: number, strength: number): void {
    const { board, moves, network } = this.context;
    const index = (board.mover - BLACK) * GRID_CELLS + pointOf(moves[at]!);
    network.history[index]! += Math.imul((target << 8) - network.history[index]!, strength) >> 10;
  }
}
