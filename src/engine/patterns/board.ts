import { foulAt } from '../../board/foul.ts';
import { BLACK, EMPTY, emptyGrid, type Stone, WHITE } from '../../board/grid.ts';
import { allPoints, DIRECTIONS, GRID_CELLS, PASS, type Point } from '../../board/point.ts';
import type { EngineRule } from '../../board/rules.ts';
import { CHANGE_WORDS, MAX_CHANGES, STONE_PLACED } from '../network/layout.ts';
import { scramble } from '../random.ts';
import { emptyLineKey, LINES, REACH, sightOf } from './line.ts';
import { createPointSets, lowestBit } from './point-sets.ts';
import { MAKES_FIVE, MAKES_FOUR, MAKES_WINNING_FOUR, MAY_BE_FOUL, SHAPE_SETS } from './threats.ts';
import { createVacancies, WINDOW_BITS, windowOffset } from './vacancies.ts';

export interface PatternTables {
  readonly rule: EngineRule;
  /** From `shapeTable`. */
  readonly shapes: Uint8Array;
  /** From `threatTable`. */
  readonly blackThreats: Uint8Array;
  readonly whiteThreats: Uint8Array;
}

export type Board = ReturnType<typeof createBoard>;

const SET_FLAGS = (MAKES_FIVE | MAKES_WINNING_FOUR | MAKES_FOUR) * 0x101;
/** Room for a full board with a pass after every stone, and a search on top. */
const MAX_TURNS = 1024;
/** The fifth cell only tells a five from an overline or a closed five, so freestyle need not follow it. */
const NEARER_FOUR = ((1 << (2 * REACH)) - 2) * (1 + (1 << WINDOW_BITS));

export function other(stone: Stone): Stone {
  return (BLACK + WHITE - stone) as Stone;
}

/**
 * The search's board. It keeps what each colour would make on each empty point, and allocates nothing in play.
 * It is a closure, and a thread has one for all rules, because V8 then compiles its arrays in as constants.
 *
 * `changes` logs each changed line in four words: its index, with the point's old threats in the high half; its old
 * key; its new key; and the point's old shapes.
 */
export function createBoard(changes: Int32Array = new Int32Array(MAX_CHANGES * CHANGE_WORDS)) {
  const shapesByKey = new Uint8Array(LINES);
  const threatsByShapes = new Uint8Array(2 * SHAPE_SETS);
  const hashKeys = Int32Array.from({ length: 6 * GRID_CELLS }, (_, index) => scramble(scramble(index + 1)));
  // By bit of a window of vacancies: where that point's line is from the stone's, and the stone's weight in it.
  const seerLines = Int32Array.from({ length: 4 * WINDOW_BITS }, (_, bit) => 4 * windowOffset(bit) + (bit >> 4));
  const seerWeights = seerLines.map((_, bit) => sightOf(windowOffset(bit), 0) >> 2);

  const grid = new Uint8Array(GRID_CELLS);
  const lineKeys = new Int32Array(4 * GRID_CELLS);
  /** Four bits a direction: Black's shapes in the low half, White's in the high half. */
  const pointShapes = new Int32Array(GRID_CELLS);
  /** Black's threat flags in the low byte, White's in the high byte. */
  const pointThreats = new Uint16Array(GRID_CELLS);
  // V8 treats an array as a constant inside a loop only if it was read before the loop began.
  const arrays = { changes, lineKeys, pointShapes, pointThreats, seerLines, seerWeights };
  const sets = createPointSets();
  const vacancies = createVacancies();
  const moves = new Int32Array(MAX_TURNS);
  const changeStarts = new Int32Array(MAX_TURNS);
  let followed = 0;
  let settled = true;

  const board = {
    rule: null as EngineRule | null,
    size: 0,
    points: [] as readonly Point[],
    /** The colour that has fouls, or EMPTY. */
    restricted: EMPTY as number,
    mover: BLACK as Stone,
    turns: 0,
    emptyCount: 0,
    hashLow: 0,
    hashHigh: 0,
    /** The words of `changes` in use. */
    changeCount: 0,
    /** The least that `changeCount` has been since the network last caught up. */
    changesKept: 0,
    grid,
    /** By 4 * point + direction. Those of a taken point stay as they were, ready for the undo. */
    lineKeys,
    has: sets.has,
    list: sets.list,
    setUp,
    play,
    place,
    settle,
    undo,
    recentMove,
    threatsAt,
    threatsAfter,
    shapeAt,
    isFoul,
  };

  function setUp(tables: PatternTables, size: number, game: readonly Point[]): void {
    if (board.rule !== tables.rule || board.size !== size) clear(tables, size);
    let shared = 0;
    while (shared < board.turns && moves[shared] === game[shared]) shared++;
    while (board.turns > shared) undo();
    for (const move of game.slice(shared)) play(move);
  }

  function clear({ rule, shapes, blackThreats, whiteThreats }: PatternTables, size: number): void {
    while (board.turns > 0) undo();
    shapesByKey.set(shapes);
    threatsByShapes.set(blackThreats);
    threatsByShapes.set(whiteThreats, SHAPE_SETS);
    followed = rule === 'freestyle' ? NEARER_FOUR : -1;
    board.rule = rule;
    board.size = size;
    board.restricted = rule === 'renju' ? BLACK : EMPTY;
    board.points = allPoints(size);
    board.emptyCount = size * size;
    board.hashLow = [...rule].reduce((hash, letter) => scramble(hash + letter.charCodeAt(0)), size);
    board.hashHigh = scramble(board.hashLow);
    grid.set(emptyGrid(size));
    vacancies.reset(board.points);
    for (const point of board.points) {
      for (let direction = 0; direction < 4; direction++) {
        const key = emptyLineKey(grid, point, DIRECTIONS[direction]!);
        lineKeys[4 * point + direction] = key;
        pointShapes[point] = withLine(pointShapes[point]!, direction, key);
      }
    }
  }

  function play(point: Point): void {
    place(point);
    settle();
  }

  /**
   * The first half of a move, which is enough for the hash and the network. Many moves of a search are judged by
   * those alone and taken back, and so never pay for `settle`.
   */
  function place(point: Point): void {
    const { changes, lineKeys, seerLines, seerWeights } = arrays;
    const stone = board.mover;
    let count = board.changeCount;
    moves[board.turns] = point;
    changeStarts[board.turns++] = count;
    board.mover = other(stone);
    toggleHash(point, stone);
    if (point === PASS) return;
    grid[point] = stone;
    vacancies.toggle(point);
    board.emptyCount--;
    settled = false;
    changes[count] = 4 * point;
    changes[count + 1] = STONE_PLACED;
    count += CHANGE_WORDS;
    for (let pair = 0; pair < 2; pair++) {
      for (let seers = vacancies.around(point, pair) & followed; seers !== 0; seers &= seers - 1) {
        const bit = 2 * WINDOW_BITS * pair + lowestBit(seers);
        const line = 4 * point + seerLines[bit]!;
        const key = lineKeys[line]!;
        changes[count] = line;
        changes[count + 1] = key;
        changes[count + 2] = key + Math.imul(stone, seerWeights[bit]!);
        count += CHANGE_WORDS;
      }
    }
    board.changeCount = count;
  }

  /** Brings shapes and threats up to date after `place`. */
  function settle(): void {
    if (settled) return;
    settled = true;
    const { changes, lineKeys, pointShapes, pointThreats } = arrays;
    setThreats(recentMove(1), 0);
    const end = board.changeCount;
    for (let at = changeStarts[board.turns - 1]! + CHANGE_WORDS; at < end; at += CHANGE_WORDS) {
      const line = changes[at]!;
      const key = changes[at + 2]!;
      const point = line >> 2;
      const old = pointShapes[point]!;
      const shapes = withLine(old, line & 3, key);
      changes[at] = line | (pointThreats[point]! << 16);
      changes[at + 3] = old;
      lineKeys[line] = key;
      pointShapes[point] = shapes;
      setThreats(point, threatsOf(shapes));
    }
  }

  function undo(): void {
    const point = moves[--board.turns]!;
    board.mover = other(board.mover);
    toggleHash(point, board.mover);
    if (point === PASS) return;
    const start = changeStarts[board.turns]!;
    if (settled) unsettle(point, start);
    settled = true;
    board.changeCount = start;
    if (start < board.changesKept) board.changesKept = start;
    grid[point] = EMPTY;
    vacancies.toggle(point);
    board.emptyCount++;
  }

  function unsettle(point: Point, start: number): void {
    const { changes, lineKeys, pointShapes } = arrays;
    for (let at = board.changeCount - CHANGE_WORDS; at > start; at -= CHANGE_WORDS) {
      const line = changes[at]! & 0xffff;
      const threats = changes[at]! >> 16;
      const shapes = changes[at + 3]!;
      lineKeys[line] = changes[at + 1]!;
      pointShapes[line >> 2] = shapes;
      setThreats(line >> 2, threats);
    }
    setThreats(point, threatsOf(pointShapes[point]!));
  }

  /** The move made `back` turns ago, or PASS before the first. */
  function recentMove(back: number): Point {
    return back > board.turns ? PASS : moves[board.turns - back]!;
  }

  function threatsAt(point: Point, stone: Stone): number {
    return (pointThreats[point]! >> (8 * stone - 8)) & 0xff;
  }

  /** What `threatsAt` would say once the opponent has played `block`. */
  function threatsAfter(point: Point, stone: Stone, block: Point): number {
    if (block === point) return 0;
    const sight = sightOf(point, block);
    const key = lineKeys[4 * point + (sight & 3)]! + other(stone) * (sight >> 2);
    return (threatsOf(withLine(pointShapes[point]!, sight & 3, key)) >> (8 * stone - 8)) & 0xff;
  }

  function shapeAt(point: Point, stone: Stone, direction: number): number {
    return (pointShapes[point]! >> (16 * stone - 16 + 4 * direction)) & 15;
  }

  /** Whether the side to move is forbidden the empty `point`. */
  function isFoul(point: Point): boolean {
    return (threatsAt(point, board.mover) & MAY_BE_FOUL) !== 0 && foulAt(grid, point) !== null;
  }

  function toggleHash(point: Point, stone: Stone): void {
    // The first keys mark the turn, which cannot be told from the stones once someone has passed.
    const index = 2 * (stone * GRID_CELLS + point);
    board.hashLow ^= point === PASS ? hashKeys[0]! : hashKeys[0]! ^ hashKeys[index]!;
    board.hashHigh ^= point === PASS ? hashKeys[1]! : hashKeys[1]! ^ hashKeys[index + 1]!;
  }

  function withLine(shapes: number, direction: number, key: number): number {
    const both = shapesByKey[key]!;
    const shift = direction << 2;
    return (shapes & ~(0xf000f << shift)) | (((both | (both << 12)) & 0xf000f) << shift);
  }

  function threatsOf(shapes: number): number {
    return threatsByShapes[shapes & 0xffff]! | (threatsByShapes[SHAPE_SETS | (shapes >>> 16)]! << 8);
  }

  function setThreats(point: Point, threats: number): void {
    const changed = (pointThreats[point]! ^ threats) & SET_FLAGS;
    pointThreats[point] = threats;
    if (changed !== 0) sets.toggle(point, changed);
  }

  return board;
}
