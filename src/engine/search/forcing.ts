import { EMPTY } from '../../board/grid.ts';
import { DIRECTIONS, PASS, type Point } from '../../board/point.ts';
import { PLY_MOVES } from '../network/layout.ts';
import { type Board, other } from '../patterns/board.ts';
import { REACH } from '../patterns/line.ts';
import { FOUR } from '../patterns/shapes.ts';
import { MAKES_FIVE, MAKES_FOUR, MAKES_WINNING_FOUR, MAY_BE_FOUL } from '../patterns/threats.ts';

/**
 * Lists the moves that threats leave to the side to move. The lists are complete, so proofs can rest on them.
 * Each goes into `moves` from `start`, and its end is returned.
 */
export class Forcing {
  private readonly threats = new Int32Array(PLY_MOVES);

  constructor(
    private readonly board: Board,
    private readonly moves: Int32Array,
  ) {}

  /** A legal open four or double four, or PASS. */
  winningFour(): Point {
    const { board, threats } = this;
    const count = board.list(board.mover, MAKES_WINNING_FOUR, threats, 0);
    for (let index = 0; index < count; index++) if (!board.isFoul(threats[index]!)) return threats[index]!;
    return PASS;
  }

  /** The legal moves that stop every five of the opponent's. There must be such a five. */
  listBlocks(start: number): number {
    const { board, threats } = this;
    const count = board.list(other(board.mover), MAKES_FIVE, threats, 0);
    // In caro, closing the far end stops a five too.
    if (board.rule === 'caro' || board.rule === 'loose-caro') return this.listSpoilers(MAKES_FIVE, count, 0, start);
    if (count > 1 || board.isFoul(threats[0]!)) return start;
    this.moves[start] = threats[0]!;
    return start + 1;
  }

  /** Whether the opponent is about to make a winning four. One that might turn out to be a foul does not count. */
  isThreatened(): boolean {
    return this.board.has(other(this.board.mover), MAKES_WINNING_FOUR) && this.findThreats() > 0;
  }

  /** When threatened: the legal moves that spoil every winning four, and the mover's own fours. */
  listDefences(start: number): number {
    return this.listFours(this.listSpoilers(MAKES_WINNING_FOUR, this.findThreats(), MAKES_FOUR, start));
  }

  listFours(start: number): number {
    return this.dropFouls(start, this.board.list(this.board.mover, MAKES_FOUR, this.moves, start));
  }

  listLegal(start: number): number {
    const { grid, points } = this.board;
    let end = start;
    for (let index = 0; index < points.length; index++) {
      if (grid[points[index]!] === EMPTY) this.moves[end++] = points[index]!;
    }
    return this.dropFouls(start, end);
  }

  dropFouls(start: number, end: number): number {
    if (this.board.mover !== this.board.restricted) return end;
    let kept = start;
    for (let at = start; at < end; at++) if (!this.board.isFoul(this.moves[at]!)) this.moves[kept++] = this.moves[at]!;
    return kept;
  }

  private findThreats(): number {
    const { board, threats } = this;
    const opponent = other(board.mover);
    const count = board.list(opponent, MAKES_WINNING_FOUR, threats, 0);
    let kept = 0;
    for (let index = 0; index < count; index++) {
      if ((board.threatsAt(threats[index]!, opponent) & MAY_BE_FOUL) === 0) threats[kept++] = threats[index]!;
    }
    return kept;
  }

  /** The moves that take `flag` from the first `count` threats, but for those with the mover's own flag `except`. */
  private listSpoilers(flag: number, count: number, except: number, start: number): number {
    const { board, moves } = this;
    const first = this.threats[0]!;
    let end = start;
    if (this.spoils(first, flag, count, except)) moves[end++] = first;
    for (let direction = 0; direction < 4; direction++) {
      if (board.shapeAt(first, other(board.mover), direction) < FOUR) continue;
      const step = DIRECTIONS[direction]!;
      for (let point = first - REACH * step; point <= first + REACH * step; point += step) {
        if (point !== first && board.grid[point] === EMPTY && this.spoils(point, flag, count, except)) {
          moves[end++] = point;
        }
      }
    }
    return this.dropFouls(start, end);
  }

  private spoils(point: Point, flag: number, count: number, except: number): boolean {
    const { board, threats } = this;
    const opponent = other(board.mover);
    for (let index = 0; index < count; index++) {
      const left = board.threatsAfter(threats[index]!, opponent, point);
      if ((left & flag) !== 0 && (left & MAY_BE_FOUL) === 0) return false;
    }
    return (board.threatsAt(point, board.mover) & except) === 0;
  }
}
