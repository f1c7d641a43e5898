import type { SearchRequest } from '../api.ts';
import type { Random } from '../random.ts';

export interface Level {
  readonly nodes: number;
  /** The chance of not noticing a move. A five, and the block of one, are always noticed. */
  readonly overlooks: number;
  /** The most by which it misjudges a move, as a score. */
  readonly misjudges: number;
  /** The longest run of fours that it sees at a glance. */
  readonly fours: number;
}

export const LEVELS: readonly Level[] = [
  { nodes: 20, overlooks: 0.56, misjudges: 280, fours: 0 },
  { nodes: 40, overlooks: 0.4, misjudges: 200, fours: 0 },
  { nodes: 80, overlooks: 0.22, misjudges: 150, fours: 1 },
  { nodes: 180, overlooks: 0.11, misjudges: 110, fours: 2 },
  { nodes: 450, overlooks: 0.04, misjudges: 70, fours: 3 },
  { nodes: 1500, overlooks: 0, misjudges: 45, fours: 8 },
  { nodes: 9000, overlooks: 0, misjudges: 25, fours: 8 },
  { nodes: 80_000, overlooks: 0, misjudges: 10, fours: 8 },
];

export function levelOf({ level }: SearchRequest): Level | undefined {
  return level === undefined ? undefined : LEVELS[level - 1];
}

/** A player who overlooks things still chooses among this many of the most natural moves. */
const NATURAL_MOVES = 14;

/** The moves that this level thinks of. `moves` come likeliest first. */
export function noticedMoves<Move>(moves: readonly Move[], level: Level, random: Random): Move[] {
  const natural = moves.slice(0, NATURAL_MOVES);
  const noticed = natural.filter(() => random() >= level.overlooks);
  return noticed.length > 0 ? noticed : natural.slice(0, 1);
}
