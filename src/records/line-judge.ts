import { type Foul, foulAt } from '../board/foul.ts';
import { BLACK, type Color, EMPTY, emptyGrid, type Grid, opposite, stoneOf, WHITE } from '../board/grid.ts';
import { DIRECTIONS, formatPoint, isOnBoard, PASS, type Point } from '../board/point.ts';
import { type Rule, winsAlong } from '../board/rules.ts';
import { type MoveFault, RecordError } from './problem.ts';
import type { Move, RecordResult, Setup } from './record.ts';

/** Shared by all the lines of a game. */
interface Terms {
  rule: Rule;
  ruleKnown: boolean;
  readonly size: number;
}

/**
 * Checks one line of a record, move by move. Files hold up to a million moves, so unlike `Position` it changes one
 * grid in place. It also allows what other programs do: setup stones, a pass under any rule, and a forbidden move
 * that ends the game.
 */
export class LineJudge {
  /** How the board has ended the line, if it has. */
  result: RecordResult | null = null;
  /** Whether that was by a line of six or more, which wins only under some rules. */
  endedByOverline = false;
  readonly terms: Terms;
  private readonly grid: Grid;
  /** One for each level of nesting, since making a grid costs more than reading a short variation. */
  private readonly grids: Grid[];
  private readonly nesting: number;
  private inVariation = false;
  /** Null after setup stones, when either side may move. */
  private turn: Color | null = 'black';
  private moves = 0;
  private last: Move | null = null;
  private foul: Foul | null = null;

  constructor({ rule, ruleKnown, size }: Terms, parent?: LineJudge) {
    this.terms = parent?.terms ?? { rule, ruleKnown, size };
    this.grids = parent?.grids ?? [];
    this.nesting = parent ? parent.nesting + 1 : 0;
    this.grid = this.grids[this.nesting] ??= emptyGrid(size);
    if (parent) this.grid.set(parent.grid);
  }

  /** A judge for a line that branches off here. After the next fork it keeps its verdict, but can judge no more. */
  fork(isVariation: boolean): LineJudge {
    const fork = new LineJudge(this.terms, this);
    fork.result = this.result;
    fork.endedByOverline = this.endedByOverline;
    fork.inVariation = this.inVariation || isVariation;
    fork.turn = this.turn;
    fork.moves = this.moves;
    fork.last = this.last;
    fork.foul = this.foul;
    return fork;
  }

  setUp({ black, white, empty, turn }: Setup): void {
    for (const point of empty) this.grid[point] = EMPTY;
    for (const point of black) this.grid[point] = BLACK;
    for (const point of white) this.grid[point] = WHITE;
    this.turn = turn;
    if (black.length + white.length + empty.length === 0) return;
    this.result = this.last = this.foul = null;
    this.endedByOverline = false;
  }

  /** Throws when the move is illegal. */
  play(move: Move): void {
    const { color, point } = move;
    if (this.foul && this.last) throw this.refusal(this.foul, this.last.color, formatPoint(this.last.point), 0);
    if (!this.terms.ruleKnown && !this.inVariation && this.endedByOverline) {
      // The players went on, so six did not win.
      Object.assign(this.terms, { rule: 'standard', ruleKnown: true });
      this.result = null;
      this.endedByOverline = false;
    }
    const fault = this.faultOf(move);
    if (fault) throw this.refusal(fault, color, formatPoint(point));
    if (point !== PASS) this.place(color, point);
    else if (this.last?.point === PASS) this.result = { winner: null, reason: 'passes' };
    this.turn = opposite(color);
    this.last = move;
    this.moves++;
  }

  refusal(fault: MoveFault, color: Color, point: string, movesAhead = 1): RecordError {
    const { inVariation } = this;
    const { size } = this.terms;
    const number = this.moves + movesAhead;
    return new RecordError({ code: 'illegal-move', fault, number, color, point, size, inVariation });
  }

  private faultOf({ color, point }: Move): MoveFault | null {
    if (this.result) return this.endedByOverline ? 'after-overline' : 'game-over';
    if (point !== PASS && !isOnBoard(point, this.terms.size)) return 'off-board';
    if (point !== PASS && this.grid[point] !== EMPTY) return 'point-taken';
    return this.turn && this.turn !== color ? 'out-of-turn' : null;
  }

  private place(color: Color, point: Point): void {
    if (this.terms.rule === 'renju' && color === 'black') this.foul = foulAt(this.grid, point);
    this.grid[point] = stoneOf(color);
    if (this.foul) this.result = { winner: 'white', reason: 'foul' };
    else if (this.wins(this.terms.rule, color, point)) {
      this.result = { winner: color, reason: 'five' };
      this.endedByOverline = !this.wins('standard', color, point);
    } else if (this.moves + 1 >= this.terms.size ** 2 && !this.grid.includes(EMPTY)) {
      this.result = { winner: null, reason: 'full-board' };
    }
  }

  private wins(rule: Rule, color: Color, point: Point): boolean {
    const stone = stoneOf(color);
    for (const step of DIRECTIONS) if (winsAlong(this.grid, rule, point, step, stone)) return true;
    return false;
  }
}
