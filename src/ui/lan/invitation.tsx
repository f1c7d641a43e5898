import { Box, type DOMElement, Text } from 'ink';
import { type ReactElement, useRef } from 'react';
import type { ListedRoom } from '../../discovery/room.ts';
import { DEFAULT_ROOM_PORT } from '../../protocol/ports.ts';
import type { RoomView } from '../../room/view.ts';
import { type PromptState, plainLine } from '../room/prompt.ts';
import { useLook, useShell } from '../shell/context.ts';
import { useKeyMap, useRowClick } from '../shell/hooks.ts';
import { describeTerms, networkText } from '../text/network.ts';
import { roomText } from '../text/room-screen.ts';
import { Dim, Line, Paragraph } from '../widgets/text.tsx';
import { hasSeat, type JoinRoom } from './room-list.tsx';
import { useRooms } from './use-rooms.ts';

const MOST_SHOWN = 3;

interface InvitationProps {
  readonly room: RoomView;
  readonly addresses: readonly string[];
  /** A room's number is typed like anything else, since a message may begin with one. */
  readonly prompt: PromptState;
  readonly join: JoinRoom;
}

/** For a host who waits alone: how others get in, and other open rooms, in case both chose to host. */
export function Invitation({ room, addresses, prompt, join }: InvitationProps): ReactElement {
  const shell = useShell();
  const look = useLook();
  const text = roomText();
  const others = useRooms()
    .filter((other) => other.id !== room.id && hasSeat(other))
    .slice(0, MOST_SHOWN);
  const goTo = (other: ListedRoom): void => shell.replace(join(other, false));
  const numbered = others[Number(plainLine(prompt.typing)) - 1];
  useKeyMap({ enter: numbered && (() => goTo(numbered)) });
  const list = useRef<DOMElement>(null);
  useRowClick(list, others, goTo);
  const port = room.port === DEFAULT_ROOM_PORT ? '' : `:${room.port}`;
  return (
    <>
      {others.length > 0 && (
        <Box flexDirection="column" marginTop={1} flexShrink={0}>
          <Paragraph bold color={look.info}>
            {text.otherRooms}
          </Paragraph>
          <Box ref={list} flexDirection="column">
            {others.map((other, index) => (
              <Line key={other.id}>
                <Text bold color={look.accent}>{`  ${index + 1}  `}</Text>
                {other.name}
                <Dim>{`  ${describeTerms(other)}`}</Dim>
              </Line>
            ))}
          </Box>
        </Box>
      )}
      <Box flexDirection="column" marginY={1} flexShrink={0}>
        <Paragraph>{text.howToJoin}</Paragraph>
        {addresses.slice(0, MOST_SHOWN).map((address) => (
          <Line key={address} bold>{`  gomoku join ${address}${port}`}</Line>
        ))}
      </Box>
      <Box flexShrink={0}>
        <Dim>{networkText().firewallNote}</Dim>
      </Box>
    </>
  );
}
