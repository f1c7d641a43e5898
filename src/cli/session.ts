import { openingSuits } from '../board/opening-steps.ts';
import { DEFAULT_SETUP, type GameSetup } from '../game/setup.ts';
import { cleanText } from '../protocol/text.ts';
import { MAX_NAME_LENGTH } from '../room/limits.ts';
import type { Closure } from '../room/view.ts';
import type { Session } from '../session/api.ts';
import { hasTerminal } from '../ui/terminal/available.ts';
import { explainFailure } from '../ui/text/failures.ts';
import { playText } from '../ui/text/play-commands.ts';
import { describeClosure } from '../ui/text/refusals.ts';
import { Failure } from './failure.ts';

/** What the commands that play a game have in common. */

export interface SessionFlags {
  readonly name?: string;
  readonly json?: boolean;
  readonly interface?: string;
  readonly log?: string;
}

export function setupFrom({ rule, size, opening, clock }: Partial<GameSetup>): GameSetup {
  const setup: GameSetup = {
    rule: rule ?? DEFAULT_SETUP.rule,
    size: size ?? DEFAULT_SETUP.size,
    opening: opening ?? DEFAULT_SETUP.opening,
    clock: clock ?? DEFAULT_SETUP.clock,
  };
  if (!openingSuits(setup.opening, setup.rule)) throw new Failure('usage', playText().needsRenju(setup.opening));
  return setup;
}

export function usesFullScreen(flags: SessionFlags): boolean {
  return !flags.json && hasTerminal();
}

/** The name given, or else the saved nickname, which a first run makes up. */
export async function nicknameFrom(flags: SessionFlags): Promise<string> {
  if (flags.name !== undefined) {
    const name = cleanText(flags.name, MAX_NAME_LENGTH);
    if (!name) throw new Failure('usage', playText().blankName);
    return name;
  }
  const settings = (await import('../settings/store.ts')).openSettings();
  if (settings.firstRun) settings.update({});
  if (settings.problem && !usesFullScreen(flags)) {
    const { describeSettingsProblem } = await import('../ui/text/settings-problem.ts');
    process.stderr.write(`gomoku: ${describeSettingsProblem(settings.problem)}\n`);
  }
  return settings.current.nickname;
}

/** Turns what stopped a session from starting into a message. */
export async function started<Started>(
  start: () => Promise<Started> | Started,
  explain = explainFailure,
): Promise<Started> {
  try {
    return await start();
  } catch (error) {
    const { code, message } = explain(error);
    throw new Failure(code, message);
  }
}

/** Runs a session to its end, in the full screen or in line mode. Says why if its room closed first. */
export async function runSession(session: Session, flags: SessionFlags, unattended = false): Promise<Closure | null> {
  if (usesFullScreen(flags)) {
    await (await import('../ui/launch.tsx')).showSession(session, flags);
    return null;
  }
  return (await import('../ui/line/game.ts')).playInLines(session, flags, unattended);
}

/** A host who closes the room is the ordinary end of a visit. Any other closure fails the command. */
export function failOnClosure(closure: Closure | null): void {
  if (closure && closure.reason !== 'host-left') throw new Failure(closure.reason, describeClosure(closure));
}
