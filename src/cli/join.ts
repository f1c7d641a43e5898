import { isArcadeGame } from '../arcade/names.ts';
import { joinRoom } from '../session/join.ts';
import { failOnClosure, nicknameFrom, runSession, type SessionFlags, started, usesFullScreen } from './session.ts';

interface JoinFlags extends SessionFlags {
  readonly watch: boolean;
}

export async function join(target: string, flags: JoinFlags): Promise<void> {
  const { watch } = flags;
  if (target.trim() === '' && usesFullScreen(flags)) {
    const { showRooms } = await import('../ui/launch.tsx');
    return started(() => showRooms({ watch }, flags));
  }
  const name = await nicknameFrom(flags);
  const session = await started(() => joinRoom({ ...flags, name, target: target.trim() }));
  const closure = await runSession(session, flags, watch);
  if (closure?.reason === 'other-game' && isArcadeGame(closure.game)) {
    return (await import('./arcade.ts')).joinArcadeRoom(closure.game, closure.room, flags);
  }
  failOnClosure(closure);
}
