import { join, sep } from 'node:path';
import { cleanText } from '../../protocol/text.ts';
import type { Library } from '../../records/library.ts';
import { isLiveLanGame } from '../../records/record.ts';
import { tally } from '../../records/tally.ts';
import { alignColumns, PLAIN_ASCII } from '../report/columns.ts';
import { libraryText } from '../text/library.ts';
import { describeRecordError } from '../text/record-problems.ts';
import { gameRowMaker, scoreRow } from './library-rows.ts';

export const shownPath = (path: string): string => (PLAIN_ASCII.test(path) ? path : cleanText(path, 1000));

export function libraryLines({ games }: Library, folder: string): string[] {
  const text = libraryText();
  if (games.length === 0) return [text.none, shownPath(folder)];
  const rowOf = gameRowMaker();
  const scores = tally(games);
  return [
    ...alignColumns(
      [[...text.gameColumns, text.file], ...games.map((game) => [...rowOf(game), shownPath(game.file)])],
      [4],
    ),
    ...(scores.length > 0 ? ['', ...alignColumns([text.tallyColumns, ...scores.map(scoreRow)], [1, 2, 3, 4])] : []),
    '',
    text.folder(shownPath(folder)),
  ];
}

export function libraryEvents({ games, damaged }: Library, folder: string): object[] {
  const prefix = join(folder, sep);
  return [
    ...games.map((game) => ({
      event: 'game',
      path: prefix + game.file,
      date: game.startedAt === null ? game.date : new Date(game.startedAt).toISOString(),
      black: game.black.name,
      white: game.white.name,
      you: game.user,
      level: game.black.level ?? game.white.level ?? null,
      rule: game.rule,
      size: game.size,
      opening: game.opening,
      moves: game.moveCount,
      finished: game.result !== null,
      live: isLiveLanGame(game),
      winner: game.result?.winner ?? null,
      reason: game.result?.reason ?? null,
    })),
    ...tally(games).map(({ opponent, ...score }) => ({
      event: 'tally',
      opponent: opponent.name,
      level: opponent.level ?? null,
      ...score,
    })),
    ...damaged.map((error) => ({
      event: 'damaged',
      path: error.place.file,
      code: error.problem.code,
      message: describeRecordError(error),
    })),
  ];
}
