import type { EngineRule } from '../../board/rules.ts';
import type { Analysis, SearchLine, SearchRequest } from '../api.ts';
import { scramble, seededRandom } from '../random.ts';
import { Context } from './context.ts';
import { LEVELS, type Level, noticedMoves } from './levels.ts';
import { Proofs } from './proofs.ts';
import { forcedPoints, legalRootMoves, type RootMove, urgentPoints } from './root-moves.ts';
import { DECISIVE, INFINITE, isDecisive, winChanceOf } from './score.ts';
import type { Table } from './table.ts';
import { Tree, widthAt } from './tree.ts';
import * as tuning from './tuning.ts';

/** How a search learns of the world outside it. */
export interface Supervisor {
  /** Asked every few nodes. */
  shouldStop(): boolean;
  /** Asked between iterations. `settledFor` counts those for which the best move has stood. */
  shouldDeepen?(settledFor: number): boolean;
  onProgress?(analysis: Analysis): void;
  /** 0 for the main thread. Helpers take other depths, so that threads fill the table for each other. */
  readonly thread?: number;
}

const MAX_ITERATIONS = 99;
/** The least that an attempt at a proof may spend. */
const PROOF_NODES = 1000;
/** The first look for a proof, which finds the one left in the table by the move before. */
const GLANCE_NODES = 60;
/** A player with a single move spends this on its score. */
const SINGLE_MOVE_NODES = 500;
/** Only a proof makes a result certain. */
const UNPROVEN_CHANCE = 0.999;

/** One thread's search under one rule: iterative deepening over the root's moves. */
export class Searcher {
  private readonly context: Context;
  private readonly tree: Tree;
  private readonly proofs: Proofs;

  constructor(rule: EngineRule, table: Table, weightsPath?: string) {
    this.context = new Context(rule, table, weightsPath);
    this.tree = new Tree(this.context);
    this.proofs = new Proofs(this.context);
  }

  search(request: SearchRequest, supervisor: Supervisor): Analysis {
    const { board, budget, table } = this.context;
    const started = performance.now();
    const level = request.level === undefined ? undefined : LEVELS[request.level - 1];
    board.setUp(request.size, request.moves);
    table.age = request.moves.length;
    this.tree.forget();
    this.tree.foursInSight = level?.fours ?? tuning.LEAF_FOURS;
    this.proofs.forget();

    const moves = this.chooseRootMoves(request, level);
    const lineCount = Math.min(request.lines ?? 1, moves.length);
    const hurried = moves.length === 1 && (level !== undefined || request.clock !== undefined);
    const maxNodes = Math.min(
      request.maxNodes ?? Infinity,
      level?.nodes ?? Infinity,
      hurried ? SINGLE_MOVE_NODES : Infinity,
    );
    budget.start(maxNodes, supervisor.shouldStop);

    let depth = 0;
    const report = (): Analysis => ({
      lines: moves.slice(0, lineCount).map((move) => this.describe(move)) as [SearchLine, ...SearchLine[]],
      depth,
      nodes: budget.nodes,
      timeMs: performance.now() - started,
    });
    if (lineCount === 1 && moves[0]!.proven === 0 && !level?.overlooks) this.lookForWin(moves, GLANCE_NODES);
    let settledFor = 0;
    let over = lineCount === 1 && moves[0]!.proven > 0;
    while (!over && depth < Math.min(request.maxDepth ?? Infinity, MAX_ITERATIONS)) {
      const favourite = moves[0];
      const reach = (depth + 1) * tuning.ITERATION_STEP + ((supervisor.thread ?? 0) % 2) * (tuning.ITERATION_STEP >> 1);
      for (let line = 0; line < lineCount && !budget.spent; line++) this.searchLine(moves, line, reach);
      if (budget.spent) break;
      depth++;
      over = this.prove(moves, lineCount, request.only !== undefined);
      settledFor = moves[0] === favourite ? settledFor + 1 : 0;
      supervisor.onProgress?.(report());
      over ||= supervisor.shouldDeepen?.(settledFor) === false;
    }
    return report();
  }

  private chooseRootMoves({ only, lines = 1, seed }: SearchRequest, level: Level | undefined): RootMove[] {
    const legal = legalRootMoves(this.context);
    const among = (points: readonly number[], list: RootMove[]): RootMove[] => {
      const chosen = list.filter(({ point }) => points.includes(point));
      return chosen.length > 0 ? chosen : list;
    };
    let moves = only ? among(only, legal) : legal;
    const random = seededRandom(scramble(seed ?? 0) ^ this.context.board.hashLow);
    const { board } = this.context;
    if (level?.overlooks && board.turns > 0 && urgentPoints(this.context).length === 0) {
      moves = noticedMoves(moves, level, random);
    } else if (lines === 1) moves = among(forcedPoints(this.context), moves);
    if (level) for (const move of moves) move.bias = Math.round(random() * level.misjudges);
    return moves;
  }

  /** Brings the best of the moves from `line` on to that place, starting with a narrow window around its last score. */
  private searchLine(moves: RootMove[], line: number, depth: number): void {
    const expected = moves[line]!.score;
    let margin =
      isDecisive(expected) || depth <= tuning.ITERATION_STEP * 2
        ? 2 * INFINITE
        : tuning.ASPIRATION + (Math.abs(expected) >> 3);
    let alpha = Math.max(-INFINITE, expected - margin);
    let beta = Math.min(INFINITE, expected + margin);
    for (;;) {
      const best = this.searchRoot(moves, line, depth, alpha, beta);
      if (this.context.budget.spent || (best > alpha && best < beta)) return;
      margin = isDecisive(best) ? 2 * INFINITE : 2 * margin;
      if (best <= alpha) alpha = Math.max(-INFINITE, best - margin);
      else beta = Math.min(INFINITE, best + margin);
    }
  }

  private searchRoot(moves: RootMove[], line: number, depth: number, alpha: number, beta: number): number {
    const likeliest = moves.reduce(
      (least, move, index) => (index < line ? least : Math.min(least, move.surprise)),
      Infinity,
    );
    const widest = likeliest + widthAt(depth) + tuning.ROOT_WIDTH;
    let best = -INFINITE;
    for (let index = line; index < moves.length && best < beta; index++) {
      const move = moves[index]!;
      if (move.surprise > widest && best > -DECISIVE) continue;
      const handicap = index === line || isDecisive(best) ? 0 : moves[line]!.bias - move.bias;
      const floor = Math.min(beta - 1, best > alpha ? best + handicap : alpha);
      const score =
        move.proven === 0
          ? this.tree.searchMove(move.point, depth, move.surprise, floor, beta, 0, index === line)
          : move.score;
      if (this.context.budget.spent) break;
      if (index === line || score > floor) {
        best = move.score = score;
        moves.splice(line, 0, ...moves.splice(index, 1));
      } else if (best <= alpha) best = Math.max(best, score);
    }
    return best;
  }

  private lookForWin(moves: RootMove[], nodes: number): void {
    const win = this.proofs.findWin(moves, nodes);
    if (win) moves.unshift(...moves.splice(moves.indexOf(win), 1));
  }

  /** Tries to prove what the last iteration saw, and returns whether the search has nothing left to learn. */
  private prove(moves: RootMove[], lineCount: number, restricted: boolean): boolean {
    const nodes = Math.max(PROOF_NODES, this.context.budget.nodes >> 1);
    const lines = moves.slice(0, lineCount).sort((a, b) => b.score - a.score);
    // That the best move loses says that the game is lost, which takes a proof against every move.
    const mayClaim = lines[0]!.score > -DECISIVE || restricted || this.proofs.isLost(nodes);
    for (const move of lines) {
      if (mayClaim && move.proven === 0 && isDecisive(move.score)) this.proofs.proveMove(move, nodes);
    }
    moves.splice(0, lineCount, ...lines.sort((a, b) => b.score - a.score));
    return moves[0]!.proven > 0 || lines.every((move) => move.proven < 0);
  }

  private describe(move: RootMove): SearchLine {
    const { proven, score } = move;
    const guess = Math.max(1 - UNPROVEN_CHANCE, Math.min(UNPROVEN_CHANCE, winChanceOf(score)));
    return {
      moves: this.proofs.lineOf(move),
      winChance: proven === 0 ? guess : Number(proven > 0),
      winIn: proven > 0 ? proven : null,
      lossIn: proven < 0 ? -proven : null,
    };
  }
}
