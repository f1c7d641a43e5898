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
  { nodes: 20, overlooks: 0.6, misjudges: 300, fours: 0 },
  { nodes: 40, overlooks: 0.4, misjudges: 200, fours: 0 },
  { nodes: 80, overlooks: 0.22, misjudges: 150, fours: 1 },
  { nodes: 200, overlooks: 0.1, misjudges: 100, fours: 2 },
  { nodes: 600, overlooks: 0.03, misjudges: 60, fours: 3 },
  { nodes: 3000, overlooks: 0, misjudges: 40, fours: 8 },
  { nodes: 20_000, overlooks: 0, misjudges: 20, fours: 8 },
  { nodes: 150_000, overlooks: 0, misjudges: 10, fours: 8 },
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
