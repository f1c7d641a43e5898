import { foulAt } from '../../board/foul.ts';
import { BLACK, EMPTY, emptyGrid, type Grid, type Stone, WHITE } from '../../board/grid.ts';
import { allPoints, DIRECTIONS, GRID_CELLS, PASS, type Point, STRIDE } from '../../board/point.ts';
import type { EngineRule } from '../../board/rules.ts';
import { CHANGE_WORDS, MAX_CHANGES, STONE_PLACED } from '../network/layout.ts';
import { scramble } from '../random.ts';
import { emptyLineKey, KEY_WEIGHTS, REACH } from './line.ts';
import { shapeTable } from './shapes.ts';
import { MAKES_FIVE, MAKES_FOUR, MAKES_WINNING_FOUR, MAY_BE_FOUL, threatTable } from './threats.ts';

const STEPS = Int32Array.from(DIRECTIONS);
const SET_FLAGS = (MAKES_FIVE | MAKES_WINNING_FOUR | MAKES_FOUR) * 0x101;
/** Room for a full board with a pass after every stone, and a search on top. */
const MAX_TURNS = 1024;

const HASH_LOW = Int32Array.from({ length: 3 * GRID_CELLS }, (_, index) => scramble(2 * index + 1));
const HASH_HIGH = Int32Array.from({ length: 3 * GRID_CELLS }, (_, index) => scramble(scramble(2 * index + 2)));

/** By GRID_CELLS + the difference of two points in reach of each other: 4 * key weight + direction. Otherwise 0. */
const SIGHT = new Int32Array(2 * GRID_CELLS);
for (const [direction, step] of DIRECTIONS.entries()) {
  for (let offset = -REACH; offset <= REACH; offset++) {
    if (offset !== 0) SIGHT[GRID_CELLS + offset * step] = 4 * KEY_WEIGHTS[REACH + offset]! + direction;
  }
}

export function inSight(a: Point, b: Point): boolean {
  return SIGHT[GRID_CELLS + a - b] !== 0;
}

export function other(stone: Stone): Stone {
  return (BLACK + WHITE - stone) as Stone;
}

/** The search's board. It keeps what each colour would make on each empty point, and allocates nothing. */
export class Board {
  /** By line key. */
  readonly shapes: Uint8Array;
  /** By 4 * point + direction. Those of a taken point stay as they were, ready for the undo. */
  readonly lineKeys = new Int32Array(4 * GRID_CELLS);
  readonly grid: Grid = new Uint8Array(GRID_CELLS);
  points: readonly Point[] = [];
  size = 0;
  mover: Stone = BLACK;
  turns = 0;
  emptyCount = 0;
  hashLow = 0;
  hashHigh = 0;
  /** The words of `changes` in use. */
  changeCount = 0;
  /** The least that `changeCount` has been since the network last caught up. */
  changesKept = 0;

  private readonly reach: number;
  private readonly blackThreats: Uint8Array;
  private readonly whiteThreats = threatTable(false);
  /** Four bits a direction: Black's shapes in the low half, White's in the high half. */
  private readonly pointShapes = new Int32Array(GRID_CELLS);
  /** Black's threat flags in the low byte, White's in the high byte. */
  private readonly pointThreats = new Uint16Array(GRID_CELLS);
  /** For each bit of `pointThreats`, a bit mask a row. Row 0 is wall, so its place holds the mask of rows in use. */
  private readonly sets = new Int32Array(16 * STRIDE);
  private readonly moves = new Int32Array(MAX_TURNS);
  private readonly changeStarts = new Int32Array(MAX_TURNS);

  /** `changes` logs each changed line as its index, old key, new key and the point's old shapes. */
  constructor(
    readonly rule: EngineRule,
    private readonly changes: Int32Array = new Int32Array(MAX_CHANGES * CHANGE_WORDS),
  ) {
    this.shapes = shapeTable(rule);
    this.blackThreats = rule === 'renju' ? threatTable(true) : this.whiteThreats;
    // The fifth cell only tells a five from an overline or a closed five.
    this.reach = rule === 'freestyle' ? REACH - 1 : REACH;
  }

  setUp(size: number, moves: readonly Point[]): void {
    if (this.size !== size) this.clear(size);
    let shared = 0;
    while (shared < this.turns && this.moves[shared] === moves[shared]) shared++;
    while (this.turns > shared) this.undo();
    for (const move of moves.slice(shared)) this.play(move);
  }

  private clear(size: number): void {
    while (this.turns > 0) this.undo();
    this.grid.set(emptyGrid(size));
    this.size = size;
    this.points = allPoints(size);
    this.emptyCount = size * size;
    this.hashLow = [...this.rule].reduce((hash, letter) => scramble(hash + letter.charCodeAt(0)), size);
    this.hashHigh = scramble(this.hashLow);
    for (const point of this.points) {
      let shapes = 0;
      for (const [direction, step] of DIRECTIONS.entries()) {
        const key = emptyLineKey(this.grid, point, step);
        this.lineKeys[4 * point + direction] = key;
        shapes = this.withLine(shapes, direction, key);
      }
      this.setShapes(point, shapes);
    }
  }

  play(point: Point): void {
    const stone = this.mover;
    this.moves[this.turns] = point;
    this.changeStarts[this.turns++] = this.changeCount;
    this.mover = other(stone);
    this.toggleHash(point, stone);
    if (point === PASS) return;
    const { grid, lineKeys, changes, pointShapes, reach } = this;
    grid[point] = stone;
    this.emptyCount--;
    this.setThreats(point, 0);
    let count = this.changeCount;
    changes[count] = 4 * point;
    changes[count + 1] = STONE_PLACED;
    count += CHANGE_WORDS;
    for (let direction = 0; direction < 4; direction++) {
      const step = STEPS[direction]!;
      for (let offset = -reach, seer = point + reach * step; offset <= reach; offset++, seer -= step) {
        if (grid[seer] !== EMPTY) continue;
        const line = 4 * seer + direction;
        const oldKey = lineKeys[line]!;
        const key = oldKey + stone * KEY_WEIGHTS[REACH + offset]!;
        const oldShapes = pointShapes[seer]!;
        lineKeys[line] = key;
        changes[count] = line;
        changes[count + 1] = oldKey;
        changes[count + 2] = key;
        changes[count + 3] = oldShapes;
        count += CHANGE_WORDS;
        const shapes = this.withLine(oldShapes, direction, key);
        if (shapes !== oldShapes) this.setShapes(seer, shapes);
      }
    }
    this.changeCount = count;
  }

  undo(): void {
    const point = this.moves[--this.turns]!;
    this.mover = other(this.mover);
    this.toggleHash(point, this.mover);
    if (point === PASS) return;
    const { lineKeys, changes, pointShapes } = this;
    const start = this.changeStarts[this.turns]!;
    for (let at = this.changeCount - CHANGE_WORDS; at > start; at -= CHANGE_WORDS) {
      const line = changes[at]!;
      const shapes = changes[at + 3]!;
      lineKeys[line] = changes[at + 1]!;
      if (pointShapes[line >> 2] !== shapes) this.setShapes(line >> 2, shapes);
    }
    this.changeCount = start;
    if (start < this.changesKept) this.changesKept = start;
    this.grid[point] = EMPTY;
    this.emptyCount++;
    this.setShapes(point, pointShapes[point]!);
  }

  /** The move made `back` turns ago, or PASS before the first. */
  recentMove(back: number): Point {
    return back > this.turns ? PASS : this.moves[this.turns - back]!;
  }

  threatsAt(point: Point, stone: Stone): number {
    return (this.pointThreats[point]! >> (8 * stone - 8)) & 0xff;
  }

  /** What `threatsAt` would say once the opponent has played `block`. */
  threatsAfter(point: Point, stone: Stone, block: Point): number {
    if (block === point) return 0;
    const sight = SIGHT[GRID_CELLS + block - point]!;
    if (sight === 0) return this.threatsAt(point, stone);
    const key = this.lineKeys[4 * point + (sight & 3)]! + other(stone) * (sight >> 2);
    const shapes = this.withLine(this.pointShapes[point]!, sight & 3, key);
    return stone === BLACK ? this.blackThreats[shapes & 0xffff]! : this.whiteThreats[shapes >>> 16]!;
  }

  shapeAt(point: Point, stone: Stone, direction: number): number {
    return (this.pointShapes[point]! >> (16 * stone - 16 + 4 * direction)) & 15;
  }

  moverHasFouls(): boolean {
    return this.mover === BLACK && this.blackThreats !== this.whiteThreats;
  }

  opponentHasFouls(): boolean {
    return this.mover === WHITE && this.blackThreats !== this.whiteThreats;
  }

  /** Whether the side to move is forbidden the empty `point`. */
  isFoul(point: Point): boolean {
    return (this.threatsAt(point, this.mover) & MAY_BE_FOUL) !== 0 && foulAt(this.grid, point) !== null;
  }

  /** `flag` is MAKES_FIVE, MAKES_WINNING_FOUR or MAKES_FOUR. */
  has(stone: Stone, flag: number): boolean {
    return this.sets[setOf(stone, flag)] !== 0;
  }

  /** Writes the points that `has` speaks of into `list` from `start`, and returns where they end. */
  list(stone: Stone, flag: number, list: Int32Array, start: number): number {
    const set = setOf(stone, flag);
    let end = start;
    for (let rows = this.sets[set]!; rows !== 0; rows &= rows - 1) {
      const row = lowestBit(rows);
      for (let columns = this.sets[set + row]!; columns !== 0; columns &= columns - 1) {
        list[end++] = row * STRIDE + lowestBit(columns);
      }
    }
    return end;
  }

  private toggleHash(point: Point, stone: Stone): void {
    // PASS's own keys mark the turn, which cannot be told from the stones once someone has passed.
    this.hashLow ^= HASH_LOW[PASS]!;
    this.hashHigh ^= HASH_HIGH[PASS]!;
    if (point === PASS) return;
    this.hashLow ^= HASH_LOW[stone * GRID_CELLS + point]!;
    this.hashHigh ^= HASH_HIGH[stone * GRID_CELLS + point]!;
  }

  private withLine(shapes: number, direction: number, key: number): number {
    const both = this.shapes[key]!;
    const shift = 4 * direction;
    return (shapes & ~(0xf000f << shift)) | (((both | (both << 12)) & 0xf000f) << shift);
  }

  private setShapes(point: Point, shapes: number): void {
    this.pointShapes[point] = shapes;
    this.setThreats(point, this.blackThreats[shapes & 0xffff]! | (this.whiteThreats[shapes >>> 16]! << 8));
  }

  private setThreats(point: Point, threats: number): void {
    const changed = (this.pointThreats[point]! ^ threats) & SET_FLAGS;
    this.pointThreats[point] = threats;
    if (changed !== 0) this.toggleSets(point, changed);
  }

  private toggleSets(point: Point, flags: number): void {
    const { sets } = this;
    const row = point >> 5;
    for (let rest = flags; rest !== 0; rest &= rest - 1) {
      const set = lowestBit(rest) * STRIDE;
      const columns = sets[set + row]! ^ (1 << (point & 31));
      sets[set + row] = columns;
      sets[set] = columns === 0 ? sets[set]! & ~(1 << row) : sets[set]! | (1 << row);
    }
  }
}

function lowestBit(mask: number): number {
  return 31 - Math.clz32(mask & -mask);
}

function setOf(stone: Stone, flag: number): number {
  return (8 * stone - 8 + (flag >> 1)) * STRIDE;
}
