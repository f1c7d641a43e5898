import { type ReactElement, useEffect, useMemo, useState } from 'react';
import { RULES } from '../../arcade/games.ts';
import type { ArcadeEvent, ArcadeSession, ArcadeView } from '../../session/arcade/api.ts';
import { SlowSearchAdvice } from '../lan/advice.tsx';
import { Invitation } from '../lan/invitation.tsx';
import type { JoinRoom } from '../lan/room-list.tsx';
import type { LogLine } from '../room/log.tsx';
import { MembersScreen } from '../room/members.tsx';
import { usePromptState } from '../room/prompt.ts';
import { Arriving, WaitingRoom } from '../room/waiting-room.tsx';
import { useActive, useShell } from '../shell/context.ts';
import { Reader } from '../shell/help.tsx';
import { useAfter, useCleanup, useStore } from '../shell/hooks.ts';
import { arcadeText } from '../text/arcade.ts';
import { arcadeCommandText } from '../text/arcade-commands.ts';
import { describeArcadeEvent } from '../text/arcade-events.ts';
import { arcadeHelp } from '../text/arcade-help.ts';
import { describeClosure } from '../text/refusals.ts';
import { roomText } from '../text/room-screen.ts';
import { shellText } from '../text/shell.ts';
import { Line } from '../widgets/text.tsx';
import { commandsFor, parseCommand } from './commands.ts';
import { helpFor } from './help.ts';
import { PlayScreen } from './play-screen.tsx';

/** How long a result stays in view when the host leaves at once. */
const RESULT_SHOWN_MS = 5000;

/** The field and the status show these already. */
const SHOWN_ELSEWHERE = new Set<ArcadeEvent['event']>([
  'start',
  'go',
  'wave',
  'end',
  'hosting',
  'searching',
  'knocking',
  'closed',
]);

const isComplaint = (event: ArcadeEvent): boolean => event.event === 'error' && !('cause' in event);

function logLines({ log }: Pick<ArcadeView, 'log'>): LogLine[] {
  return log.flatMap((event): LogLine[] => {
    if (event.event === 'chat') return [{ from: event.from, text: event.text }];
    if (SHOWN_ELSEWHERE.has(event.event) || isComplaint(event)) return [];
    return [{ text: describeArcadeEvent(event), tone: event.event === 'error' ? 'bad' : undefined }];
  });
}

function leaveQuestion({ game, room, round }: ArcadeView): string | null {
  if (room?.hosting && room.members.length > 1) return roomText().closeRoom;
  if (!round || round.outcome || round.you === null) return null;
  return game === 'arena' && room?.hosting !== false ? arcadeText().leaveRun : arcadeText().leaveRound;
}

/** Rings the bell for arrivals and for a start, and passes refusals to `complain`. */
function useAlerts(session: ArcadeSession, complain: (message: string) => void): void {
  const shell = useShell();
  useEffect(() => {
    const past = new Set(session.view().log);
    return session.onEvent((event) => {
      if (past.has(event)) return;
      if (isComplaint(event)) complain(describeArcadeEvent(event));
      const { room } = session.view();
      const arrives = event.event === 'joined' && !event.you && room?.phase !== 'playing';
      if (arrives || event.event === 'knock' || (event.event === 'start' && room)) shell.bell();
    });
  }, [session, shell, complain]);
}

interface ArcadeScreenProps {
  readonly session: ArcadeSession;
  /** Opens another room, of whatever game. */
  readonly join: JoinRoom;
}

/** Shows a session at whatever stage it is, and closes it when the screen goes. */
export function ArcadeScreen({ session, join }: ArcadeScreenProps): ReactElement {
  const shell = useShell();
  const active = useActive();
  const view = useStore(session);
  const { game, room, round, log } = view;
  const state = usePromptState();
  // The waiting room shows a knock itself.
  const lines = useMemo(() => logLines({ log: log.filter(({ event }) => event !== 'knock') }), [log]);
  const roundLines = useMemo(
    () => logLines({ log: log.slice(log.findLastIndex(({ event }) => event === 'start')) }),
    [log],
  );
  const [leftRound, setLeftRound] = useState(0);
  useCleanup(() => session.close());
  useAlerts(session, state.setMessage);

  const world = round && round.number !== leftRound ? session.frames.view()?.world : undefined;
  const resultSeen = useAfter(RESULT_SHOWN_MS, round?.outcome);
  const closure = !active || (world && round?.outcome && !resultSeen) ? null : room?.closure;
  useEffect(() => {
    if (!closure) return;
    shell.notify(describeClosure(closure));
    shell.back();
  }, [closure, shell]);

  /** Closes the session, and says what became of an unfinished run. */
  const farewell = (): string | undefined => {
    shell.waitFor(session.close());
    const last = session.view().log.at(-1);
    if (last === log.at(-1)) return undefined;
    return last?.event === 'saved'
      ? arcadeText().kept
      : last?.event === 'error'
        ? describeArcadeEvent(last)
        : undefined;
  };
  const onLine = (line: string): void => {
    const typed = parseCommand(line, view) ?? { type: 'say', text: line };
    if (typed.type === 'error') state.setMessage(typed.message);
    else if (typed.type === 'quit') shell.quit(farewell());
    else if (typed.type === 'help') shell.push(<Reader title={shellText().helpTitle} sections={helpFor(view)} />);
    else if (typed.type === 'who') shell.push(<MembersScreen store={session} linesOf={logLines} />);
    else session.send(typed);
  };
  const prompt = {
    state,
    commands: commandsFor(view),
    canChat: room !== null,
    onLine,
    leaveQuestion: leaveQuestion(view),
    onLeave: () => {
      const words = farewell();
      if (words) shell.notify(words);
      shell.back();
    },
  };

  if (round && world) {
    const onContinue = (): void => {
      setLeftRound(round.number);
      if (room?.members.find(({ isYou }) => isYou)?.seat !== null) session.send({ type: 'ready' });
    };
    return (
      <PlayScreen key={round.number} {...{ session, view, round, world, prompt, onContinue }} lines={roundLines} />
    );
  }
  if (!room) throw new Error('A lone player always has a round.');
  if (room.id === null) return <Arriving room={room}>{room.status !== 'knocking' && <SlowSearchAdvice />}</Arriving>;
  const hosting = log.findLast((event) => event.event === 'hosting');
  return (
    <WaitingRoom
      room={room}
      subtitle={arcadeCommandText().games[game]}
      about={arcadeHelp().rules[game]}
      lines={lines}
      send={(command) => session.send(command)}
      prompt={prompt}
      help={() => helpFor(view)}
      invitation={
        room.hosting && (
          <>
            {RULES[game].seating.least === 1 && <Line>{arcadeText().startAlone}</Line>}
            <Invitation room={room} addresses={hosting?.addresses ?? []} prompt={state} join={join} />
          </>
        )
      }
    />
  );
}
