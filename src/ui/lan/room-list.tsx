import { Text } from 'ink';
import { type ReactElement, useMemo, useState } from 'react';
import type { ListedRoom } from '../../discovery/room.ts';
import type { KnownRoom } from '../../room/view.ts';
import type { LanOptions } from '../../session/api.ts';
import { heldSeats } from '../../session/unfinished.ts';
import { type ScreenSource, useActive, useLook, useSettings } from '../shell/context.ts';
import { fit, widest } from '../text/columns.ts';
import { describeRoomState, networkText, roomCells } from '../text/network.ts';
import { List } from '../widgets/list.tsx';
import { Dim, Line } from '../widgets/text.tsx';

/** The screen for entering a listed room, or what was typed: a name, an address, or nothing for any room. */
export type JoinRoom = (target: (KnownRoom & Pick<ListedRoom, 'game'>) | string, watch: boolean) => ScreenSource;
export type Joiner = (options: LanOptions) => JoinRoom;

export const hasSeat = (room: ListedRoom): boolean => room.compatible && room.players < room.seats;

/** Whether Enter plays rather than watches: a seat is free, or is kept for you from an unfinished game. */
export function useMayPlay(): (room: ListedRoom) => boolean {
  const { nickname } = useSettings();
  const active = useActive();
  const held = useMemo(() => (active ? heldSeats(nickname) : []), [active, nickname]);
  return (room) => hasSeat(room) || held.some(({ roomId }) => roomId === room.id);
}

/** The chosen room stays chosen while others come and go. */
export function useChosenRoom(rooms: readonly ListedRoom[]): [number, (index: number) => void] {
  const [id, setId] = useState<string | undefined>();
  const chosen = rooms.findIndex((room) => room.id === id);
  return [chosen >= 0 ? chosen : Math.max(0, rooms.findIndex(hasSeat)), (index) => setId(rooms[index]?.id)];
}

/** Enough for the rule. */
const LEAST_TERMS = 11;

interface RoomListProps {
  readonly rooms: readonly ListedRoom[];
  readonly selected: number;
  readonly onSelect: (index: number) => void;
  readonly onChoose: (room: ListedRoom) => void;
  readonly columns: number;
  readonly rows: number;
  readonly focused: boolean;
}

export function RoomList({ rooms, columns, rows, ...list }: RoomListProps): ReactElement {
  const look = useLook();
  const headings = networkText().columns;
  const table = [headings, ...rooms.map(roomCells)];
  const wanted = (column: number): number => widest(table.map((cells) => cells[column] ?? '')) + 2;
  // In a narrow list the host's name goes first, and then the terms are cut, so that the name and the state stay in view.
  const free = Math.max(20, columns - wanted(3));
  const name = Math.min(wanted(0), free - Math.min(LEAST_TERMS, wanted(2)));
  const terms = Math.min(wanted(2), free - name);
  const widths = [name, name + wanted(1) + terms <= free ? wanted(1) : 0, terms];
  const start = (cells: readonly string[]): string =>
    widths.map((width, column) => (width > 0 ? `${fit(cells[column] ?? '', width - 2)}  ` : '')).join('');
  return (
    <>
      <Line>
        <Dim>{`  ${start(headings)}${headings[3]}`}</Dim>
      </Line>
      <List items={rooms} rows={rows - 1} {...list}>
        {(room) => (
          <>
            {start(roomCells(room))}
            <Text color={hasSeat(room) ? look.good : undefined}>{describeRoomState(room)}</Text>
          </>
        )}
      </List>
    </>
  );
}
