import type { GameSummary } from '../../records/library-index.ts';
import type { Player } from '../../records/record.ts';
import { gamesIn, type Score } from '../../records/tally.ts';
import { gameText } from '../text/game.ts';
import { libraryText } from '../text/library.ts';
import { describeDate, playerName } from '../text/records.ts';

export type Standing = keyof ReturnType<typeof libraryText>['results'];

/** How the game ended, from the user's side if they played. */
export function standingOf({ result, user }: GameSummary): Standing {
  if (!result) return 'unfinished';
  if (!result.winner) return result.reason === 'abandoned' ? 'abandoned' : 'draw';
  if (!user) return result.winner;
  return result.winner === user ? 'won' : 'lost';
}

/** Makes the cells under `gameColumns`. Cleaning a name takes a while, and a library repeats a few thousands of times. */
export function gameRowMaker(): (game: GameSummary) => string[] {
  const names = new Map<string, string>();
  const nameOf = (player: Player): string => {
    if (player.level !== undefined || player.name === '') return playerName(player) || '?';
    const name = names.get(player.name) ?? playerName(player);
    names.set(player.name, name);
    return name;
  };
  return (game) => [
    describeDate(game),
    nameOf(game.black),
    nameOf(game.white),
    gameText().rules[game.rule],
    String(game.moveCount),
    libraryText().results[standingOf(game)],
  ];
}

/** The cells under `tallyColumns`. */
export function scoreRow(score: Score): string[] {
  return [playerName(score.opponent) || '?', ...[gamesIn(score), score.wins, score.losses, score.draws].map(String)];
}

/** The games whose rows and file names hold every word of `query`. */
export function findGames(games: readonly GameSummary[], query: string): readonly GameSummary[] {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  if (words.length === 0) return games;
  const rowOf = gameRowMaker();
  return games.filter((game) => {
    const row = [...rowOf(game), game.file].join(' ').toLowerCase();
    return words.every((word) => row.includes(word));
  });
}
