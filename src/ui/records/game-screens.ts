import type { ReactElement } from 'react';
import type { OfflineOptions, ResumeOptions } from '../../session/api.ts';

/** How these screens start a game. It is passed in, since a game's screen opens a review in turn. */
export interface GameScreens {
  offlineGameScreen(options: OfflineOptions): Promise<ReactElement>;
  resumedGameScreen(id: string, options?: ResumeOptions): Promise<ReactElement>;
}
