import { useEffect } from 'react';
import type { Session, SessionEvent } from '../../session/api.ts';
import { useShell } from '../shell/context.ts';
import { describeEvent } from '../text/events.ts';
import { isLasting } from './commands.ts';

/** After this long the user may be looking elsewhere. */
const LONG_WAIT_MS = 10_000;

function deservesBell(event: SessionEvent, session: Session, waitedMs: number): boolean {
  const { room, game } = session.view();
  if (!room) return false;
  if (event.event === 'joined') return !event.you && event.role === 'player';
  if (event.event === 'knock') return true;
  if (event.event === 'offer') return game?.offer?.yoursToAnswer ?? false;
  const moved = event.event === 'start' || (event.event === 'move' && event.color !== game?.you);
  return moved && Boolean(game?.you) && waitedMs >= LONG_WAIT_MS;
}

/** Rings the bell for what happens from now on, and passes refusals to `complain`. */
export function useAlerts(session: Session, complain: (message: string) => void): void {
  const shell = useShell();
  useEffect(() => {
    const past = new Set(session.view().log);
    let lastMove = performance.now();
    return session.onEvent((event) => {
      if (past.has(event)) return;
      if (event.event === 'error' && !isLasting(event)) complain(describeEvent(event));
      if (deservesBell(event, session, performance.now() - lastMove)) shell.bell();
      if (event.event === 'move' || event.event === 'start') lastMove = performance.now();
    });
  }, [session, shell, complain]);
}
