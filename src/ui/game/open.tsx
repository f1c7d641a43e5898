import type { ReactElement } from 'react';
import type { HostOptions, LanOptions, OfflineOptions, ResumeOptions, Session } from '../../session/api.ts';
import type { JoinRoom } from '../lan/room-list.tsx';

/** The screens that play a game. Each loads its code, and starts its session, only when it is asked for. */

export async function sessionScreen(session: Session, toListOnClosure = false): Promise<ReactElement> {
  const { SessionScreen } = await import('./session-screen.tsx');
  return (
    <SessionScreen
      session={session}
      toListOnClosure={toListOnClosure}
      open={{ review: reviewScreen, joiner, rooms: roomsScreen }}
    />
  );
}

export async function offlineGameScreen(options: OfflineOptions): Promise<ReactElement> {
  const { startOfflineGame } = await import('../../session/offline.ts');
  return sessionScreen(await startOfflineGame(options));
}

export async function hostedGameScreen(options: HostOptions): Promise<ReactElement> {
  const { hostRoom } = await import('../../session/host.ts');
  return sessionScreen(await hostRoom(options));
}

export async function resumedGameScreen(id: string, options?: ResumeOptions): Promise<ReactElement> {
  const { resumeGame } = await import('../../session/resume.ts');
  return sessionScreen(await resumeGame(id, options));
}

export function joiner(options: LanOptions): JoinRoom {
  return async (target, watch) => {
    const { joinRoom } = await import('../../session/join.ts');
    return sessionScreen(await joinRoom({ ...options, target, watch }));
  };
}

export async function roomsScreen(watch = false): Promise<ReactElement> {
  const { RoomsScreen } = await import('../lan/rooms-screen.tsx');
  return <RoomsScreen joiner={joiner} watch={watch} />;
}

export async function libraryScreen(): Promise<ReactElement> {
  return (await import('../records/open.tsx')).libraryScreen({ offlineGameScreen, resumedGameScreen });
}

async function reviewScreen(path: string): Promise<ReactElement> {
  return (await import('../records/open.tsx')).reviewScreen(path, { offlineGameScreen, resumedGameScreen });
}

export async function lobbyScreen(options: LanOptions): Promise<ReactElement> {
  const [{ LobbyScreen }, { openLobby }, { realNetwork }] = await Promise.all([
    import('../lan/lobby-screen.tsx'),
    import('../../room/lobby/lobby.ts'),
    import('../../protocol/real-network.ts'),
  ]);
  const lobby = openLobby(realNetwork(options.interface), options.name);
  return <LobbyScreen lobby={lobby} joiner={joiner} sessionScreen={sessionScreen} />;
}
