import type { LobbyEvent } from '../room/lobby/api.ts';
import type { Session, SessionEvent } from './api.ts';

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

/** Calls `ring` for each event from now on that is worth a bell. */
export function onAttention(session: Session, ring: () => void): () => void {
  const past = new Set(session.view().log);
  let lastMove = performance.now();
  return session.onEvent((event) => {
    if (past.has(event)) return;
    if (deservesBell(event, session, performance.now() - lastMove)) ring();
    if (event.event === 'move' || event.event === 'start') lastMove = performance.now();
  });
}

export function deservesBellInLobby(event: LobbyEvent): boolean {
  if (event.event === 'challenge-accepted') return event.yours;
  return (event.event === 'whisper' || event.event === 'challenge') && !event.yours;
}
