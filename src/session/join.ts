import { formatAddress } from '../protocol/address.ts';
import { realNetwork } from '../protocol/real-network.ts';
import type { JoinOptions, Session } from './api.ts';
import { GuestSession } from './guest-session.ts';
import { findHeldSeat } from './held-seat.ts';
import { openProtocolLog } from './protocol-log.ts';
import { resumeGame } from './resume.ts';
import { diskStorage } from './storage.ts';
import { targetOf } from './target.ts';
import { heldSeats } from './unfinished.ts';

/** The view's `room.status` tells how the joining goes. Joining the room of an unfinished game resumes that game. */
export async function joinRoom({ name, watch = false, ...options }: JoinOptions): Promise<Session> {
  const target = targetOf(options.target);
  const network = realNetwork(options.interface);
  const seat = watch ? undefined : await findHeldSeat(network, target, heldSeats(name));
  if (seat) return resumeGame(seat.id, { ...options, address: seat.address && formatAddress(seat.address) });
  const logged = openProtocolLog(options.log);
  return logged(
    new GuestSession({ network, storage: diskStorage(), name, target, watch, interface: options.interface }),
  );
}
