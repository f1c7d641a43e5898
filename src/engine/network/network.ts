import { readFileSync } from 'node:fs';
import { BLACK, WHITE } from '../../board/grid.ts';
import { GRID_CELLS, type Point, STRIDE } from '../../board/point.ts';
import type { EngineRule } from '../../board/rules.ts';
import { builtFile } from '../built-file.ts';
import { type Board, createBoard } from '../patterns/board.ts';
import { loadTables } from '../tables.ts';
import { kindOf, NEARNESS } from './features.ts';
import { CHANGE_WORDS, MAX_CHANGES, MAX_PLY, PARTS_PER_LINE, PLY_MOVES, POINT_BITS, WEIGHT_COUNT } from './layout.ts';

type Address = { readonly value: number };

/** The exports of assembly/inference.ts. */
interface Kernels {
  readonly memory: { readonly buffer: ArrayBuffer };
  readonly weights: Address;
  readonly rowsByKey: Address;
  readonly nearness: Address;
  readonly rowParts: Address;
  readonly changes: Address;
  readonly moves: Address;
  readonly history: Address;
  prepare(rowCount: number): void;
  evaluate(kept: number, count: number, side: number, kind: number): number;
  listNearStones(first: Point, size: number, stride: number, start: number): number;
  rank(start: number, end: number, side: number, widest: number, last: Point, previous: Point): number;
}

export const pointOf = (ranked: number): Point => ranked & ((1 << POINT_BITS) - 1);
export const surpriseOf = (ranked: number): number => ranked >> POINT_BITS;

export const UNLIMITED_WIDTH = 1 << 20;

export function readWeights(path: string): Buffer {
  const weights = readFileSync(path);
  if (weights.length !== 2 * WEIGHT_COUNT) throw new Error(`${path} holds no weights for this network`);
  return weights;
}

/** Judges its board's position and ranks its moves. It follows the board lazily, only when asked. */
export class Network {
  readonly board: Board;
  /** The search's move stack, which lives where the kernels can sort it. */
  readonly moves: Int32Array;
  /** By colour and point: what the search adds to a move's standing, in 1/256 of a unit of surprise. */
  readonly history: Int32Array;
  private readonly kernels: Kernels;
  private readonly evaluateKernel: Kernels['evaluate'];
  private readonly listKernel: Kernels['listNearStones'];
  private readonly rankKernel: Kernels['rank'];
  private blackKind = 0;
  private whiteKind = 0;

  constructor(weightsPath: string = builtFile('weights.bin')) {
    const module = new WebAssembly.Module(readFileSync(builtFile('inference.wasm')));
    const kernels = new WebAssembly.Instance(module).exports as Kernels;
    const { buffer } = kernels.memory;
    new Uint8Array(buffer).set(readWeights(weightsPath), kernels.weights.value);
    new Uint8Array(buffer).set(NEARNESS, kernels.nearness.value);
    this.board = createBoard(new Int32Array(buffer, kernels.changes.value, MAX_CHANGES * CHANGE_WORDS));
    this.moves = new Int32Array(buffer, kernels.moves.value, PLY_MOVES * (MAX_PLY + 1));
    this.history = new Int32Array(buffer, kernels.history.value, 2 * GRID_CELLS);
    this.kernels = kernels;
    this.evaluateKernel = kernels.evaluate;
    this.listKernel = kernels.listNearStones;
    this.rankKernel = kernels.rank;
  }

  setUp(rule: EngineRule, size: number, moves: readonly Point[]): void {
    const tables = loadTables(rule);
    if (rule !== this.board.rule) {
      const { memory, rowsByKey, rowParts, prepare } = this.kernels;
      new Uint16Array(memory.buffer, rowsByKey.value).set(tables.rows);
      new Uint16Array(memory.buffer, rowParts.value).set(tables.parts);
      prepare(tables.parts.length / (2 * PARTS_PER_LINE));
      this.blackKind = kindOf(rule, BLACK);
      this.whiteKind = kindOf(rule, WHITE);
    }
    this.board.setUp(tables, size, moves);
  }

  /** The score for the side to move. */
  evaluate(): number {
    const { board } = this;
    const kept = (board.changesKept / CHANGE_WORDS) | 0;
    board.changesKept = board.changeCount;
    const kind = board.mover === BLACK ? this.blackKind : this.whiteKind;
    return this.evaluateKernel(kept, (board.changeCount / CHANGE_WORDS) | 0, board.mover - BLACK, kind);
  }

  /** Lists the empty points that share a line with a nearby stone. Call it straight after `evaluate`. */
  listNearStones(start: number): number {
    return this.listKernel(this.board.points[0]!, this.board.size, STRIDE, start);
  }

  /**
   * Sorts the empty points listed in `moves` into ranked moves, drops those whose surprise exceeds the first's by
   * more than `widest`, and returns where the rest end. Call it straight after `evaluate`.
   */
  rank(start: number, end: number, widest: number): number {
    const { board } = this;
    return this.rankKernel(start, end, board.mover - BLACK, widest, board.recentMove(1), board.recentMove(2));
  }
}
