import type { GameSetup } from '../game/setup.ts';
import type { HostOptions } from '../session/api.ts';
import { hostRoom } from '../session/host.ts';
import { gameText } from '../ui/text/game.ts';
import { nicknameFrom, runSession, type SessionFlags, setupFrom, started } from './session.ts';

type HostFlags = SessionFlags & Partial<GameSetup> & Pick<HostOptions, 'room' | 'private' | 'port' | 'bot'>;

export async function host(flags: HostFlags): Promise<void> {
  const { bot } = flags;
  const setup = setupFrom(flags);
  const name = bot !== undefined && flags.name === undefined ? gameText().computer(bot) : await nicknameFrom(flags);
  await runSession(await started(() => hostRoom({ ...flags, setup, name })), flags, bot !== undefined);
}
