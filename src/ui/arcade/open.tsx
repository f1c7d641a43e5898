import type { ReactElement } from 'react';
import type { GameName } from '../../arcade/names.ts';
import type { JoinOptions } from '../../session/api.ts';
import type { ArcadeSession } from '../../session/arcade/api.ts';
import { joinGame } from '../../session/arcade/open.ts';
import type { SavedRun } from '../../session/arcade/run-file.ts';
import type { JoinRoom } from '../lan/room-list.tsx';
import type { ScreenSource } from '../shell/context.ts';
import { explained } from './explained.ts';
import { ArcadeMenu } from './menu-screen.tsx';
import { ReplayScreen } from './replay-screen.tsx';
import { ArcadeScreen } from './session-screen.tsx';

/** The ways into the arcade's screens. Import this only when one is wanted. `join` opens a room of any game. */

export function arcadeMenuScreen(join: JoinRoom, rooms: () => ScreenSource): ReactElement {
  return <ArcadeMenu join={join} rooms={rooms} />;
}

export function arcadeSessionScreen(session: ArcadeSession, join: JoinRoom): ReactElement {
  return <ArcadeScreen session={session} join={join} />;
}

export function arcadeRoomScreen(game: GameName, options: JoinOptions, join: JoinRoom): Promise<ReactElement> {
  return explained(() => arcadeSessionScreen(joinGame(game, options), join));
}

export function arcadeReplayScreen(run: SavedRun): ReactElement {
  return <ReplayScreen run={run} />;
}
