import { browse } from '../discovery/browse.ts';
import type { ListedRoom } from '../discovery/room.ts';
import type { Address, Network } from '../protocol/api.ts';
import type { GuestRoomOptions } from '../room/guest.ts';
import { sameName } from '../room/state.ts';
import type { KnownRoom } from '../room/view.ts';

/** Enough to find a room at 30% loss. Only someone with an unfinished game ever waits for it. */
const LOOK_MS = 300;

export interface HeldSeat {
  /** For `resumeGame`. */
  readonly id: string;
  readonly roomId: string;
  /** Where the room was just seen. */
  readonly address?: Address;
}

/** The seat that the room meant by `target` keeps for this person. To a newcomer that room would be full. */
export async function findHeldSeat(
  network: Network,
  target: GuestRoomOptions['target'],
  seats: readonly HeldSeat[],
): Promise<HeldSeat | undefined> {
  const seatIn = ({ id, addresses }: KnownRoom): HeldSeat | undefined => {
    const seat = seats.find(({ roomId }) => roomId === id);
    return seat && { ...seat, address: addresses[0] };
  };
  if (seats.length === 0) return undefined;
  if ('addresses' in target && target.id !== null) return seatIn(target);

  const machine = 'addresses' in target ? target.addresses[0] : target.machine;
  const isMeant = ({ name }: ListedRoom): boolean =>
    machine !== undefined || !target.name || sameName(name, target.name);
  return new Promise((resolve) => {
    const finish = (seat?: HeldSeat): void => {
      cancelWait();
      browser.stop();
      resolve(seat);
    };
    const cancelWait = network.clock.after(LOOK_MS, finish);
    const browser = browse(
      network,
      (rooms) => {
        const seat = rooms.filter(isMeant).map(seatIn).find(Boolean);
        if (seat) finish(seat);
      },
      machine,
    );
  });
}
