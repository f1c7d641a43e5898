import type { ListedRoom } from '../../discovery/room.ts';
import { alignColumns } from '../report/columns.ts';
import { doctorText } from '../text/doctor.ts';
import { networkText, roomCells } from '../text/network.ts';
import type { Report } from './reports.ts';

export function roomsReport(rooms: readonly ListedRoom[]): Report {
  const listed = rooms.map(({ name, address, state, players, seats, game, details }) => {
    return { room: name, address: address.host, port: address.port, game, details, state, players, seats };
  });
  const table = alignColumns([networkText().columns, ...rooms.map(roomCells)]);
  return [{ event: 'rooms', rooms: listed }, rooms.length > 0 ? table.join('\n') : doctorText().noRooms];
}
