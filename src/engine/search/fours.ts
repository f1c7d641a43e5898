import { PASS, type Point } from '../../board/point.ts';
import { MAX_PLY, PLY_MOVES } from '../network/layout.ts';
import { type Board, other } from '../patterns/board.ts';
import { sightOf } from '../patterns/line.ts';
import { MAKES_FIVE, MAKES_FOUR, MAKES_FOUR_THREE, MAKES_USEFUL_FOUR } from '../patterns/threats.ts';
import type { Budget } from './budget.ts';
import type { Forcing } from './forcing.ts';

/** The most fours that one call may try, since a crowded board offers millions of orders. */
const EFFORT = 100;

/** Looks for a win by an unbroken run of fours. What it finds is certain; it may miss a run that jumps about. */
export class Fours {
  /** The first move of the win last found. */
  move: Point = PASS;
  private effort = 0;

  constructor(
    private readonly board: Board,
    private readonly moves: Int32Array,
    private readonly forcing: Forcing,
    private readonly budget: Budget,
  ) {}

  /** The plies to the mover's five with at most `length` fours before the winning one, or 0. No five may be open. */
  win(length: number, ply: number): number {
    if (!this.board.has(this.board.mover, MAKES_FOUR)) return 0;
    this.effort = EFFORT;
    return this.attack(length, ply, PASS);
  }

  private attack(length: number, ply: number, previous: Point): number {
    const { board, moves, forcing } = this;
    const start = ply * PLY_MOVES;
    const mustBlock = board.has(other(board.mover), MAKES_FIVE);
    if (!mustBlock) {
      this.move = forcing.winningFour();
      if (this.move !== PASS) return 3;
    }
    if (length === 0 || ply + 2 >= MAX_PLY) return 0;
    const end = mustBlock ? forcing.listBlocks(start) : forcing.listFours(start);
    // A four with a three usually wins at once, so those go first.
    for (let pass = 0; pass < 2; pass++) {
      for (let at = start; at < end; at++) {
        const point = moves[at]!;
        const threats = board.threatsAt(point, board.mover);
        if (((threats & MAKES_FOUR_THREE) === 0) === (pass === 0) || (threats & MAKES_FOUR) === 0) continue;
        if (pass === 1 && !mustBlock && !this.leadsOn(point, threats, previous)) continue;
        if (--this.effort < 0 || this.budget.spend()) return 0;
        board.play(point);
        const plies = this.defend(length - 1, ply + 1, point);
        board.undo();
        if (plies === 0) continue;
        this.move = point;
        return plies + 1;
      }
    }
    return 0;
  }

  private leadsOn(point: Point, threats: number, previous: Point): boolean {
    if (previous !== PASS && sightOf(point, previous) === 0) return false;
    // In renju a bare four wins for White when Black may not block it.
    return (threats & MAKES_USEFUL_FOUR) !== 0 || other(this.board.mover) === this.board.restricted;
  }

  private defend(length: number, ply: number, four: Point): number {
    const { board, moves } = this;
    const start = ply * PLY_MOVES;
    const end = this.forcing.listBlocks(start);
    let longest = 2;
    for (let at = start; at < end; at++) {
      board.play(moves[at]!);
      const plies = this.attack(length, ply + 1, four);
      board.undo();
      if (plies === 0) return 0;
      longest = Math.max(longest, plies + 1);
    }
    return longest;
  }
}
