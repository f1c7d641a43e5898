import { BLACK, WHITE } from '../../board/grid.ts';
import { centreOf, distance, PASS, type Point } from '../../board/point.ts';
import type { SearchRequest } from '../api.ts';
import { pointOf, surpriseOf, UNLIMITED_WIDTH } from '../network/network.ts';
import { other } from '../patterns/board.ts';
import { MAKES_FIVE, MAKES_WINNING_FOUR } from '../patterns/threats.ts';
import { scramble, seededRandom } from '../random.ts';
import type { Context } from './context.ts';
import { type Level, noticedMoves } from './levels.ts';
import { WIN } from './score.ts';

export interface RootMove {
  readonly point: Point;
  readonly surprise: number;
  /** Added to the score when moves are compared, so that games vary. */
  bias: number;
  score: number;
  /** Plies to the five, once proven: the mover's when positive, the opponent's when negative. Otherwise 0. */
  proven: number;
}

/** The moves to search, likeliest first. */
export function rootMoves(context: Context, { only, lines = 1, seed = 0 }: SearchRequest, level?: Level): RootMove[] {
  const { board } = context;
  const random = seededRandom(scramble(seed) ^ board.hashLow);
  let moves = among(only ?? [], legalMoves(context));
  if (level?.overlooks && board.turns > 0 && urgentPoints(context).length === 0) {
    moves = noticedMoves(moves, level, random);
  } else if (lines === 1) moves = among(forcedPoints(context), moves);
  if (level) for (const move of moves) move.bias = Math.round(random() * level.misjudges);
  return moves;
}

/** The moves on `points`, or all of them when there is none. */
function among(points: readonly Point[], moves: RootMove[]): RootMove[] {
  const chosen = moves.filter(({ point }) => points.includes(point));
  return chosen.length > 0 ? chosen : moves;
}

/** The legal moves, likeliest first, but with wins at hand and blocks of a five ahead of all. PASS when there is none. */
function legalMoves(context: Context): RootMove[] {
  const { board, forcing, moves, network } = context;
  const score = network.evaluate();
  const end = forcing.listLegal(0);
  if (end === 0) return [{ point: PASS, surprise: 0, bias: 0, score: 0, proven: 0 }];
  const ranked = Array.from(moves.subarray(0, network.rank(0, end, UNLIMITED_WIDTH)));
  const list = ranked.map((move) => ({ point: pointOf(move), surprise: surpriseOf(move), bias: 0, score, proven: 0 }));
  if (board.emptyCount === board.points.length) {
    const centre = centreOf(board.size);
    return list.sort((a, b) => distance(a.point, centre) - distance(b.point, centre));
  }
  const urgent = urgentPoints(context);
  const facesFive = board.has(other(board.mover), MAKES_FIVE);
  for (const move of list) {
    const threats = board.threatsAt(move.point, board.mover);
    const proven = threats & MAKES_FIVE ? 1 : threats & MAKES_WINNING_FOUR && !facesFive ? 3 : 0;
    if (proven > 0) Object.assign(move, { score: WIN - proven, proven, surprise: 0 });
  }
  const comesFirst = ({ point, proven }: RootMove): number => Number(proven > 0 || urgent.includes(point));
  return list.sort((a, b) => comesFirst(b) - comesFirst(a));
}

/** The mover's fives; else the blocks of the opponent's, even when no block is enough; else nothing. */
export function urgentPoints({ board, forcing, moves }: Context): Point[] {
  const opponent = other(board.mover);
  let end = board.list(board.mover, MAKES_FIVE, moves, 0);
  if (end === 0 && board.has(opponent, MAKES_FIVE)) {
    end = forcing.listBlocks(0) || forcing.dropFouls(0, board.list(opponent, MAKES_FIVE, moves, 0));
  }
  return Array.from(moves.subarray(0, end));
}

/** The points among which the best move must be, or nothing when threats do not narrow the choice. */
function forcedPoints(context: Context): Point[] {
  const { board, forcing, moves } = context;
  if (board.emptyCount === board.points.length) return [centreOf(board.size)];
  if (board.has(BLACK, MAKES_FIVE) || board.has(WHITE, MAKES_FIVE)) return urgentPoints(context);
  return forcing.isThreatened() ? Array.from(moves.subarray(0, forcing.listDefences(0))) : [];
}
