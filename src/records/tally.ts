import { opposite } from '../board/grid.ts';
import type { Player, RecordHeader } from './record.ts';

/** The user's results against one person, one level of the engine, or one other engine. */
export interface Score {
  readonly opponent: Player;
  wins: number;
  losses: number;
  draws: number;
}

export function gamesIn({ wins, losses, draws }: Score): number {
  return wins + losses + draws;
}

/** Counts the finished games that the user played. Levels come first, in order; then others, the most played first. */
export function tally(games: readonly Pick<RecordHeader, 'black' | 'white' | 'user' | 'result'>[]): Score[] {
  const scores = new Map<string, Score>();
  for (const game of games) {
    const { user, result } = game;
    if (!user || !result || result.reason === 'abandoned') continue;
    const opponent = game[opposite(user)];
    const key = opponentKey(opponent);
    const score = scores.get(key) ?? { opponent, wins: 0, losses: 0, draws: 0 };
    scores.set(key, score);
    if (result.winner === null) score.draws++;
    else if (result.winner === user) score.wins++;
    else score.losses++;
  }
  const rank = ({ opponent }: Score): number => opponent.level ?? Number.MAX_SAFE_INTEGER;
  return [...scores.values()].sort((a, b) => rank(a) - rank(b) || gamesIn(b) - gamesIn(a));
}

/** A level's name depends on the language, and a person may take any name, so names alone would not do. */
export function opponentKey({ name, level, command }: Player): string {
  if (level !== undefined) return `level ${level}`;
  return command === undefined ? `person ${name}` : `engine ${command}`;
}
