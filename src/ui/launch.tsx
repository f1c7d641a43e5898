import type { Session } from '../session/api.ts';
import type { AppOptions } from './shell/app.tsx';
import { runApp } from './shell/run.ts';

/** How commands enter the full screen. Each resolves once the terminal has been given back. */

export async function showSession(session: Session, options: AppOptions): Promise<void> {
  const { SessionScreen } = await import('./game/session-screen.tsx');
  const missing = (): Promise<never> => Promise.reject(new Error('Not available yet.'));
  await runApp(<SessionScreen session={session} open={{ review: missing, join: missing }} />, options);
}

export async function showRooms({ watch }: { readonly watch?: boolean }, options: AppOptions): Promise<void> {
  const { RoomsScreen } = await import('./lan/rooms-screen.tsx');
  await runApp(<RoomsScreen watch={watch} join={() => Promise.reject(new Error('Not available yet.'))} />, options);
}
