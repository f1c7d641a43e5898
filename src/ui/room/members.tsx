import { Text } from 'ink';
import type { ReactElement } from 'react';
import type { LinkStats } from '../../protocol/api.ts';
import type { MemberView, RoomCommand, RoomView } from '../../room/view.ts';
import { useLook } from '../shell/context.ts';
import { Reader } from '../shell/help.tsx';
import { type Store, useStore } from '../shell/hooks.ts';
import { roomText } from '../text/room-screen.ts';
import { Dim, Line, Paragraph } from '../widgets/text.tsx';
import { type LogLine, logLineText } from './log.tsx';
import { NO, type Shortcut, YES } from './shortcut.ts';

function describeLink({ roundTripMs, loss }: LinkStats): string {
  const text = roomText();
  const percent = Math.round(loss * 100);
  return text.link(Math.max(1, Math.round(roundTripMs))) + (percent > 0 ? ` · ${text.loss(percent)}` : '');
}

/** `you · host`, and for the host also the member's address and link. */
export function describeMember({ isYou, isHost, present, link }: MemberView): string {
  const text = roomText();
  const figures = link ? [link.address.host, present && describeLink(link)] : [];
  return [isYou && text.you, isHost && text.host, !present && text.away, ...figures].filter(Boolean).join(' · ');
}

/** For the title's row. */
export function LinkFigure({ room }: { readonly room: RoomView }): ReactElement | null {
  const look = useLook();
  const playerAway = room.members.some(({ seat, present }) => seat !== null && !present);
  if (room.hostAway || (room.hosting && playerAway)) return <Text color={look.bad}>{roomText().noLink}</Text>;
  return room.link && <Dim>{describeLink(room.link)}</Dim>;
}

export function Spectators({ room }: { readonly room: RoomView }): ReactElement | null {
  const names = room.members.filter(({ seat }) => seat === null).map(({ name }) => name);
  if (names.length === 0) return null;
  const count = names.length > 2 ? `(${names.length}) ` : '';
  return (
    <Line>
      <Dim>{roomText().watching(count + names.join(', '))}</Dim>
    </Line>
  );
}

/** The first who waits at the door of a private room. */
export function Knock({ room, columns }: { readonly room: RoomView; readonly columns?: number }): ReactElement | null {
  const look = useLook();
  const [knock] = room.knocks;
  if (!knock) return null;
  return (
    <Paragraph columns={columns} bold color={look.info}>
      {roomText().knocks(knock.name, knock.address.host)}
    </Paragraph>
  );
}

export function knockShortcuts(room: RoomView | null, send: (command: RoomCommand) => void): Shortcut[] {
  const name = room?.knocks[0]?.name;
  if (name === undefined) return [];
  return [
    { ...YES, about: name, label: roomText().admit, run: () => send({ type: 'admit', name }) },
    { ...NO, about: name, label: roomText().deny, run: () => send({ type: 'deny', name }) },
  ];
}

interface MembersProps<View> {
  readonly store: Store<View>;
  readonly linesOf: (view: View) => readonly LogLine[];
}

/** Everyone in the room, and its whole log. */
export function MembersScreen<View extends { readonly room: RoomView | null }>(
  props: MembersProps<View>,
): ReactElement {
  const view = useStore(props.store);
  const text = roomText();
  const members = (view.room?.members ?? []).map((member) => {
    const details = [member.seat === null ? text.spectator : text.player, describeMember(member)];
    return [member.name, details.filter(Boolean).join(' · ')] as const;
  });
  const sections = [
    { title: text.members, entries: members },
    { title: text.log, entries: props.linesOf(view).map(logLineText) },
  ];
  return <Reader title={view.room?.name ?? ''} sections={sections} />;
}
