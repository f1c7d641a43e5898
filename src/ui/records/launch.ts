import type { LoadedGame, LoadedGames } from '../../records/load.ts';
import { offlineGameScreen, resumedGameScreen } from '../game/open.tsx';
import type { AppOptions } from '../shell/app.tsx';
import { runApp } from '../shell/run.ts';
import { libraryScreen, replayOf, reviewOf } from './open.tsx';

/** How the commands for saved games enter the full screen. Each resolves once the terminal has been given back. */

const gameScreens = { offlineGameScreen, resumedGameScreen };

export function showLibrary(options: AppOptions): Promise<void> {
  return runApp(libraryScreen(gameScreens), options);
}

export function showReplay(loaded: LoadedGames): Promise<void> {
  return runApp(replayOf(loaded, gameScreens));
}

export function showReview(loaded: LoadedGame, timeMs?: number): Promise<void> {
  return runApp(reviewOf(loaded, gameScreens, timeMs));
}
