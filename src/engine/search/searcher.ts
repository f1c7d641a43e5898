import type { Analysis, SearchLine, SearchRequest } from '../api.ts';
import { Context } from './context.ts';
import { type Level, levelOf } from './levels.ts';
import { Proofs } from './proofs.ts';
import { bringForward, Root } from './root.ts';
import { type RootMove, rootMoves } from './root-moves.ts';
import { DECISIVE, isDecisive, winChanceOf } from './score.ts';
import { Table, tableMemory } from './table.ts';
import { Tree } from './tree.ts';
import * as tuning from './tuning.ts';

/** How a search learns of the world outside it. */
export interface Supervisor {
  /** Asked every few nodes. */
  shouldStop(): boolean;
  /** Asked between iterations. `settledFor` counts those for which the best move has stood. */
  shouldDeepen?(settledFor: number): boolean;
  onProgress?(analysis: Analysis): void;
  /** 0 for the main thread. Every other helper takes the depths in between, and all fill the table for each other. */
  readonly thread?: number;
}

const MAX_ITERATIONS = 99;
/** A lost position is searched for this many more iterations, to find the move that holds out longest. */
const RESISTING_ITERATIONS = 4;
/** An attempt at a proof may spend this many times the nodes so far, and never less than PROOF_NODES. */
const PROOF_SHARE = 3;
const PROOF_NODES = 1000;
/** The first look for a proof, which finds the one left in the table by the move before. */
const GLANCE_NODES = 60;
/** Above this score the prover looks for a win of its own after each iteration; at the next, with all the nodes so far. */
const PROMISING = 200;
const VERY_PROMISING = 650;
/** What a forced move's score is worth: to a player, and to a caller who may show it. */
const FORCED_NODES = { playing: 500, judging: 20_000 };
const LEVEL_TABLE_BYTES = 2 * 2 ** 20;
/** Only a proof makes a result certain. */
const UNPROVEN_CHANCE = 0.999;

/** One thread's search: iterative deepening, with proofs of the wins and losses that it sees. */
export class Searcher {
  private readonly context: Context;
  private readonly tree: Tree;
  private readonly root: Root;
  private readonly proofs: Proofs;
  /** A level owes nothing to earlier searches or to the table's size, so that it is alike everywhere. */
  private readonly levelTable = new Table(tableMemory(LEVEL_TABLE_BYTES));

  constructor(
    private readonly table: Table,
    weightsPath?: string,
  ) {
    this.context = new Context(table, weightsPath);
    this.tree = new Tree(this.context);
    this.root = new Root(this.tree, this.context.budget);
    this.proofs = new Proofs(this.context);
  }

  search(request: SearchRequest, supervisor: Supervisor): Analysis {
    const { budget } = this.context;
    const started = performance.now();
    const level = levelOf(request);
    this.prepare(request, level);
    const moves = rootMoves(this.context, request, level);
    const lineCount = Math.max(1, Math.min(request.lines ?? 1, moves.length));
    budget.start(nodeLimit(request, level, moves.length), supervisor.shouldStop);

    let depth = 0;
    const report = (): Analysis => ({
      lines: moves.slice(0, lineCount).map((move) => this.describe(move)) as [SearchLine, ...SearchLine[]],
      depth,
      nodes: budget.nodes,
      timeMs: performance.now() - started,
    });
    const hunts = lineCount === 1 && !level?.overlooks;
    if (hunts && moves[0]!.proven === 0) this.lookForWin(moves, GLANCE_NODES);
    const offset = (supervisor.thread ?? 0) % 2 === 1 ? tuning.ITERATION_STEP >> 1 : 0;
    let settledFor = 0;
    let lostFor = 0;
    let over = lineCount === 1 && moves[0]!.proven > 0;
    while (!over && depth < Math.min(request.maxDepth ?? Infinity, MAX_ITERATIONS)) {
      const favourite = moves[0];
      for (let line = 0; line < lineCount && !budget.spent; line++) {
        this.root.searchLine(moves, line, (depth + 1) * tuning.ITERATION_STEP + offset);
      }
      if (budget.spent) break;
      depth++;
      settledFor = moves[0] === favourite ? settledFor + 1 : 0;
      lostFor = moves[0]!.score <= -DECISIVE ? lostFor + 1 : 0;
      if (lostFor === 0 || lostFor > RESISTING_ITERATIONS || moves.length === 1) this.prove(moves, lineCount, request);
      const promise = Math.min(1, (moves[0]!.score - PROMISING) / (VERY_PROMISING - PROMISING));
      if (!level?.overlooks && moves[0]!.proven === 0 && promise > 0) {
        this.lookForWin(moves, Math.ceil(budget.nodes * promise));
      }
      supervisor.onProgress?.(report());
      over = moves[0]!.proven !== 0 || supervisor.shouldDeepen?.(settledFor) === false;
    }
    return report();
  }

  private prepare({ rule, size, moves }: SearchRequest, level: Level | undefined): void {
    const { context } = this;
    context.network.setUp(rule, size, moves);
    context.table = level ? this.levelTable : this.table;
    context.table.age = moves.length;
    if (level) this.levelTable.clear();
    this.tree.foursInSight = level?.fours ?? tuning.LEAF_FOURS;
    this.tree.ordering.forget();
    this.proofs.forget();
  }

  private lookForWin(moves: RootMove[], nodes: number): void {
    const win = this.proofs.findWin(moves, nodes);
    if (win) bringForward(moves, win, 0);
  }

  /** Tries to prove the wins and losses that the last iteration saw. */
  private prove(moves: RootMove[], lineCount: number, { only }: SearchRequest): void {
    const nodes = Math.max(PROOF_NODES, Math.floor(this.context.budget.nodes * PROOF_SHARE));
    const byScore = (a: RootMove, b: RootMove): number => b.score - a.score;
    const lines = moves.slice(0, lineCount).sort(byScore);
    // That the best move loses says that the game is lost, which takes a proof against every move.
    if (lines[0]!.score > -DECISIVE || only !== undefined || this.proofs.isLost(nodes)) {
      for (const move of lines) if (move.proven === 0 && isDecisive(move.score)) this.proofs.proveMove(move, nodes);
    }
    moves.splice(0, lineCount, ...lines.sort(byScore));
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

function nodeLimit(
  { maxNodes = Infinity, clock, lines, only }: SearchRequest,
  level: Level | undefined,
  choices: number,
): number {
  const limit = Math.min(maxNodes, level?.nodes ?? Infinity);
  if (choices > 1 || lines !== undefined || only !== undefined) return limit;
  return Math.min(limit, level || clock ? FORCED_NODES.playing : FORCED_NODES.judging);
}
