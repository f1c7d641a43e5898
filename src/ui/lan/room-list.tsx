import { Text } from 'ink';
import { type ReactElement, useState } from 'react';
import type { ListedRoom } from '../../discovery/room.ts';
import type { LanOptions } from '../../session/api.ts';
import { type ScreenSource, useLook } from '../shell/context.ts';
import { fit, widest } from '../text/columns.ts';
import { gameText } from '../text/game.ts';
import { lanText } from '../text/lan.ts';
import { roomText } from '../text/room-screen.ts';
import { List } from '../widgets/list.tsx';
import { Dim, Line } from '../widgets/text.tsx';

/** The screen for entering a listed room, or what was typed: a name, an address, or nothing for any room. */
export type JoinRoom = (target: ListedRoom | string, watch: boolean) => ScreenSource;
export type Joiner = (options: LanOptions) => JoinRoom;

export const hasSeat = (room: ListedRoom): boolean => room.compatible && room.players < room.seats;

export function describeGame({ game, details: { rule, size, opening, clock } }: ListedRoom): string {
  if (game !== 'gomoku') return game;
  const { rules, openings } = gameText();
  const named = (names: Record<string, string>, key: unknown): string =>
    (Object.hasOwn(names, `${key}`) && names[`${key}`]) || `${key}`;
  return [
    rule && named(rules, rule),
    size && `${size}x${size}`,
    opening && opening !== 'free' && named(openings, opening),
    clock,
  ]
    .filter(Boolean)
    .join(' ');
}

function describeState(room: ListedRoom): string {
  const text = lanText();
  if (!room.compatible) return text.states.otherVersion;
  const state = room.state === 'playing' ? text.states.playing : hasSeat(room) ? text.states.open : text.states.full;
  return [state, room.private && roomText().privateRoom, room.watchers > 0 && text.watchers(room.watchers)]
    .filter(Boolean)
    .join(', ');
}

/** The chosen room stays chosen while others come and go. */
export function useChosenRoom(rooms: readonly ListedRoom[]): [number, (index: number) => void] {
  const [id, setId] = useState<string | undefined>();
  const chosen = rooms.findIndex((room) => room.id === id);
  return [chosen >= 0 ? chosen : Math.max(0, rooms.findIndex(hasSeat)), (index) => setId(rooms[index]?.id)];
}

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
  const headings = lanText().columns;
  const cellsOf = (room: ListedRoom): string[] => [room.name, room.host, describeGame(room), describeState(room)];
  const table = [headings, ...rooms.map(cellsOf)];
  // The names give way first, so that the game and the state stay in view.
  const most = [Math.floor(columns / 4), Math.floor(columns / 6), Math.floor(columns / 3)];
  const widths = most.map((limit, column) => Math.min(limit, widest(table.map((cells) => cells[column] ?? ''))));
  const start = (cells: readonly string[]): string =>
    widths.map((width, column) => `${fit(cells[column] ?? '', width)}  `).join('');
  return (
    <>
      <Line>
        <Dim>{`  ${start(headings)}${headings[3]}`}</Dim>
      </Line>
      <List items={rooms} rows={rows - 1} {...list}>
        {(room) => (
          <>
            {start(cellsOf(room))}
            <Text color={hasSeat(room) ? look.good : undefined}>{describeState(room)}</Text>
          </>
        )}
      </List>
    </>
  );
}
