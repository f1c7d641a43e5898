import { browse, type RoomBrowser } from '../../discovery/browse.ts';
import type { ListedRoom } from '../../discovery/room.ts';
import type { Network } from '../../protocol/api.ts';
import { sameName } from '../../room/state.ts';
import { GAME_NAME } from '../../session/gomoku.ts';
import { guidanceText } from '../text/guidance.ts';
import { roomCells } from '../text/network.ts';
import type { Report } from './reports.ts';
import { roomsReport } from './rooms-report.ts';

/** The commands for rooms, which the full screen's lobby does with its list. */
export const ROOM_COMMANDS = { rooms: '', join: '[ROOM]', watch: '[ROOM]' } as const;

/** The rooms beside the lobby's people. */
export class LobbyRooms {
  private readonly browser: RoomBrowser;

  /** `announce` hears of each room that opens or closes. */
  constructor(network: Network, announce: (...report: Report) => void) {
    let before: readonly ListedRoom[] = [];
    this.browser = browse(network, (rooms) => {
      const text = guidanceText().rooms;
      const missingFrom = (others: readonly ListedRoom[]) => (room: ListedRoom) =>
        !others.some(({ id }) => id === room.id);
      for (const room of rooms.filter(missingFrom(before))) {
        announce(
          { event: 'room', room: room.name, open: true },
          text.opened(roomCells(room).filter(Boolean).join(', ')),
        );
      }
      for (const { name } of before.filter(missingFrom(rooms))) {
        announce({ event: 'room', room: name, open: false }, text.closed(name));
      }
      before = rooms;
    });
  }

  report(): Report {
    return roomsReport(this.browser.rooms());
  }

  /** The gomoku room of that name or, with none, the likeliest one. */
  find(name: string, watch: boolean): ListedRoom | undefined {
    const rooms = this.browser
      .rooms()
      .filter((room) => room.game === GAME_NAME && (!name || sameName(room.name, name)));
    return rooms.find(({ state, players, seats }) => (watch ? state === 'playing' : players < seats)) ?? rooms[0];
  }

  stop(): void {
    this.browser.stop();
  }
}
