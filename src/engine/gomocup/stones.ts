import { BLACK, emptyGrid, WHITE } from '../../board/grid.ts';
import { PASS, type Point } from '../../board/point.ts';
import { type EngineRule, winningLine } from '../../board/rules.ts';

/** The protocol says whose a stone is, and leaves its colour to be worked out. */
export interface OwnedStone {
  /** May be PASS. */
  readonly point: Point;
  readonly own: boolean;
}

/** The stones of `moves`, as the side that is next to move sees them. */
export function ownedStones(moves: readonly Point[]): OwnedStone[] {
  return moves.map((point, ply) => ({ point, own: (moves.length - ply) % 2 === 0 }));
}

/**
 * Alternating moves that give these stones, with the engine to move. The counts tell its colour, whatever the
 * order. When no game could have those counts, the first stone is Black and the side with too few has passed.
 */
export function movesOfStones(stones: readonly OwnedStone[]): Point[] {
  const lead = stones.reduce((sum, { own }) => sum + (own ? -1 : 1), 0);
  const isBlack = lead === 0 || (lead !== 1 && stones[0]!.own);
  const pointsOf = (side: boolean): Point[] =>
    stones.filter(({ own, point }) => own === side && point !== PASS).map(({ point }) => point);
  const black = pointsOf(isBlack);
  const white = pointsOf(!isBlack);
  const extra = isBlack ? 0 : 1;
  const rounds = Math.max(black.length - extra, white.length);
  const padded = (points: Point[], length: number): Point[] => [...Array(length - points.length).fill(PASS), ...points];
  const whiteTurns = padded(white, rounds);
  return padded(black, rounds + extra).flatMap((point, round) => [point, ...whiteTurns.slice(round, round + 1)]);
}

/** The moves so far if Black is next, whichever side the engine is on. */
export function movesWithBlackNext(stones: readonly OwnedStone[]): Point[] | null {
  if (stones.length % 2 === 1) return null;
  const inPlayingOrder = stones.every(({ own }, index) => own !== stones[index + 1]?.own);
  const moves = inPlayingOrder ? stones.map(({ point }) => point) : movesOfStones(stones);
  return moves.length % 2 === 0 ? moves : null;
}

/** Judged on the final board: on the way to it, stones in any order may make a five that is now a six. */
export function isFinished(rule: EngineRule, size: number, moves: readonly Point[]): boolean {
  const grid = emptyGrid(size);
  const stones = moves
    .map((point, ply) => ({ point, stone: ply % 2 === 0 ? BLACK : WHITE }) as const)
    .filter(({ point }) => point !== PASS);
  for (const { point, stone } of stones) grid[point] = stone;
  return stones.length === size * size || stones.some(({ point, stone }) => winningLine(grid, rule, point, stone)[0]);
}
