import { BLACK, type Color, EMPTY, type Grid, WHITE } from '../board/grid.ts';
import { type Action, type Play, refuseAction, startPlay, withAction } from '../board/play.ts';
import { allPoints, PASS, type Point } from '../board/point.ts';
import { emptyPosition, type Position, positionAfter, sideToMove, withMove } from '../board/position.ts';
import type { GameRecord, Move, RecordHeader, RecordNode } from './record.ts';

/** `start`, then its first child, and so on to the end. */
export function lineFrom(start: RecordNode): RecordNode[] {
  const line: RecordNode[] = [];
  for (let node: RecordNode | undefined = start; node; node = node.children[0]) line.push(node);
  return line;
}

export function movesOf(line: readonly RecordNode[]): Move[] {
  return line.map((node) => node.move).filter((move) => move !== null);
}

/**
 * The position at the end of the main line. Its `moves` alternate from Black, as the engine needs them: setup stones
 * come first, with passes where one colour has fewer.
 */
export function finalPosition(record: GameRecord): Position {
  return lineFrom(record.root).reduce(positionAfterNode, emptyPosition(record.rule, record.size));
}

/** How many of `finalPosition(record).moves` stand for setup stones, and were never played. */
export function setupPlies(record: GameRecord): number {
  const line = lineFrom(record.root);
  const lastSetup = line.findLastIndex((node) => node.setup);
  return lastSetup < 0 ? 0 : finalPosition(record).moves.length - movesOf(line.slice(lastSetup)).length;
}

export function positionAfterNode(before: Position, node: RecordNode): Position {
  let position = before;
  if (node.setup) {
    const grid = position.grid.slice();
    for (const point of node.setup.empty) grid[point] = EMPTY;
    for (const point of node.setup.black) grid[point] = BLACK;
    for (const point of node.setup.white) grid[point] = WHITE;
    position = arranged(position, grid, node.setup.turn ?? movesOf(lineFrom(node))[0]?.color ?? null);
  }
  if (!node.move) return position;
  if (node.move.color !== sideToMove(position)) position = arranged(position, position.grid, node.move.color);
  return withMove(position, node.move.point);
}

/** A position with these stones. Where no turn is given, White moves if Black has more. */
function arranged({ rule, size }: Position, grid: Grid, turn: Color | null): Position {
  const black = allPoints(size).filter((point) => grid[point] === BLACK);
  const white = allPoints(size).filter((point) => grid[point] === WHITE);
  const whiteToMove = turn ? turn === 'white' : black.length > white.length;
  const whiteTurns = Math.max(white.length, black.length - Number(whiteToMove));
  const moves: Point[] = [];
  for (let ply = 0; ply < whiteTurns * 2 + Number(whiteToMove); ply++) {
    moves.push((ply % 2 === 0 ? black : white)[ply >> 1] ?? PASS);
  }
  return positionAfter(rule, size, moves);
}

/** The play after a record's opening actions, or null when they break its opening rule. */
export function openingPlay({ rule, size, opening, openingActions }: RecordHeader): Play | null {
  let play = startPlay(rule, size, opening);
  for (const action of openingActions) {
    if (refuseAction(play, action)) return null;
    play = withAction(play, action);
  }
  return play;
}

/** The main line as a `Play`. Its opening is `free` unless the record holds the opening's swaps and offers. */
export function playOf(record: GameRecord): Play {
  const { moves } = finalPosition(record);
  const kept = record.openingActions.length > 0 || moves.length === 0 ? openingPlay(record) : null;
  const start = kept ?? startPlay(record.rule, record.size, 'free');
  const rest = moves.slice(start.position.moves.length).map((point): Action => ({ type: 'move', point }));
  return rest.reduce(withAction, start);
}

/** The number of the move that put each stone there, in playing order. Setup stones have none. */
export function moveNumbers(line: readonly RecordNode[]): Map<Point, number> {
  const numbers = new Map<Point, number>();
  let count = 0;
  for (const { setup, move } of line) {
    if (setup) for (const point of [...setup.black, ...setup.white, ...setup.empty]) numbers.delete(point);
    if (move) numbers.set(move.point, ++count);
  }
  numbers.delete(PASS);
  return numbers;
}
