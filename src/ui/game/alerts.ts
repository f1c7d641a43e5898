import { useEffect } from 'react';
import type { Session, SessionEvent } from '../../session/api.ts';
import { onAttention } from '../../session/attention.ts';
import { useActive, useShell } from '../shell/context.ts';
import { useLatest } from '../shell/hooks.ts';
import { describeEvent } from '../text/events.ts';
import { screenText } from '../text/game-screen.ts';
import { isLasting } from './commands.ts';

const NEWS = new Set<SessionEvent['event']>(['start', 'move', 'offer', 'end', 'knock']);

/** Rings the bell for what happens from now on, passes refusals to `complain`, and tells a covering screen the news. */
export function useAlerts(session: Session, complain: (message: string) => void): void {
  const shell = useShell();
  const covered = useLatest(!useActive());
  useEffect(() => onAttention(session, () => shell.bell()), [session, shell]);
  useEffect(() => {
    const past = new Set(session.view().log);
    return session.onEvent((event) => {
      if (past.has(event)) return;
      if (event.event === 'error' && !isLasting(event)) complain(describeEvent(event));
      if (covered.current && NEWS.has(event.event)) shell.notify(screenText().meanwhile(describeEvent(event)));
    });
  }, [session, complain, covered, shell]);
}
