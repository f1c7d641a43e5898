import type { GameSetup } from '../game/setup.ts';
import { enterLobby } from '../session/lobby.ts';
import { nicknameFrom, type SessionFlags, setupFrom, started, usesFullScreen } from './session.ts';

export async function lobby(flags: SessionFlags & Partial<GameSetup>): Promise<void> {
  const options = { ...flags, setup: setupFrom(flags), name: await nicknameFrom(flags), json: flags.json ?? false };
  if (usesFullScreen(flags)) {
    const { showLobby } = await import('../ui/launch.tsx');
    return started(() => showLobby(options, flags));
  }
  const { LobbyLines } = await import('../ui/line/lobby.ts');
  await new LobbyLines(await started(() => enterLobby(options)), options).run();
}
