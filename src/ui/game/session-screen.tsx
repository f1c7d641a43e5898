import { type ReactElement, useEffect } from 'react';
import { isArcadeGame } from '../../arcade/names.ts';
import type { Session, SessionView } from '../../session/api.ts';
import { SlowSearchAdvice } from '../lan/advice.tsx';
import { Invitation } from '../lan/invitation.tsx';
import type { Joiner } from '../lan/room-list.tsx';
import { parseTyped, splitCommand } from '../line/commands.ts';
import { useSteadyLines } from '../room/log.tsx';
import { MembersScreen } from '../room/members.tsx';
import { usePromptState } from '../room/prompt.ts';
import { Arriving, WaitingRoom } from '../room/waiting-room.tsx';
import { type ScreenSource, useActive, useLanOptions, useShell } from '../shell/context.ts';
import { Reader } from '../shell/help.tsx';
import { useAfter, useCleanup, useStore } from '../shell/hooks.ts';
import { describeSetup } from '../text/game.ts';
import { screenText } from '../text/game-screen.ts';
import { describeClosure } from '../text/refusals.ts';
import { roomText } from '../text/room-screen.ts';
import { explainSetup } from '../text/rules-help.ts';
import { shellText } from '../text/shell.ts';
import { useAlerts } from './alerts.ts';
import { commandsFor, isLive, logLines, pickedByNumber, readsAsWords } from './commands.ts';
import { GameScreen } from './game-screen.tsx';
import { sessionHelp } from './help.ts';
import type { GameActions } from './shortcuts.ts';

/** How long a result stays in view when the opponent leaves at once. */
const RESULT_SHOWN_MS = 4000;

export interface Arrival {
  /** For a session with no list beneath it to go back to. */
  readonly toListOnClosure?: boolean;
  /** Whether the user asked only to watch. */
  readonly watch?: boolean | undefined;
}

interface SessionScreenProps extends Arrival {
  readonly session: Session;
  readonly open: Opener;
}

/** The screens that a session leads to. */
export interface Opener {
  review(path: string): ScreenSource;
  rooms(): ScreenSource;
  joiner: Joiner;
}

function leaveQuestion(view: SessionView): string | null {
  const { room, game } = view;
  if (isLive(view) && (room || game?.play.actions.length)) return screenText().leaveGame;
  return room?.hosting && room.members.length > 1 ? roomText().closeRoom : null;
}

/** Shows a session at whatever stage it is, and closes it when the screen goes. */
export function SessionScreen({ session, toListOnClosure, watch = false, open }: SessionScreenProps): ReactElement {
  const shell = useShell();
  const lan = useLanOptions();
  const active = useActive();
  const view = useStore(session);
  const { room, game, setup, log } = view;
  const state = usePromptState();
  const lines = useSteadyLines(logLines({ log }));
  useCleanup(() => session.close());
  useAlerts(session, state.setMessage);

  const resultSeen = useAfter(RESULT_SHOWN_MS, game?.result ? game.id : null);
  const lingering = Boolean(game?.result) && !resultSeen;
  const closure = lingering || !active ? null : room?.closure;
  useEffect(() => {
    if (!closure) return;
    if (closure.reason === 'other-game' && isArcadeGame(closure.game)) {
      shell.replace(open.joiner(lan)({ ...closure.room, game: closure.game }, watch));
      return;
    }
    shell.notify(describeClosure(closure));
    if (toListOnClosure) shell.replace(open.rooms());
    else shell.back();
  }, [closure, toListOnClosure, watch, open, lan, shell]);

  const farewell = isLive(view) && game?.recordPath ? screenText().kept : undefined;
  const actions: GameActions = {
    send: (command) => session.send(command),
    review: (path) => shell.push(open.review(path)),
    showMembers: () => shell.push(<MembersScreen store={session} linesOf={logLines} />),
  };
  const onLine = (line: string, chat: boolean): void => {
    const typed = (!chat && pickedByNumber(line, game)) || parseTyped(line);
    if (!typed) return;
    // Whatever is neither a point nor a command is meant for the others, unless it may be a mistyped move.
    const talk = chat || (room !== null && typed.type === 'error' && (!isLive(view) || readsAsWords(line)));
    if (talk && !splitCommand(line)) session.send({ type: 'say', text: line });
    else if (room && /^[a-z]$/i.test(line)) state.setMessage(screenText().idleKey(line));
    else if (typed.type === 'error') state.setMessage(typed.message);
    else if (typed.type === 'quit') shell.quit(farewell);
    else if (typed.type === 'help') shell.push(<Reader title={shellText().helpTitle} sections={sessionHelp(view)} />);
    else if (typed.type === 'who' || typed.type === 'board') {
      if (room && typed.type === 'who') actions.showMembers();
    } else session.send(typed);
  };
  const prompt = {
    state,
    commands: commandsFor(view),
    canChat: room !== null,
    onLine,
    leaveQuestion: leaveQuestion(view),
    onLeave: () => {
      if (farewell) shell.notify(farewell);
      shell.back();
    },
  };

  if (game && (room?.phase !== 'waiting' || lingering)) {
    return (
      <GameScreen
        key={game.id}
        session={session}
        view={view}
        game={game}
        lines={lines}
        actions={actions}
        prompt={prompt}
      />
    );
  }
  if (!room) throw new Error('An offline session always has a game.');
  if (!setup || room.id === null)
    return <Arriving room={room}>{room.status !== 'knocking' && <SlowSearchAdvice />}</Arriving>;
  const hosting = log.findLast((event) => event.event === 'hosting');
  return (
    <WaitingRoom
      room={room}
      subtitle={describeSetup(setup)}
      setup={setup}
      about={explainSetup(setup)}
      lines={lines}
      send={actions.send}
      prompt={prompt}
      help={() => sessionHelp(view)}
      invitation={
        room.hosting && (
          <Invitation room={room} addresses={hosting?.addresses ?? []} prompt={state} join={open.joiner(lan)} />
        )
      }
    />
  );
}
