import { realNetwork } from '../protocol/real-network.ts';
import type { Lobby } from '../room/lobby/api.ts';
import { openLobby } from '../room/lobby/lobby.ts';
import type { LanOptions } from './api.ts';
import { openProtocolLog } from './protocol-log.ts';

/** Throws a `NetworkError` if the interface cannot be had, and a `RecordError` if the log cannot be written. */
export function enterLobby(options: LanOptions): Lobby {
  return openProtocolLog(options.log)(openLobby(realNetwork(options.interface), options.name));
}
