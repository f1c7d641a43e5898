import { useEffect } from 'react';
import type { Session, SessionEvent } from '../../session/api.ts';
import { onAttention } from '../../session/attention.ts';
import { useActive, useShell } from '../shell/context.ts';
import { useLatest } from '../shell/hooks.ts';
import { describeEvent } from '../text/events.ts';
import { screenText } from '../text/game-screen.ts';
import { SHORT_OF_TIME_MS } from './clock.ts';
import { isLasting } from './commands.ts';

const NEWS = new Set<SessionEvent['event']>(['start', 'move', 'offer', 'end', 'knock']);
/** After these, the last complaint may no longer be true. */
const OUTDATING = new Set<SessionEvent['event']>([...NEWS, 'sync', 'back']);

/** Calls `warn` once in each game, when the user's own running clock gets short. */
function onShortOfTime(session: Session, warn: () => void): () => void {
  let timer: NodeJS.Timeout | undefined;
  let warnedIn: string | undefined;
  const check = (): void => {
    clearTimeout(timer);
    const { game } = session.view();
    const { clocks } = session.times();
    if (!game?.yourTurn || !clocks || warnedIn === game.id) return;
    const spareMs = clocks[game.step.by] - SHORT_OF_TIME_MS;
    if (spareMs > 0) timer = setTimeout(check, Math.max(50, spareMs));
    else {
      warnedIn = game.id;
      warn();
    }
  };
  const unsubscribe = session.subscribe(check);
  check();
  return () => {
    unsubscribe();
    clearTimeout(timer);
  };
}

/** Rings the bell for what happens from now on, passes refusals to `complain`, and tells a covering screen the news. */
export function useAlerts(session: Session, complain: (message: string | null) => void): void {
  const shell = useShell();
  const covered = useLatest(!useActive());
  useEffect(() => onAttention(session, () => shell.bell()), [session, shell]);
  useEffect(
    () =>
      onShortOfTime(session, () => {
        shell.bell();
        if (covered.current) shell.notify(screenText().meanwhile(screenText().shortOfTime));
      }),
    [session, covered, shell],
  );
  useEffect(() => {
    const past = new Set(session.view().log);
    return session.onEvent((event) => {
      if (past.has(event)) return;
      if (event.event === 'error' && !isLasting(event)) complain(describeEvent(event));
      else if (OUTDATING.has(event.event)) complain(null);
      if (covered.current && NEWS.has(event.event)) shell.notify(screenText().meanwhile(describeEvent(event)));
    });
  }, [session, complain, covered, shell]);
}
