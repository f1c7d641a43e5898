import type { GameName } from '../../arcade/names.ts';
import { realClock, realNetwork } from '../../protocol/real-network.ts';
import type { JoinOptions } from '../api.ts';
import { openProtocolLog } from '../protocol-log.ts';
import type { ArcadeSession, Plan } from './api.ts';
import { type ArcadeHostOptions, hostArcade, joinArcade } from './lan.ts';
import { SoloSession } from './solo.ts';

/** Sessions on this machine's own clock and network. */

export function playAlone(plan: Plan, name: string): ArcadeSession {
  return new SoloSession(plan, name, realClock);
}

export function hostGame(plan: Plan, options: ArcadeHostOptions): ArcadeSession {
  return openProtocolLog(options.log)(hostArcade(realNetwork(options.interface), plan, options));
}

export function joinGame(game: GameName, options: JoinOptions): ArcadeSession {
  return openProtocolLog(options.log)(joinArcade(realNetwork(options.interface), game, options));
}
