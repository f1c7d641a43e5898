import { EMPTY } from '../../board/grid.ts';
import { PASS, type Point } from '../../board/point.ts';
import { MAX_PLY } from '../network/layout.ts';
import { other } from '../patterns/board.ts';
import { MAKES_FIVE } from '../patterns/threats.ts';
import type { Context } from './context.ts';
import { Prover } from './prover.ts';
import { type RootMove, urgentPoints } from './root-moves.ts';
import { WIN } from './score.ts';

const DEPTH_STEP = 32;
const MAX_DEPTH = 1024;
/** Nodes spent on looking for a quicker win, once one is proven. */
const SHORTENING_NODES = 3000;
const LONGEST_GUESSED_LINE = 16;
/** Nodes for finding again the steps of a proof that the table has lost. Past them its line is cut short. */
const RETRACING_NODES = 3000;

/** Turns what the search believes about the root's moves into proofs, and reads their lines from the table. */
export class Proofs {
  private readonly prover: Prover;

  constructor(private readonly context: Context) {
    this.prover = new Prover(context);
  }

  forget(): void {
    this.prover.forget();
  }

  /** Spends up to `nodes` on proving that `move` wins or, if its score is negative, that it loses. */
  proveMove(move: RootMove, nodes: number): void {
    const { board } = this.context;
    const wins = move.score > 0;
    board.play(move.point);
    const plies = this.shortest(1, nodes, (depth) =>
      wins ? this.prover.defend(depth, 1) : this.prover.attack(depth, 1),
    );
    board.undo();
    if (plies > 0) settle(move, wins ? plies + 1 : -plies - 1);
  }

  /** Spends up to `nodes` on proving a win by any move, and returns that move if it is among `moves`. */
  findWin(moves: readonly RootMove[], nodes: number): RootMove | undefined {
    const { board } = this.context;
    if (board.has(board.mover, MAKES_FIVE)) return undefined;
    let point = PASS;
    const plies = this.shortest(0, nodes, (depth) => {
      const proven = this.prover.attack(depth, 0);
      if (proven > 0) point = this.prover.rootMove;
      return proven;
    });
    const move = plies > 0 ? moves.find((candidate) => candidate.point === point) : undefined;
    if (move) settle(move, plies);
    return move;
  }

  /** Spends up to `nodes` on proving that every move loses. */
  isLost(nodes: number): boolean {
    return this.deepen(nodes, (depth) => this.prover.defend(depth, 0)) > 0;
  }

  /** The move and the replies expected after it. */
  lineOf(move: RootMove): [Point, ...Point[]] {
    return this.context.budget.aside(RETRACING_NODES, () => this.trace(move));
  }

  private trace({ point, proven }: RootMove): [Point, ...Point[]] {
    const { board } = this.context;
    const line: [Point, ...Point[]] = [point];
    let played = 0;
    for (let next = point; line.length < (Math.abs(proven) || LONGEST_GUESSED_LINE); line.push(next)) {
      if (board.threatsAt(next, board.mover) & MAKES_FIVE) break;
      board.play(next);
      played++;
      const attacking = proven !== 0 && proven > 0 === (played % 2 === 0);
      next = attacking ? this.winningMove(Math.abs(proven) - played) : this.expectedMove(proven !== 0);
      if (board.grid[next] !== EMPTY) break;
    }
    for (; played > 0; played--) board.undo();
    return line;
  }

  /** The next move of a proof that has `plies` left. */
  private winningMove(plies: number): Point {
    const { board } = this.context;
    if (board.has(board.mover, MAKES_FIVE)) return urgentPoints(this.context)[0]!;
    this.prover.horizon = plies;
    const proven = this.deepen(RETRACING_NODES, (depth) => this.prover.attack(depth, 0));
    this.prover.horizon = MAX_PLY;
    return proven > 0 ? this.prover.rootMove : PASS;
  }

  private expectedMove(lost: boolean): Point {
    const { board, forcing, table, moves } = this.context;
    const urgent = urgentPoints(this.context);
    if (board.has(board.mover, MAKES_FIVE)) return urgent[0]!;
    const winning = board.has(other(board.mover), MAKES_FIVE) ? PASS : forcing.winningFour();
    const known = winning || (lost && this.prover.toughestDefence()) || urgent[0];
    if (known) return known;
    if (!lost) return table.probe(board.hashLow, board.hashHigh, 0) ? table.move : PASS;
    // The defender has no move that matters.
    return forcing.listLegal(0) > 0 ? moves[0]! : PASS;
  }

  private shortest(ply: number, nodes: number, prove: (depth: number) => number): number {
    let plies = this.deepen(nodes, prove);
    if (plies === 0) return 0;
    this.context.budget.lend(SHORTENING_NODES, () => {
      for (let shorter = plies; shorter > 0; shorter = plies > 3 ? this.deepen(SHORTENING_NODES, prove) : 0) {
        plies = shorter;
        this.prover.horizon = ply + plies - 2;
      }
    });
    this.prover.horizon = MAX_PLY;
    return plies;
  }

  private deepen(nodes: number, prove: (depth: number) => number): number {
    const { budget } = this.context;
    return budget.lend(nodes, () => {
      for (let depth = DEPTH_STEP; depth <= MAX_DEPTH && !budget.spent; depth += DEPTH_STEP) {
        const plies = prove(depth);
        if (plies > 0) return plies;
      }
      return 0;
    });
  }
}

function settle(move: RootMove, proven: number): void {
  move.proven = proven;
  move.score = Math.sign(proven) * WIN - proven;
}
