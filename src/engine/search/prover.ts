import { EMPTY } from '../../board/grid.ts';
import { GRID_CELLS, PASS, type Point } from '../../board/point.ts';
import { MAX_PLY, PLY_MOVES } from '../network/layout.ts';
import { pointOf, surpriseOf, UNLIMITED_WIDTH } from '../network/network.ts';
import { other } from '../patterns/board.ts';
import { MAKES_FIVE } from '../patterns/threats.ts';
import type { Context } from './context.ts';
import { DECISIVE } from './score.ts';
import { EXACT, LOWER, UPPER } from './table.ts';

/** Mixed into the hash, so that proofs share the table with the search but never its guesses. */
const ATTACK_SALT = 0x51ed270b;
const DEFENCE_SALT = 0x2545f491;

/** What an attacking move costs besides its surprise, and what one that makes no threat costs on top. */
const ATTACK_STEP = 12;
const QUIET_COST = 72;
/** The attack is given up where the network scores it below these: anywhere, and after a move with no threat. */
const HOPELESS = -600;
const QUIET_HOPELESS = 0;
const LONGEST_FOURS = 20;
const UNPROVEN = 0;
const NOT_IN_TABLE = -1;

/**
 * Proves wins by fours, threes and quiet moves. The attacker tries only likely moves, within a budget of surprise;
 * the defender tries everything that does not lose at once. Results are plies to the five, or 0 for no proof.
 */
export class Prover {
  /** The five must come by this ply. */
  horizon = MAX_PLY;
  /** After a successful `attack` at ply 0, where no five was at hand: its first move. */
  rootMove: Point = PASS;
  /** By ply and the defender's last move: the move that won, which mostly wins in the sibling lines too. */
  private readonly answers = new Int16Array(MAX_PLY * GRID_CELLS);
  private readonly killers = new Int16Array(MAX_PLY);

  constructor(private readonly context: Context) {}

  forget(): void {
    this.answers.fill(PASS);
    this.killers.fill(PASS);
  }

  /** The move that holds out longest by a stored proof, or PASS. */
  toughestDefence(): Point {
    const { table } = this.context;
    return this.probe(DEFENCE_SALT) && table.bound === EXACT ? table.move : PASS;
  }

  /** Proves a win for the side to move. */
  attack(depth: number, ply: number): number {
    const { board, forcing, budget, fours } = this.context;
    if (budget.spend()) return UNPROVEN;
    if (board.has(board.mover, MAKES_FIVE)) return 1;
    if (ply + 3 > this.horizon) return UNPROVEN;
    const mustBlock = board.has(other(board.mover), MAKES_FIVE);
    const winning = mustBlock ? PASS : forcing.winningFour();
    if (ply === 0) this.rootMove = winning;
    if (winning !== PASS) return 3;
    const known = this.recall(ATTACK_SALT, depth, ply);
    if (ply === 0) this.rootMove = this.context.table.move;
    if (known !== NOT_IN_TABLE) return known;
    if (mustBlock) return this.attackByBlocking(depth, ply);
    const plies = fours.win(Math.min(LONGEST_FOURS, (this.horizon - ply - 3) >> 1), ply);
    if (plies > 0) return this.remember(ATTACK_SALT, depth, ply, plies, fours.move);
    return depth < ATTACK_STEP ? UNPROVEN : this.attackFreely(depth - ATTACK_STEP, ply);
  }

  private attackByBlocking(depth: number, ply: number): number {
    const { forcing, moves } = this.context;
    const start = ply * PLY_MOVES;
    const end = forcing.listBlocks(start);
    for (let at = start; at < end; at++) {
      const plies = this.tryAttack(moves[at]!, depth, ply);
      if (plies > 0) return this.remember(ATTACK_SALT, depth, ply, plies, moves[at]!);
    }
    return UNPROVEN;
  }

  private attackFreely(depth: number, ply: number): number {
    const { board, forcing, moves, network, table } = this.context;
    const answer = ply * GRID_CELLS + board.recentMove(1);
    const searchWins = this.probe(0) && (table.bound & LOWER) !== 0 && table.score >= DECISIVE;
    const hint = searchWins ? table.move : this.answers[answer] || this.killers[ply]!;
    if (network.evaluate() < HOPELESS && !searchWins) return UNPROVEN;
    const start = ply * PLY_MOVES;
    const listed = forcing.isThreatened()
      ? forcing.listDefences(start)
      : forcing.dropFouls(start, network.listNearStones(start));
    const end = network.rank(start, listed, depth);
    let move = hint;
    let plies = board.grid[hint] === EMPTY && !board.isFoul(hint) ? this.tryAttack(hint, depth, ply) : UNPROVEN;
    for (let at = start; at < end && plies === UNPROVEN; at++) {
      move = pointOf(moves[at]!);
      if (move !== hint) plies = this.tryAttack(move, depth - surpriseOf(moves[at]!), ply);
    }
    if (plies > 0) this.answers[answer] = this.killers[ply] = move;
    return this.remember(ATTACK_SALT, depth + ATTACK_STEP, ply, plies, move);
  }

  private tryAttack(point: Point, depth: number, ply: number): number {
    const { board } = this.context;
    board.play(point);
    const plies = this.defend(depth, ply + 1);
    board.undo();
    return plies === UNPROVEN ? UNPROVEN : plies + 1;
  }

  /** Proves a loss for the side to move. */
  defend(depth: number, ply: number): number {
    const { board, forcing, budget, fours, network, table } = this.context;
    if (budget.spend() || board.has(board.mover, MAKES_FIVE) || ply + 2 > this.horizon) return UNPROVEN;
    const start = ply * PLY_MOVES;
    if (board.has(other(board.mover), MAKES_FIVE)) return this.refuteAll(forcing.listBlocks(start), depth, ply, 2);
    if (ply + 4 > this.horizon || board.emptyCount === 0) return UNPROVEN;
    const threatened = forcing.isThreatened();
    if (!threatened && depth < QUIET_COST) return UNPROVEN;
    const known = this.recall(DEFENCE_SALT, depth, ply);
    if (known !== NOT_IN_TABLE) return known;
    const searchLoses = this.probe(0) && (table.bound & UPPER) !== 0 && table.score <= -DECISIVE;
    const hopeless = 0 - network.evaluate() < (threatened ? HOPELESS : QUIET_HOPELESS);
    if ((hopeless && !searchLoses) || fours.win(LONGEST_FOURS, ply) > 0) return UNPROVEN;
    if (threatened) return this.refuteAll(this.rankAll(start, forcing.listDefences(start)), depth, ply, 4);
    // Doing nothing is the quickest reply to test, and in renju it is a legal one.
    const idle = this.tryDefence(PASS, depth - QUIET_COST, ply);
    if (idle === UNPROVEN) return this.remember(DEFENCE_SALT, depth, ply, UNPROVEN, PASS);
    network.evaluate();
    return this.refuteAll(this.rankAll(start, forcing.listLegal(start)), depth - QUIET_COST, ply, idle);
  }

  private rankAll(start: number, end: number): number {
    return this.context.network.rank(start, end, UNLIMITED_WIDTH);
  }

  /** Refutes the moves listed for this ply. The moves not listed lose within `least` plies. */
  private refuteAll(end: number, depth: number, ply: number, least: number): number {
    const { moves, table } = this.context;
    const start = ply * PLY_MOVES;
    const wayOut = end - start > 1 && this.probe(DEFENCE_SALT) && table.bound === UPPER ? table.move : PASS;
    if (wayOut !== PASS && this.tryDefence(wayOut, depth, ply) === UNPROVEN) {
      return this.remember(DEFENCE_SALT, depth, ply, UNPROVEN, wayOut);
    }
    let longest = 0;
    let toughest = PASS;
    for (let at = start; at < end; at++) {
      const point = pointOf(moves[at]!);
      const plies = this.tryDefence(point, depth, ply);
      if (plies === UNPROVEN) return this.remember(DEFENCE_SALT, depth, ply, UNPROVEN, point);
      if (plies <= longest) continue;
      longest = plies;
      toughest = point;
    }
    return this.remember(DEFENCE_SALT, depth, ply, Math.max(least, longest), toughest);
  }

  private tryDefence(point: Point, depth: number, ply: number): number {
    const { board } = this.context;
    board.play(point);
    const plies = this.attack(depth, ply + 1);
    board.undo();
    return plies === UNPROVEN ? UNPROVEN : plies + 1;
  }

  private probe(salt: number): boolean {
    const { board, table } = this.context;
    return table.probe(board.hashLow ^ salt, board.hashHigh, 0);
  }

  /** A proof is stored as EXACT with its length; a failure as UPPER with the plies that it had. */
  private recall(salt: number, depth: number, ply: number): number {
    const { table } = this.context;
    if (!this.probe(salt)) return NOT_IN_TABLE;
    const room = this.horizon - ply;
    if (table.bound === EXACT) return table.score <= room ? table.score : NOT_IN_TABLE;
    return table.depth >= depth && table.score >= room ? UNPROVEN : NOT_IN_TABLE;
  }

  private remember(salt: number, depth: number, ply: number, plies: number, move: Point): number {
    const { board, table, budget } = this.context;
    const low = board.hashLow ^ salt;
    if (ply === 0) this.rootMove = move;
    if (plies > 0) table.store(low, board.hashHigh, 0, plies, Math.max(0, depth), EXACT, move);
    // A failure to find a shorter proof must not replace the longer one.
    else if (!budget.spent && !(this.probe(salt) && table.bound === EXACT)) {
      table.store(low, board.hashHigh, 0, this.horizon - ply, Math.max(0, depth), UPPER, move);
    }
    return plies;
  }
}
