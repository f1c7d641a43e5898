import { BLACK, colorOfMove, EMPTY } from '../src/board/grid.ts';
import { GRID_CELLS, type Point, parsePoint } from '../src/board/point.ts';
import { type EngineRule, RULES } from '../src/board/rules.ts';
import { kindOf, NEARNESS } from '../src/engine/network/features.ts';
import { PARTS_PER_LINE, PLY_MOVES } from '../src/engine/network/layout.ts';
import { type Board, createBoard, other } from '../src/engine/patterns/board.ts';
import { MAKES_FIVE, MAKES_WINNING_FOUR } from '../src/engine/patterns/threats.ts';
import { isDecisive, learnedChanceOf } from '../src/engine/search/score.ts';
import { loadTables } from '../src/engine/tables.ts';
import type { LabelledGame } from './games.ts';

export interface Sample {
  /** Four rows for each empty point that sees a stone. */
  readonly rows: Uint16Array;
  /** For each of those points: its nearness to the last move, and in the high byte to the one before. */
  readonly nearness: Uint16Array;
  readonly side: number;
  readonly kind: number;
  /** What the value should be. */
  readonly chance: number;
  /** Which of the points was played. */
  readonly played: number;
  /** How much the move is worth learning. */
  readonly policyShare: number;
}

/** A position's label is this much the label of the next, and the rest its own score. */
const HINDSIGHT = 0.7;
/** Once a game is lost every move is as good as another. */
const LOST_POLICY_SHARE = 0.2;
const CHUNK_ROWS = 1 << 24;

/** Turns games into samples with the engine's own board and features. All rules' rows are numbered as one list. */
export class Sampler {
  readonly rowParts: Uint16Array;
  private readonly board = createBoard();
  private readonly firstRows = new Map<EngineRule, number>();
  private chunk = new Uint16Array(0);

  constructor() {
    let parts: number[] = [];
    for (const rule of RULES) {
      const tables = loadTables(rule);
      this.firstRows.set(rule, parts.length / (2 * PARTS_PER_LINE));
      parts = parts.concat(Array.from(tables.parts));
    }
    this.rowParts = Uint16Array.from(parts);
  }

  samplesOf(game: LabelledGame): Sample[] {
    const { board } = this;
    const moves = game.moves.split(' ').map((name) => parsePoint(name)!);
    const opening = moves.length - game.scores.length;
    const chances = labelsOf(game, moves.length);
    const samples: Sample[] = [];
    board.setUp(loadTables(game.rule), game.size, moves.slice(0, opening));
    for (const [index, move] of moves.slice(opening).entries()) {
      const score = game.scores[index] ?? 0;
      const policyShare = isDecisive(score) && score < 0 ? LOST_POLICY_SHARE : 1;
      const sample = reachesNetwork(board) ? this.sampleAt(board, move, chances[index]!, policyShare) : null;
      if (sample) samples.push(sample);
      board.play(move);
    }
    return samples;
  }

  sampleAt(board: Board, move: Point, chance: number, policyShare: number): Sample | null {
    const { rows } = loadTables(board.rule!);
    const firstRow = this.firstRows.get(board.rule!)!;
    if (this.chunk.length < 5 * PLY_MOVES) this.chunk = new Uint16Array(CHUNK_ROWS);
    const { chunk } = this;
    let length = 0;
    let played = -1;
    const nearness: number[] = [];
    const [last, previous] = [GRID_CELLS - board.recentMove(1), GRID_CELLS - board.recentMove(2)];
    for (const point of board.points) {
      if (board.grid[point] !== EMPTY) continue;
      let seen = 0;
      for (let direction = 0; direction < 4; direction++) {
        const row = rows[board.lineKeys[4 * point + direction]!]!;
        chunk[length + direction] = row === 0 ? 0 : firstRow + row;
        seen |= row;
      }
      if (seen === 0) continue;
      if (point === move) played = length / 4;
      nearness.push(NEARNESS[last + point]! | (NEARNESS[previous + point]! << 8));
      length += 4;
    }
    if (length === 0) return null;
    chunk.set(nearness, length);
    this.chunk = chunk.subarray(length + nearness.length);
    return {
      rows: chunk.subarray(0, length),
      nearness: chunk.subarray(length, length + nearness.length),
      side: board.mover - BLACK,
      kind: kindOf(board.rule!, board.mover),
      chance,
      played: Math.max(0, played),
      policyShare: played < 0 ? 0 : policyShare,
    };
  }
}

/** The search settles the other positions without asking the network. */
function reachesNetwork(board: Board): boolean {
  const { mover } = board;
  return !board.has(mover, MAKES_FIVE) && !board.has(other(mover), MAKES_FIVE) && !board.has(mover, MAKES_WINNING_FOUR);
}

function labelsOf({ scores, winner }: LabelledGame, moveCount: number): number[] {
  const labels: number[] = new Array(scores.length);
  let later = winner === null ? 0.5 : Number(winner === colorOfMove(moveCount));
  for (let index = scores.length - 1; index >= 0; index--) {
    const score = scores[index] ?? null;
    const hindsight = score === null ? 1 : isDecisive(score) ? 0 : HINDSIGHT;
    later = hindsight * (1 - later) + (1 - hindsight) * learnedChanceOf(score ?? 0);
    labels[index] = later;
  }
  return labels;
}
