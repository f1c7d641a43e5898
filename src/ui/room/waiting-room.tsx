import { Box, Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import type { GameSetup } from '../../game/setup.ts';
import type { MemberView, RoomCommand, RoomView } from '../../room/view.ts';
import { GAP } from '../board/beside.ts';
import { useLook } from '../shell/context.ts';
import { Frame, type FrameProps } from '../shell/frame.tsx';
import { useCard } from '../shell/page.tsx';
import { roomText } from '../text/room-screen.ts';
import { Spinner } from '../widgets/spinner.tsx';
import { Dim, fit, Line, Paragraph, widest, wrap } from '../widgets/text.tsx';
import { type ConsoleOptions, useConsole } from './console.tsx';
import { Log, type LogLine } from './log.tsx';
import { describeMember, Knock, knockShortcuts, LinkFigure, Spectators } from './members.tsx';
import type { Shortcut } from './shortcut.ts';
import { CARD, useWaitingLayout } from './waiting-layout.tsx';

/** The rules give way to chat, since help has them too. */
const LEAST_LOG_ROWS = 5;

export interface WaitingRoomProps extends Pick<FrameProps, 'help'> {
  readonly room: RoomView;
  /** What is played here. */
  readonly subtitle: string;
  /** Of the board to show, where there is room. */
  readonly setup?: GameSetup;
  /** Its rules, in a few short paragraphs. */
  readonly about?: readonly string[];
  readonly lines: readonly LogLine[];
  readonly send: (command: RoomCommand) => void;
  readonly prompt: Omit<ConsoleOptions, 'columns' | 'shortcuts'>;
  /** Shown to a host who is still alone. */
  readonly invitation?: ReactNode;
}

const stateColumns = (): number => widest([roomText().ready, roomText().notReady]) + 2;

function Seat({
  member,
  nameColumns,
  twoRows,
}: {
  readonly member: MemberView | undefined;
  readonly nameColumns: number;
  /** Puts the details under the name. */
  readonly twoRows: boolean;
}): ReactElement {
  const look = useLook();
  const text = roomText();
  if (!member)
    return (
      <Line>
        <Dim>{`  · ${text.emptySeat}`}</Dim>
      </Line>
    );
  const state = fit(member.ready ? text.ready : text.notReady, stateColumns());
  const details = <Dim>{describeMember(member)}</Dim>;
  return (
    <>
      <Line>
        <Text color={member.ready ? look.good : undefined}>{member.ready ? '  ✓ ' : '  · '}</Text>
        <Text bold>{fit(member.name, nameColumns)}</Text>
        <Text color={member.ready ? look.good : undefined}>{state}</Text>
        {!twoRows && details}
      </Line>
      {twoRows && (
        <Line>
          {'    '}
          {details}
        </Line>
      )}
    </>
  );
}

/** A room before its game, whatever that game is. */
export function WaitingRoom({
  room,
  subtitle,
  setup,
  about = [],
  lines,
  send,
  prompt,
  invitation,
  help,
}: WaitingRoomProps): ReactElement {
  const look = useLook();
  const text = roomText();
  const { page, panel, top, picture } = useWaitingLayout(setup);
  const { columns, rows } = panel;
  const you = room.members.find(({ isYou }) => isYou);
  const seated = Array.from({ length: room.seats }, (_, seat) => room.members.find((member) => member.seat === seat));
  const playing = you !== undefined && you.seat !== null;
  const nameColumns = Math.min(widest(seated.map((member) => member?.name ?? '')) + 3, columns - 4 - stateColumns());
  const twoRows = picture !== null;
  const seatRows = room.seats * (twoRows ? 2 : 1);
  const alone = room.members.length === 1;

  const enter = (label: string, type: 'ready' | 'unready' | 'sit'): Shortcut[] => [
    { key: 'enter', label, run: () => send({ type }) },
  ];
  const mayTakeSeat = !playing && seated.includes(undefined);
  const main = playing
    ? you.ready
      ? enter(text.unready, 'unready')
      : enter(text.ready, 'ready')
    : mayTakeSeat
      ? enter(text.sit, 'sit')
      : [];
  const bottom = useConsole({ ...prompt, columns: page.width, shortcuts: [...knockShortcuts(room, send), ...main] });

  const todo = room.hostAway
    ? text.hostAway
    : alone
      ? null
      : mayTakeSeat
        ? text.seatIsFree
        : playing && !you.ready
          ? text.pressReady
          : null;
  return (
    <Frame
      {...bottom.frame}
      title={room.name}
      subtitle={room.private ? `${subtitle} · ${text.privateRoom}` : subtitle}
      aside={<LinkFigure room={room} />}
      {...page}
      needs={{ columns: 46, rows: room.seats + 10 }}
      help={help}
    >
      <Box marginTop={top} height={rows} columnGap={GAP} flexShrink={0}>
        {picture}
        <Box flexDirection="column" width={columns} overflowY="hidden">
          <Box flexDirection="column" marginBottom={1} flexShrink={0}>
            {seated.map((member, seat) => (
              <Seat key={seat} member={member} nameColumns={nameColumns} twoRows={twoRows} />
            ))}
            <Spectators room={room} />
          </Box>
          {todo ? (
            <Paragraph columns={columns} bold color={look.accent}>
              {todo}
            </Paragraph>
          ) : (
            <Paragraph columns={columns} bold>
              {alone ? text.waitingForGuest : text.waitingForReady}
            </Paragraph>
          )}
          <Knock room={room} columns={columns} />
          {bottom.completions?.({ columns, rows: rows - seatRows - 4 }) ?? (
            <>
              <Box flexDirection="column" overflowY="hidden">
                {alone ? (
                  invitation
                ) : (
                  <Box marginY={1} flexShrink={0}>
                    <Dim>{about.flatMap((paragraph) => wrap(paragraph, columns)).join('\n')}</Dim>
                  </Box>
                )}
              </Box>
              <Box flexDirection="column" flexGrow={1} flexBasis={0} minHeight={Math.min(lines.length, LEAST_LOG_ROWS)}>
                <Log lines={lines} columns={columns} rows={rows} />
              </Box>
            </>
          )}
        </Box>
      </Box>
      <Box flexGrow={1} />
      {bottom.row}
    </Frame>
  );
}

/** Until a guest has been let in. `children` are advice, for when it takes long. */
export function Arriving({ room, children }: { readonly room: RoomView; readonly children?: ReactNode }): ReactElement {
  const text = roomText();
  const card = useCard(CARD);
  const doing =
    room.status === 'knocking'
      ? text.knocking
      : text[room.status === 'searching' ? 'searching' : 'connecting'](room.name);
  return (
    <Frame title={text.joining} hints={[]} backLabel={text.cancel} {...card}>
      <Box marginY={1} flexShrink={0}>
        <Text bold>
          <Spinner /> {doing}
        </Text>
      </Box>
      {children}
    </Frame>
  );
}
