import type { GameSetup } from '../game/setup.ts';
import type { Session } from '../session/api.ts';
import { lobbyScreen, roomsScreen, sessionScreen } from './game/open.tsx';
import type { AppOptions } from './shell/app.tsx';
import { runApp } from './shell/run.ts';

/** How commands enter the full screen. Each resolves once the terminal has been given back. */

export async function showMenu(options: AppOptions): Promise<void> {
  const { MenuScreen } = await import('./menu/menu-screen.tsx');
  await runApp(<MenuScreen />, options);
}

export async function showSession(session: Session, options: AppOptions & { readonly watch?: boolean }): Promise<void> {
  const guest = session.view().room?.hosting === false;
  await runApp(sessionScreen(session, { toListOnClosure: guest, watch: options.watch }), options);
}

export async function showRooms({ watch }: { readonly watch?: boolean }, options: AppOptions): Promise<void> {
  // An interface that is not there ends the command before the screen opens.
  (await import('../protocol/real-network.ts')).realNetwork(options.interface);
  await runApp(roomsScreen(watch), options);
}

/** A challenge starts from the last choices, but for those in `preset`. */
export async function showLobby(
  options: AppOptions & { readonly name: string },
  preset: Partial<GameSetup>,
): Promise<void> {
  await runApp(lobbyScreen(options, preset), options);
}
