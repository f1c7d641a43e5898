import { type Foul, foulAt } from './foul.ts';
import { BLACK, type Color, colorOfMove, EMPTY, emptyGrid, type Grid, stoneOf, WHITE } from './grid.ts';
import { allPoints, isOnBoard, PASS, type Point } from './point.ts';
import { type EngineRule, winningLine } from './rules.ts';

export type Outcome =
  | { readonly winner: Color; readonly reason: 'five'; readonly line: readonly Point[] }
  | { readonly winner: null; readonly reason: 'full-board' | 'passes' };

/** A board and how it came about. Never changed: a move gives a new one. */
export interface Position {
  readonly rule: EngineRule;
  readonly size: number;
  /** Colours alternate from Black; a turn with no stone is PASS. */
  readonly moves: readonly Point[];
  readonly grid: Grid;
  readonly outcome: Outcome | null;
}

export type MoveRefusal = 'game-over' | 'off-board' | 'point-taken' | 'no-pass' | Foul;

const FIRST_PASS_PLY = 3;

export function emptyPosition(rule: EngineRule, size: number): Position {
  return { rule, size, moves: [], grid: emptyGrid(size), outcome: null };
}

/** The position after `moves`, which are taken as legal. */
export function positionAfter(rule: EngineRule, size: number, moves: readonly Point[]): Position {
  return moves.reduce(withMove, emptyPosition(rule, size));
}

export function sideToMove(position: Position): Color {
  return colorOfMove(position.moves.length);
}

export function colorAt(position: Position, point: Point): Color | null {
  const cell = position.grid[point];
  return cell === BLACK ? 'black' : cell === WHITE ? 'white' : null;
}

/** Why the side to move may not play `point`, or null. */
export function refuseMove(position: Position, point: Point): MoveRefusal | null {
  if (position.outcome) return 'game-over';
  if (point === PASS) return position.rule === 'renju' && position.moves.length >= FIRST_PASS_PLY ? null : 'no-pass';
  if (!isOnBoard(point, position.size)) return 'off-board';
  if (position.grid[point] !== EMPTY) return 'point-taken';
  return hasFouls(position) ? foulAt(position.grid, point) : null;
}

/** The position after a move that `refuseMove` allows. */
export function withMove(position: Position, point: Point): Position {
  const moves = [...position.moves, point];
  if (point === PASS) {
    return { ...position, moves, outcome: position.moves.at(-1) === PASS ? { winner: null, reason: 'passes' } : null };
  }
  const color = sideToMove(position);
  const grid = position.grid.slice();
  grid[point] = stoneOf(color);
  const line = winningLine(grid, position.rule, point, stoneOf(color));
  if (line.length > 0) return { ...position, moves, grid, outcome: { winner: color, reason: 'five', line } };
  return { ...position, moves, grid, outcome: grid.includes(EMPTY) ? null : { winner: null, reason: 'full-board' } };
}

/** The points that renju forbids to the side to move. */
export function forbiddenPoints(position: Position): Point[] {
  if (position.outcome || !hasFouls(position)) return [];
  const { grid, size } = position;
  return allPoints(size).filter((point) => grid[point] === EMPTY && foulAt(grid, point) !== null);
}

function hasFouls(position: Position): boolean {
  return position.rule === 'renju' && sideToMove(position) === 'black';
}
