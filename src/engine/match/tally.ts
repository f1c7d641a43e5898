import { type Color, colorOfMove } from '../../board/grid.ts';
import type { PlayedGame } from './game.ts';
import type { PairCounts } from './statistics.ts';

export interface MatchGame extends PlayedGame {
  /** From 1. Games 1 and 2 share an opening, and so on. */
  readonly number: number;
  /** The first player's colour. */
  readonly firstColor: Color;
}

export interface Effort {
  readonly moves: number;
  readonly timeMs: number;
  readonly longestMs: number;
  readonly nodes: number;
  readonly forfeits: number;
}

/** Whole pairs only, from the first player's side. */
export interface Tally {
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  readonly pairs: PairCounts;
  readonly efforts: readonly [Effort, Effort];
}

const NO_EFFORT: Effort = { moves: 0, timeMs: 0, longestMs: 0, nodes: 0, forfeits: 0 };
export const EMPTY_TALLY: Tally = {
  wins: 0,
  draws: 0,
  losses: 0,
  pairs: [0, 0, 0, 0, 0],
  efforts: [NO_EFFORT, NO_EFFORT],
};

export const gamesIn = ({ wins, draws, losses }: Tally): number => wins + draws + losses;

export function withPair(tally: Tally, games: readonly MatchGame[]): Tally {
  const wins = games.filter(({ winner, firstColor }) => winner === firstColor).length;
  const draws = games.filter(({ winner }) => winner === null).length;
  const pairs: [...PairCounts] = [...tally.pairs];
  pairs[2 * wins + draws]!++;
  const effortOf = (player: 0 | 1): Effort =>
    games.reduce(
      (effort, game) => withGame(effort, game, (color) => (color === game.firstColor) === (player === 0)),
      tally.efforts[player],
    );
  return {
    wins: tally.wins + wins,
    draws: tally.draws + draws,
    losses: tally.losses + games.length - wins - draws,
    pairs,
    efforts: [effortOf(0), effortOf(1)],
  };
}

function withGame(effort: Effort, game: MatchGame, isOwn: (color: Color) => boolean): Effort {
  const openingPlies = game.moves.length - game.thoughts.length;
  const own = game.thoughts.filter((_, index) => isOwn(colorOfMove(openingPlies + index)));
  return {
    moves: effort.moves + own.length,
    timeMs: own.reduce((sum, { timeMs }) => sum + timeMs, effort.timeMs),
    longestMs: Math.max(effort.longestMs, ...own.map(({ timeMs }) => timeMs)),
    nodes: own.reduce((sum, { nodes }) => sum + nodes, effort.nodes),
    forfeits: effort.forfeits + Number(game.fault !== undefined && isOwn(colorOfMove(game.moves.length))),
  };
}
