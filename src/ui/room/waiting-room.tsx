import { Box, Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import type { MemberView, RoomCommand, RoomView } from '../../room/view.ts';
import { useLook } from '../shell/context.ts';
import { Frame, type FrameProps } from '../shell/frame.tsx';
import { useBodySize } from '../shell/page.tsx';
import { roomText } from '../text/room-screen.ts';
import { Spinner } from '../widgets/spinner.tsx';
import { Dim, fit, Line, Paragraph, widest, wrap } from '../widgets/text.tsx';
import { type ConsoleOptions, useConsole } from './console.tsx';
import { Log, type LogLine } from './log.tsx';
import { describeMember, Knock, knockShortcuts, LinkFigure, Spectators } from './members.tsx';
import type { Shortcut } from './prompt.ts';

const WIDTH = 90;

export interface WaitingRoomProps extends Pick<FrameProps, 'help'> {
  readonly room: RoomView;
  /** What is played here. */
  readonly subtitle: string;
  /** Its rules, in a few short paragraphs. */
  readonly about?: readonly string[];
  readonly lines: readonly LogLine[];
  readonly send: (command: RoomCommand) => void;
  readonly prompt: Omit<ConsoleOptions, 'columns' | 'shortcuts'>;
  /** Shown to a host who is still alone. */
  readonly invitation?: ReactNode;
}

function Seat({
  member,
  nameColumns,
}: {
  readonly member: MemberView | undefined;
  readonly nameColumns: number;
}): ReactElement {
  const look = useLook();
  const text = roomText();
  if (!member)
    return (
      <Line>
        <Dim>{`  · ${text.emptySeat}`}</Dim>
      </Line>
    );
  const state = fit(member.ready ? text.ready : text.notReady, widest([text.ready, text.notReady]) + 2);
  return (
    <Line>
      <Text color={member.ready ? look.good : undefined}>{member.ready ? '  ✓ ' : '  · '}</Text>
      <Text bold>{fit(member.name, nameColumns)}</Text>
      <Text color={member.ready ? look.good : undefined}>{state}</Text>
      <Dim>{describeMember(member)}</Dim>
    </Line>
  );
}

/** A room before its game, whatever that game is. */
export function WaitingRoom({
  room,
  subtitle,
  about = [],
  lines,
  send,
  prompt,
  invitation,
  help,
}: WaitingRoomProps): ReactElement {
  const look = useLook();
  const body = useBodySize();
  const text = roomText();
  const columns = Math.min(WIDTH, body.columns);
  const you = room.members.find(({ isYou }) => isYou);
  const seated = Array.from({ length: room.seats }, (_, seat) => room.members.find((member) => member.seat === seat));
  const playing = you !== undefined && you.seat !== null;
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
  const bottom = useConsole({ ...prompt, columns, shortcuts: [...knockShortcuts(room, send), ...main] });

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
      width={WIDTH}
      needs={{ columns: 46, rows: room.seats + 10 }}
      help={help}
    >
      <Box flexDirection="column" marginY={1} flexShrink={0}>
        {seated.map((member, seat) => (
          <Seat key={seat} member={member} nameColumns={widest(seated.map((other) => other?.name ?? '')) + 3} />
        ))}
        <Spectators room={room} />
      </Box>
      {todo ? (
        <Paragraph bold color={look.accent}>
          {todo}
        </Paragraph>
      ) : (
        <Line bold>{alone ? text.waitingForGuest : text.waitingForReady}</Line>
      )}
      <Knock room={room} />
      {bottom.completions?.(body.rows - room.seats - 6) ?? (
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
          <Log lines={lines} columns={columns} rows={body.rows} />
        </>
      )}
      {bottom.row}
    </Frame>
  );
}

/** Until a guest has been let in. `children` are advice, for when it takes long. */
export function Arriving({ room, children }: { readonly room: RoomView; readonly children?: ReactNode }): ReactElement {
  const text = roomText();
  const doing =
    room.status === 'knocking'
      ? text.knocking
      : text[room.status === 'searching' ? 'searching' : 'connecting'](room.name);
  return (
    <Frame title={text.joining} hints={[]} backLabel={text.cancel} width={WIDTH}>
      <Box marginY={1} flexShrink={0}>
        <Text bold>
          <Spinner /> {doing}
        </Text>
      </Box>
      {children}
    </Frame>
  );
}
