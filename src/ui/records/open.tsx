import { type ReactElement, useEffect } from 'react';
import { type LoadedGame, type LoadedGames, loadGameForEngine, loadGames } from '../../records/load.ts';
import type { Note } from '../../records/problem.ts';
import { gamesFolder } from '../../settings/folders.ts';
import { useShell } from '../shell/context.ts';
import { describeNote } from '../text/record-problems.ts';
import type { GameScreens } from './game-screens.ts';

/** The screens of saved games. Each loads its code only when it is asked for. */

export async function libraryScreen(gameScreens: GameScreens): Promise<ReactElement> {
  const { LibraryScreen } = await import('./library-screen.tsx');
  return (
    <LibraryScreen
      folder={gamesFolder()}
      gameScreens={gameScreens}
      replayScreen={async (path) => replayOf(await loadGames(path), gameScreens)}
      reviewScreen={(path) => reviewScreen(path, gameScreens)}
    />
  );
}

/** It refuses a LAN game in progress. */
export async function reviewScreen(path: string, gameScreens: GameScreens): Promise<ReactElement> {
  return reviewOf(await loadGameForEngine(path), gameScreens);
}

export async function replayOf({ games, notes }: LoadedGames, gameScreens: GameScreens): Promise<ReactElement> {
  const { ReplayScreen } = await import('./replay-screen.tsx');
  return (
    <WithNotes notes={notes}>
      <ReplayScreen
        games={games}
        gameScreens={gameScreens}
        reviewOf={(record) => reviewOf({ record, notes: [] }, gameScreens)}
      />
    </WithNotes>
  );
}

export async function reviewOf(
  { record, notes }: Omit<LoadedGame, 'path'>,
  gameScreens: GameScreens,
  timeMs?: number,
): Promise<ReactElement> {
  const { ReviewScreen } = await import('./review-screen.tsx');
  return (
    <WithNotes notes={notes}>
      <ReviewScreen record={record} gameScreens={gameScreens} timeMs={timeMs} />
    </WithNotes>
  );
}

const NOTES_SHOWN = 2;

/** Tells the user what had to be assumed about the file. */
function WithNotes({
  notes,
  children,
}: {
  readonly notes: readonly Note[];
  readonly children: ReactElement;
}): ReactElement {
  const shell = useShell();
  useEffect(() => {
    if (notes.length > 0) shell.notify(notes.slice(-NOTES_SHOWN).map(describeNote).join(' '));
  }, [notes, shell]);
  return children;
}
