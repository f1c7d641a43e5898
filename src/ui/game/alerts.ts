import { useEffect } from 'react';
import type { Session } from '../../session/api.ts';
import { onAttention } from '../../session/attention.ts';
import { useShell } from '../shell/context.ts';
import { describeEvent } from '../text/events.ts';
import { isLasting } from './commands.ts';

/** Rings the bell for what happens from now on, and passes refusals to `complain`. */
export function useAlerts(session: Session, complain: (message: string) => void): void {
  const shell = useShell();
  useEffect(() => onAttention(session, () => shell.bell()), [session, shell]);
  useEffect(() => {
    const past = new Set(session.view().log);
    return session.onEvent((event) => {
      if (event.event === 'error' && !past.has(event) && !isLasting(event)) complain(describeEvent(event));
    });
  }, [session, complain]);
}
