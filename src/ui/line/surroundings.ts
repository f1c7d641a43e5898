import { browse, type RoomBrowser } from '../../discovery/browse.ts';
import type { ListedRoom } from '../../discovery/room.ts';
import { formatAddress } from '../../protocol/address.ts';
import type { Cancel, Network } from '../../protocol/api.ts';
import type { RoomView } from '../../room/view.ts';
import type { Session } from '../../session/api.ts';
import { emptyListAdvice } from '../report/doctor.ts';
import { guidanceText } from '../text/guidance.ts';
import { roomsReport } from './rooms-report.ts';

const SEARCH_PATIENCE_MS = 3000;

const say = (...lines: readonly string[]): void => void process.stdout.write(`${lines.join('\n')}\n`);

const waitsAlone = (room: RoomView | null): boolean =>
  room?.status === 'searching' ||
  (room?.status === 'open' && room.hosting && room.members.filter(({ seat }) => seat !== null).length === 1);

/** Tells a host who waits of other open rooms, so that two hosts still meet, and a guest why no room was found. */
export function reportSurroundings(session: Session, network: Network): Cancel {
  const mentioned = new Set<string>();
  let browser: RoomBrowser | null = null;

  const mention = (rooms: readonly ListedRoom[]): void => {
    const own = session.view().room;
    for (const { id, name, address, compatible, players, seats } of own?.hosting ? rooms : []) {
      if (id === own?.id || !compatible || players >= seats || mentioned.has(id)) continue;
      mentioned.add(id);
      say(guidanceText().otherRoom(name, formatAddress(address)));
    }
  };
  const follow = (wanted: boolean): void => {
    if (wanted) browser ??= browse(network, mention);
    else {
      browser?.stop();
      browser = null;
    }
  };
  const cancelAdvice = network.clock.after(SEARCH_PATIENCE_MS, () => {
    if (session.view().room?.status !== 'searching') return;
    const rooms = browser?.rooms() ?? [];
    say(...(rooms.length > 0 ? [guidanceText().noPlace, roomsReport(rooms)[1]] : emptyListAdvice(network)));
  });
  const unsubscribe = session.subscribe(() => follow(waitsAlone(session.view().room)));
  follow(waitsAlone(session.view().room));
  return () => {
    unsubscribe();
    cancelAdvice();
    follow(false);
  };
}
