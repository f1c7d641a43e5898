import type { Session } from '../session/api.ts';
import { lobbyScreen, roomsScreen, sessionScreen } from './game/open.tsx';
import type { AppOptions } from './shell/app.tsx';
import { runApp } from './shell/run.ts';

/** How commands enter the full screen. Each resolves once the terminal has been given back. */

export async function showMenu(options: AppOptions): Promise<void> {
  const { MenuScreen } = await import('./menu/menu-screen.tsx');
  await runApp(<MenuScreen />, options);
}

export async function showSession(session: Session, options: AppOptions): Promise<void> {
  const guest = session.view().room?.hosting === false;
  await runApp(sessionScreen(session, guest), options);
}

export async function showRooms({ watch }: { readonly watch?: boolean }, options: AppOptions): Promise<void> {
  await runApp(roomsScreen(watch), options);
}

export async function showLobby(options: AppOptions & { readonly name: string }): Promise<void> {
  await runApp(lobbyScreen(options), options);
}
