import { BLACK, EMPTY, runLength, type Stone, WALL, WHITE } from '../../board/grid.ts';
import { type EngineRule, winsAlong } from '../../board/rules.ts';
import { decodeSide, encodeSide, KEY_WEIGHTS, LINES, REACH, SIDES } from './line.ts';

/** What a stone would make along one line. One more stone raises a shape by two steps, up to an open four. */
export const DEAD = 0;
export const ONE = 1;
export const OPEN_ONE = 2;
export const TWO = 3;
export const OPEN_TWO = 4;
export const THREE = 5;
export const OPEN_THREE = 6;
export const FOUR = 7;
/** A four that no single stone stops. */
export const OPEN_FOUR = 8;
export const FIVE = 9;
/** An overline, or two fours on one line, of Black in renju. */
export const FORBIDDEN = 10;
export const SHAPES = 11;

const UNKNOWN = 255;
const CENTRE = REACH + 1;

/** By line key: Black's shape in the low four bits, White's in the high four. */
export function shapeTable(rule: EngineRule): Uint8Array {
  const black = new ShapeJudge(rule, BLACK);
  const white = new ShapeJudge(rule, WHITE);
  const table = new Uint8Array(LINES);
  for (let left = 0; left < SIDES; left++) {
    for (let right = 0; right <= left; right++) {
      const shapes = black.shapeBetween(left, right) | (white.shapeBetween(left, right) << 4);
      table[left * SIDES + right] = shapes;
      table[right * SIDES + left] = shapes;
    }
  }
  return table;
}

/** Derives shapes from the board's own rule of winning, by trying stones on a single line. */
class ShapeJudge {
  private readonly line = new Uint8Array(2 * CENTRE + 1);
  private readonly known = new Uint8Array(LINES).fill(UNKNOWN);
  private readonly opponent: Stone;
  private readonly restricted: boolean;
  /** Each side, cut after its first opposing stone: nothing beyond that matters. */
  private readonly visible: Uint16Array;

  constructor(
    private readonly rule: EngineRule,
    private readonly stone: Stone,
  ) {
    this.opponent = stone === BLACK ? WHITE : BLACK;
    this.restricted = rule === 'renju' && stone === BLACK;
    this.visible = Uint16Array.from({ length: SIDES }, (_, side) => {
      const cells = decodeSide(side);
      return encodeSide(cells.slice(0, cells.indexOf(this.opponent) + 1 || REACH));
    });
  }

  shapeBetween(left: number, right: number): number {
    const key = this.visible[left]! * SIDES + this.visible[right]!;
    if (this.known[key] !== UNKNOWN) return this.known[key]!;
    this.line.fill(WALL);
    this.line[CENTRE] = this.stone;
    this.laySide(this.visible[left]!, -1);
    this.laySide(this.visible[right]!, 1);
    return this.shapeOf(key);
  }

  private laySide(side: number, step: number): void {
    for (const [index, cell] of decodeSide(side).entries()) this.line[CENTRE + step * (index + 1)] = cell;
  }

  private shapeOf(key: number): number {
    if (this.known[key] === UNKNOWN) this.known[key] = this.judge(key);
    return this.known[key]!;
  }

  private judge(key: number): number {
    const { line, stone } = this;
    if (winsAlong(line, this.rule, CENTRE, 1, stone)) return FIVE;
    const run = runLength(line, CENTRE, 1, stone);
    if (run >= 5) return this.restricted ? FORBIDDEN : DEAD;
    let fives = 0;
    let best = DEAD;
    for (let offset = 1 - REACH; offset < REACH; offset++) {
      if (line[CENTRE + offset] !== EMPTY) continue;
      line[CENTRE + offset] = stone;
      const next = this.shapeOf(key + stone * KEY_WEIGHTS[REACH + offset]!);
      line[CENTRE + offset] = EMPTY;
      if (next === FIVE) fives++;
      else if (next !== FORBIDDEN) best = Math.max(best, next);
    }
    if (fives === 0) return Math.max(DEAD, best - 2);
    if (fives === 1 || this.oneStoneStops()) return FOUR;
    return this.restricted && run !== 4 ? FORBIDDEN : OPEN_FOUR;
  }

  /** In caro one stone can spoil two fives, by filling one and closing the other. */
  private oneStoneStops(): boolean {
    return this.someEmptyCell(this.opponent, () => {
      return !this.someEmptyCell(this.stone, () => winsAlong(this.line, this.rule, CENTRE, 1, this.stone));
    });
  }

  private someEmptyCell(stone: Stone, holds: () => boolean): boolean {
    return this.line.some((cell, index) => {
      if (cell !== EMPTY) return false;
      this.line[index] = stone;
      const result = holds();
      this.line[index] = EMPTY;
      return result;
    });
  }
}
