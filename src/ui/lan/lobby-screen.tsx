import { Box } from 'ink';
import { type ReactElement, useState } from 'react';
import type { GameSetup } from '../../game/setup.ts';
import type { Lobby, LobbyCommand, LobbyView, Person } from '../../room/lobby/api.ts';
import type { Session } from '../../session/api.ts';
import { LOBBY_COMMANDS, parseTypedInLobby } from '../line/lobby-commands.ts';
import { type Chosen, SetupScreen } from '../menu/setup-screen.tsx';
import { commandsHelp, useConsole } from '../room/console.tsx';
import { Log, logLineText, useSteadyLines } from '../room/log.tsx';
import { type CommandHelp, usePromptState } from '../room/prompt.ts';
import { NO, type Shortcut, YES } from '../room/shortcut.ts';
import { type ScreenSource, useLanOptions, useLook, useShell } from '../shell/context.ts';
import { Frame } from '../shell/frame.tsx';
import { type HelpSection, Reader } from '../shell/help.tsx';
import { useKeyMap, useStore } from '../shell/hooks.ts';
import { useCard } from '../shell/page.tsx';
import { describeFailure } from '../text/failures.ts';
import { screenText } from '../text/game-screen.ts';
import { lanText } from '../text/lan.ts';
import { lobbyText } from '../text/lobby.ts';
import { menuText } from '../text/menu.ts';
import { describeTerms } from '../text/network.ts';
import { roomText } from '../text/room-screen.ts';
import { shellText } from '../text/shell.ts';
import { draftOf } from '../widgets/editing.ts';
import type { Hint } from '../widgets/hints.tsx';
import { Dim, Line, Paragraph } from '../widgets/text.tsx';
import { People, type PersonAction } from './people.tsx';
import { type Joiner, RoomList, useChosenRoom, useMayPlay } from './room-list.tsx';
import { lobbyLines, useLobbyGames } from './use-lobby.ts';
import { useRooms } from './use-rooms.ts';

const CARD = { columns: 108, rows: 36 };
const PEOPLE_COLUMNS = 22;
const GAP = 1;
const LEFT_RULE = { borderStyle: 'single', borderTop: false, borderRight: false, borderBottom: false } as const;

function lobbyCommands(): CommandHelp[] {
  const names = Object.keys(LOBBY_COMMANDS) as (keyof typeof LOBBY_COMMANDS)[];
  return names.map((name) => ({ name, argument: LOBBY_COMMANDS[name], help: lobbyText().help[name] }));
}

const lobbyHelp = (): HelpSection[] => [
  { title: shellText().keys, entries: lanText().lobbyKeys },
  commandsHelp(lobbyCommands()),
];

/** Everyone's whole name, and all that was said. */
function everything({ people, log }: LobbyView): HelpSection[] {
  return [
    {
      title: roomText().members,
      entries: people.map(({ name, activity }) => [name, lobbyText().activities[activity]] as const),
    },
    { title: roomText().log, entries: lobbyLines(log).map(logLineText) },
  ];
}

function challengeShortcuts(lobby: Lobby, { incoming: [first], outgoing }: LobbyView): Shortcut[] {
  if (!first)
    return outgoing ? [{ key: 'x', label: lanText().withdraw, run: () => lobby.send({ type: 'withdraw' }) }] : [];
  return [
    {
      ...YES,
      about: first.personId,
      label: screenText().accept,
      run: () => lobby.send({ type: 'accept', who: first.personId }),
    },
    {
      ...NO,
      about: first.personId,
      label: screenText().decline,
      run: () => lobby.send({ type: 'decline', who: first.personId }),
    },
  ];
}

interface LobbyScreenProps {
  readonly lobby: Lobby;
  readonly preset: Partial<GameSetup> | undefined;
  readonly joiner: Joiner;
  readonly sessionScreen: (session: Session) => ScreenSource;
}

export function LobbyScreen({ lobby, preset, joiner, sessionScreen }: LobbyScreenProps): ReactElement {
  const shell = useShell();
  const look = useLook();
  const card = useCard(CARD);
  const join = joiner(useLanOptions());
  const view = useStore(lobby);
  const rooms = useRooms();
  const [selectedRoom, selectRoom] = useChosenRoom(rooms);
  const mayPlay = useMayPlay();
  const state = usePromptState();
  const { challenges, play } = useLobbyGames(lobby, sessionScreen, state.setMessage);
  const lines = useSteadyLines(lobbyLines(view.log));
  const [text, menu] = [lanText(), menuText()];
  const others = view.people.filter(({ isYou }) => !isYou);
  const [wantsRooms, setWantsRooms] = useState(false);
  const inRooms = rooms.length > 0 && (wantsRooms || others.length === 0);

  const challenge = (who: string, name: string): void => {
    const refusal = challenges.refusal(who);
    const start = ({ setup }: Chosen): void => {
      shell.back();
      challenges.challenge(who, setup).catch((error: unknown) => shell.notify(describeFailure(error)));
    };
    if (refusal) state.setMessage(lobbyText().refusals[refusal]);
    else shell.push(<SetupScreen title={text.challenge(name)} kind="plain" preset={preset} onStart={start} />);
  };
  const onAction = (action: PersonAction, { id, name }: Person): void => {
    if (action === 'challenge') challenge(id, name);
    else if (action === 'whisper') state.setTyping({ draft: draftOf(`/whisper ${name} `), chat: true, selected: 0 });
    else lobby.send({ type: action, who: id });
  };
  const onLine = (line: string): void => {
    const typed = parseTypedInLobby(line, view.people);
    if (!typed) return;
    if (typed.type === 'error') state.setMessage(typed.message);
    else if (typed.type === 'challenge') challenge(typed.who, typed.who);
    else if (typed.type === 'quit') shell.quit();
    else if (typed.type === 'help') shell.push(<Reader title={shellText().helpTitle} sections={lobbyHelp()} />);
    else if (typed.type === 'who') shell.push(<Reader title={menu.entries.lobby[0]} sections={everything(view)} />);
    else lobby.send(typed as LobbyCommand);
  };

  const { width, height } = card;
  const columns = width - PEOPLE_COLUMNS - GAP - 1;
  const shortcuts = challengeShortcuts(lobby, view);
  const hints: Hint[] = others.length + rooms.length > 0 ? [['enter', inRooms ? text.join : menu.choose]] : [];
  if (others.length > 0 && rooms.length > 0) hints.push(['←→', inRooms ? text.toPeople : text.toRooms]);
  const bottom = useConsole({
    state,
    commands: lobbyCommands(),
    canChat: true,
    shortcuts,
    onLine,
    columns: width,
    hints: shortcuts.length > 0 ? [] : hints,
    placeholder: text.typeToChat,
    leaveQuestion: null,
    onLeave: () => shell.back(),
  });
  useKeyMap(bottom.busy ? {} : { left: () => setWantsRooms(false), right: () => setWantsRooms(true) });

  const [incoming] = view.incoming;
  const pending = incoming
    ? text.challenged(incoming.name, describeTerms(incoming))
    : view.outgoing && text.challenging(view.outgoing.name);
  return (
    <Frame
      {...bottom.frame}
      title={menu.entries.lobby[0]}
      aside={view.people[0]?.name}
      {...card}
      needs={{ columns: 62, rows: 14 }}
      help={lobbyHelp}
    >
      <Box flexGrow={1} flexBasis={0} marginTop={1} columnGap={GAP}>
        <People
          people={others}
          columns={PEOPLE_COLUMNS}
          rows={height - 4}
          focused={!bottom.busy && !inRooms}
          onAction={onAction}
        />
        <Box flexDirection="column" width={columns + 1} overflowY="hidden" {...LEFT_RULE} borderDimColor={look.dim}>
          {rooms.length === 0 ? (
            <Line>
              <Dim>{`  ${text.noRooms}`}</Dim>
            </Line>
          ) : (
            <RoomList
              rooms={rooms}
              selected={selectedRoom}
              onSelect={selectRoom}
              onChoose={(room) => play(join(room, !mayPlay(room)))}
              columns={columns}
              rows={Math.floor(height / 3)}
              focused={!bottom.busy && inRooms}
            />
          )}
          <Box flexDirection="column" flexGrow={1} marginTop={1} marginLeft={2}>
            {bottom.completions?.({ columns: columns - 2, rows: Math.floor(height / 2) }) ?? (
              <Log lines={lines} columns={columns - 2} rows={height} />
            )}
          </Box>
        </Box>
      </Box>
      <Paragraph bold color={look.info}>
        {pending || ' '}
      </Paragraph>
      {bottom.row}
    </Frame>
  );
}
