import { realNetwork } from '../protocol/real-network.ts';
import type { JoinOptions, Session } from './api.ts';
import { GuestSession } from './guest-session.ts';
import { openProtocolLog } from './protocol-log.ts';
import { diskStorage } from './storage.ts';
import { targetOf } from './target.ts';

/** Resolves at once; the view's `room.status` then tells how the joining goes. */
export async function joinRoom({ name, watch = false, ...options }: JoinOptions): Promise<Session> {
  const target = targetOf(options.target);
  const logged = openProtocolLog(options.log);
  const network = realNetwork(options.interface);
  return logged(
    new GuestSession({ network, storage: diskStorage(), name, target, watch, interface: options.interface }),
  );
}
