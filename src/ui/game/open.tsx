import type { ReactElement } from 'react';
import { isArcadeGame } from '../../arcade/names.ts';
import type { GameSetup } from '../../game/setup.ts';
import type { HostOptions, LanOptions, OfflineOptions, ResumeOptions, Session } from '../../session/api.ts';
import type { JoinRoom } from '../lan/room-list.tsx';
import type { Arrival } from './session-screen.tsx';

/** The screens that play a game. Each loads its code, and starts its session, only when it is asked for. */

export async function sessionScreen(session: Session, arrival: Arrival = {}): Promise<ReactElement> {
  const { SessionScreen } = await import('./session-screen.tsx');
  return <SessionScreen session={session} {...arrival} open={{ review: reviewScreen, joiner, rooms: roomsScreen }} />;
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
    if (typeof target !== 'string' && isArcadeGame(target.game)) {
      const { arcadeRoomScreen } = await import('../arcade/open.tsx');
      return arcadeRoomScreen(target.game, { ...options, target, watch }, joiner(options));
    }
    const { joinRoom } = await import('../../session/join.ts');
    return sessionScreen(await joinRoom({ ...options, target, watch }), { watch });
  };
}

export async function roomsScreen(watch = false): Promise<ReactElement> {
  const { RoomsScreen } = await import('../lan/rooms-screen.tsx');
  return <RoomsScreen joiner={joiner} watch={watch} />;
}

export async function libraryScreen(): Promise<ReactElement> {
  return (await import('../records/open.tsx')).libraryScreen({ offlineGameScreen, resumedGameScreen });
}

export async function arcadeScreen(options: LanOptions): Promise<ReactElement> {
  return (await import('../arcade/open.tsx')).arcadeMenuScreen(joiner(options), roomsScreen);
}

async function reviewScreen(path: string): Promise<ReactElement> {
  return (await import('../records/open.tsx')).reviewScreen(path, { offlineGameScreen, resumedGameScreen });
}

export async function lobbyScreen(options: LanOptions, preset?: Partial<GameSetup>): Promise<ReactElement> {
  const [{ LobbyScreen }, { enterLobby }] = await Promise.all([
    import('../lan/lobby-screen.tsx'),
    import('../../session/lobby.ts'),
  ]);
  const lobby = enterLobby(options);
  return <LobbyScreen lobby={lobby} preset={preset} joiner={joiner} sessionScreen={sessionScreen} />;
}
