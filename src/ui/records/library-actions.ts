import { homedir } from 'node:os';
import { resolve } from 'node:path';
import type { ReactElement } from 'react';
import { opposite } from '../../board/grid.ts';
import { sideToMove } from '../../board/position.ts';
import { convert, exportFile } from '../../records/convert.ts';
import { formatOfFile } from '../../records/formats.ts';
import { deleteGame } from '../../records/library.ts';
import { finalPosition } from '../../records/lines.ts';
import { loadGame, loadGames } from '../../records/load.ts';
import { isLiveLanGame } from '../../records/record.ts';
import type { LanOptions, Opponent, UnfinishedGame } from '../../session/api.ts';
import { libraryText } from '../text/library.ts';
import { describeNote } from '../text/record-problems.ts';
import { captionOf } from '../text/records.ts';
import type { GameScreens } from './game-screens.ts';
import { gameFrom, levelOf } from './play-on.tsx';
import { shownPath } from './print-library.ts';

async function suspendedGame(path: string): Promise<UnfinishedGame | undefined> {
  const { unfinishedGames } = await import('../../session/unfinished.ts');
  return unfinishedGames().games.find((game) => game.recordPath === path);
}

/** Goes on with the game itself if it was suspended here, and otherwise starts a new one from its last position. */
export async function resumeScreen(path: string, options: LanOptions, screens: GameScreens): Promise<ReactElement> {
  const suspended = await suspendedGame(path);
  if (suspended) return screens.resumedGameScreen(suspended.id, options);
  const { record } = await loadGame(path);
  if (isLiveLanGame(record)) throw new Error(libraryText().notYourSeat);
  const position = finalPosition(record);
  const color = record.user ?? sideToMove(position);
  const { level, command } = record[opposite(color)];
  const wasTwoPlayers = record.startedAt !== null && level === undefined && command === undefined;
  const opponent: Opponent = wasTwoPlayers ? { kind: 'person' } : { kind: 'level', level: levelOf(record) };
  return screens.offlineGameScreen(gameFrom(record, position, { name: options.name, color, opponent }));
}

/** Returns what to tell the user. The name's extension gives the format, and no file is replaced. */
export async function exportGame(path: string, typed: string): Promise<string> {
  const text = libraryText();
  const format = formatOfFile(typed);
  if (!format) return text.exportFormats;
  const target = resolve(typed.replace(/^~(?=[/\\])/, homedir));
  const converted = convert((await loadGames(path)).games, format, captionOf);
  exportFile(target, converted.text, false);
  return [text.exported(shownPath(target)), ...converted.notes.map(describeNote)].join('\n');
}

/** A suspended game is forgotten too, or resuming it would bring the file back. */
export async function removeGame(path: string): Promise<string> {
  const suspended = await suspendedGame(path);
  deleteGame(path);
  if (suspended) (await import('../../session/unfinished.ts')).forgetGame(suspended.id);
  return libraryText().deleted;
}
