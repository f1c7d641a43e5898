import { createEngine } from '../engine/engine.ts';
import type { GameSetup } from '../game/setup.ts';
import { realClock } from '../protocol/real-network.ts';
import { cleanText } from '../protocol/text.ts';
import { MAX_NAME_LENGTH } from '../room/limits.ts';
import { uniqueName } from '../room/state.ts';
import type { OfflineOptions, Opponent, Session } from './api.ts';
import { Computer } from './computer.ts';
import type { JournalOf } from './journal.ts';
import { type OfflineParts, type OfflinePlan, OfflineSession } from './offline-session.ts';
import { diskStorage, NO_STORAGE, type Storage } from './storage.ts';

/** Rejects with an `EngineError` if an external engine cannot be started. */
export async function startOfflineGame(options: OfflineOptions): Promise<Session> {
  const { opponent, moves = [] } = options;
  const setup: GameSetup = moves.length > 0 ? { ...options.setup, opening: 'free' } : options.setup;
  const { computer, name: engineName } = await seatOpponent(opponent, setup);
  const name = cleanText(options.name, MAX_NAME_LENGTH);
  const opponentName = cleanText(engineName ?? options.opponentName ?? defaultName(opponent), MAX_NAME_LENGTH);
  const opens = options.color === 'random' ? Math.random() < 0.5 : options.color === 'black';
  const plan: OfflinePlan = {
    setup,
    opponent,
    names: [name, uniqueName(opponentName, [{ name }])],
    opener: opens ? 0 : 1,
    moves: [...moves],
    wins: [0, 0],
  };
  return new OfflineSession(plan, parts(computer, options.save === false ? NO_STORAGE : diskStorage()));
}

export async function resumeOfflineGame({ game, ...plan }: JournalOf<'offline'>, storage: Storage): Promise<Session> {
  const { computer } = await seatOpponent(plan.opponent, plan.setup);
  try {
    return new OfflineSession(plan, parts(computer, storage), game);
  } catch (error) {
    await computer?.close();
    throw error;
  }
}

function parts(computer: Computer | null, storage: Storage): OfflineParts {
  return { clock: realClock, storage, computer, makeAdviser: () => new Computer(createEngine()) };
}

function defaultName(opponent: Opponent): string {
  return opponent.kind === 'level' ? `Computer ${opponent.level}` : 'Guest';
}

async function seatOpponent(
  opponent: Opponent,
  setup: GameSetup,
): Promise<{ computer: Computer | null; name?: string }> {
  if (opponent.kind === 'person') return { computer: null };
  if (opponent.kind === 'level')
    return { computer: new Computer(createEngine({ yields: true }), { level: opponent.level }) };
  const { ExternalEngine } = await import('../engine/gomocup/external-engine.ts');
  const engine = new ExternalEngine(opponent.command);
  await engine.prepare(setup.rule, setup.size);
  return { computer: new Computer(engine, { timeMs: opponent.timeMs }), name: engine.name };
}
