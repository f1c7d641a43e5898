import type { Address, Network } from '../protocol/api.ts';
import { openFirstFree, ROOM_PORTS } from '../protocol/ports.ts';
import { realNetwork } from '../protocol/real-network.ts';
import type { ResumeOptions, Session } from './api.ts';
import { GuestSession } from './guest-session.ts';
import { housePlayer } from './host.ts';
import { HostSession } from './host-session.ts';
import type { JournalOf } from './journal.ts';
import type { HousePlayer } from './lan-session.ts';
import { openProtocolLog } from './protocol-log.ts';
import type { Storage } from './storage.ts';
import { typedAddresses } from './target.ts';

export async function resumeLanGame(
  saved: JournalOf<'host' | 'guest'>,
  storage: Storage,
  options: ResumeOptions,
): Promise<Session> {
  const journal = { ...saved, interface: options.interface ?? saved.interface };
  const elsewhere = options.address === undefined ? [] : typedAddresses(options.address);
  const logged = openProtocolLog(options.log);
  const network = realNetwork(journal.interface);
  if (journal.kind === 'guest') return logged(resumeJoined(journal, network, storage, elsewhere));
  const house = await housePlayer(journal.bot);
  try {
    return logged(resumeHosting(journal, network, storage, elsewhere, house));
  } catch (error) {
    await house?.computer.close();
    throw error;
  }
}

/** `elsewhere` is where the user says that the guest is now. */
export function resumeHosting(
  journal: JournalOf<'host'>,
  network: Network,
  storage: Storage,
  elsewhere: readonly Address[],
  house?: HousePlayer,
): HostSession {
  const { setup, keys, game: saved } = journal;
  const socket = openFirstFree(network, [journal.port, ...ROOM_PORTS]);
  const room = { secret: Buffer.from(journal.secret, 'hex'), state: journal.room, keys };
  try {
    const session = new HostSession({
      network,
      socket,
      storage,
      setup,
      room,
      house,
      saved,
      interface: journal.interface,
    });
    if (elsewhere[0]) session.room.announceTo(elsewhere[0].host);
    return session;
  } catch (error) {
    socket.close();
    throw error;
  }
}

/** `elsewhere` is where the user says that the host is now. */
export function resumeJoined(
  journal: JournalOf<'guest'>,
  network: Network,
  storage: Storage,
  elsewhere: readonly Address[],
): GuestSession {
  const { room: state, you, name, hostKey, address, setup, game, recorded } = journal;
  return new GuestSession({
    network,
    storage,
    name,
    watch: false,
    target: { id: state.id, name: state.name, addresses: [...elsewhere, address] },
    saved: { secret: Buffer.from(journal.secret, 'hex'), state, you, hostKey, address },
    resumed: { setup, game, recorded },
    interface: journal.interface,
  });
}
