import { DEFAULT_LEVEL } from '../engine/api.ts';
import type { GameSetup } from '../game/setup.ts';
import type { OfflineOptions, Opponent } from '../session/api.ts';
import { startOfflineGame } from '../session/offline.ts';
import { opponentName } from '../ui/text/game.ts';
import { playText } from '../ui/text/play-commands.ts';
import { Failure } from './failure.ts';
import { nicknameFrom, runSession, type SessionFlags, setupFrom, started } from './session.ts';

interface PlayFlags extends SessionFlags, Partial<GameSetup> {
  readonly level?: number;
  readonly color?: OfflineOptions['color'];
  readonly twoPlayer?: boolean;
  readonly engine?: string;
  readonly time?: number;
}

function opponentFrom({ level = DEFAULT_LEVEL, twoPlayer, engine, time }: PlayFlags): Opponent {
  if (engine !== undefined) return { kind: 'command', command: engine, timeMs: time };
  if (time !== undefined) throw new Failure('usage', playText().timeNeedsEngine);
  return twoPlayer ? { kind: 'person' } : { kind: 'level', level };
}

export async function play(flags: PlayFlags): Promise<void> {
  const opponent = opponentFrom(flags);
  const options: OfflineOptions = {
    setup: setupFrom(flags),
    name: await nicknameFrom(flags),
    opponent,
    opponentName: opponentName(opponent),
    color: flags.color ?? 'black',
  };
  await runSession(await started(() => startOfflineGame(options)), flags);
}
