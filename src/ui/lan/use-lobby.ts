import { useEffect, useRef, useState } from 'react';
import type { Lobby, LobbyEvent } from '../../room/lobby/api.ts';
import type { Session } from '../../session/api.ts';
import { deservesBellInLobby } from '../../session/attention.ts';
import { Challenges } from '../../session/challenges.ts';
import type { LogLine } from '../room/log.tsx';
import { type ScreenSource, useActive, useLanOptions, useShell } from '../shell/context.ts';
import { useCleanup } from '../shell/hooks.ts';
import { describeLobbyEvent } from '../text/lobby.ts';

/** The list of people and the line about a challenge show these already. */
const SHOWN_ELSEWHERE = new Set<LobbyEvent['event']>(['activity', 'challenge', 'error']);

export function lobbyLines(log: readonly LobbyEvent[]): LogLine[] {
  return log.flatMap((event): LogLine[] => {
    if (event.event === 'chat') return [{ from: event.from, text: event.text }];
    if (SHOWN_ELSEWHERE.has(event.event)) return [];
    const tone = event.event === 'whisper' ? 'accent' : event.event === 'undelivered' ? 'bad' : undefined;
    return [{ text: describeLobbyEvent(event), tone }];
  });
}

export interface LobbyGames {
  readonly challenges: Challenges;
  /** Shows a game, and counts you as playing until you are back. */
  play(screen: ScreenSource): void;
}

/** Leads from the lobby into games, rings the bell, and leaves the lobby when the screen goes. */
export function useLobbyGames(
  lobby: Lobby,
  sessionScreen: (session: Session) => ScreenSource,
  complain: (message: string) => void,
): LobbyGames {
  const shell = useShell();
  const lan = useLanOptions();
  const active = useActive();
  const playing = useRef(false);
  const [games] = useState((): LobbyGames => {
    const play = (screen: ScreenSource): void => {
      playing.current = true;
      lobby.send({ type: 'activity', activity: 'playing' });
      if (lobby.view().outgoing) lobby.send({ type: 'withdraw' });
      if (screen instanceof Promise) screen.catch(() => lobby.send({ type: 'activity', activity: 'idle' }));
      shell.push(screen);
    };
    return { play, challenges: new Challenges(lobby, lan, (session) => play(session.then(sessionScreen))) };
  });
  useEffect(() => {
    if (!active || !playing.current) return;
    playing.current = false;
    lobby.send({ type: 'activity', activity: 'idle' });
  }, [active, lobby]);
  useEffect(
    () =>
      lobby.onEvent((event) => {
        if (event.event === 'error') complain(describeLobbyEvent(event));
        if (deservesBellInLobby(event)) shell.bell();
      }),
    [lobby, shell, complain],
  );
  useCleanup(() => Promise.all([games.challenges.close(), lobby.close()]));
  return games;
}
