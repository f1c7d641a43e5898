import { realNetwork } from '../../protocol/real-network.ts';
import type { Closure } from '../../room/view.ts';
import type { Session } from '../../session/api.ts';
import { describeRefusal } from '../text/refusals.ts';
import { parseTyped, type Typed, type TypedCommand, type TypingError } from './commands.ts';
import { printer } from './console.ts';
import { narrate, saySuspended } from './narrator.ts';
import { boardReport, errorReport, helpReport, membersReport, type Report } from './reports.ts';
import { runSessionLines, until } from './room.ts';

export interface LineOptions {
  readonly json?: boolean;
  readonly interface?: string;
}

/** Runs a game of gomoku in line mode and closes it. Says why if the room closed first. */
export async function playInLines(
  session: Session,
  options: LineOptions,
  unattended: boolean,
): Promise<Closure | null> {
  const { json = false } = options;
  const print = printer(json);
  const engineIdle = (): Promise<void> => until(session, ({ game, room }) => room !== null || !game?.thinking);
  const looksAround = !json && !unattended && session.view().room !== null;
  // Its tables need string-width, which is slow to load.
  const surroundings = looksAround ? await import('./surroundings.ts') : undefined;
  narrate(session, json);
  const stopLooking = surroundings?.reportSurroundings(session, realNetwork(options.interface));
  const closure = await runSessionLines(session, {
    unattended,
    drain: engineIdle,
    async read(line, alone) {
      const typed = parseTyped(line);
      if (!typed) return true;
      // A move, or anything in a prepared list, waits for the engine's reply. A command typed by itself does not.
      if (!alone || typed.type === 'act') await engineIdle();
      const report = obey(session, typed);
      if (report) print(...report);
      return typed.type !== 'quit';
    },
  }).finally(stopLooking);
  if (!json) saySuspended(session.view());
  return closure;
}

const refusal = (code: Parameters<typeof describeRefusal>[0]): Report => errorReport(code, describeRefusal(code));

/** Passes a command on to the session, or answers it. */
export function obey(session: Session, typed: Typed | TypingError): Report | null {
  const { game, room, setup } = session.view();
  switch (typed.type) {
    case 'error':
      return errorReport(typed.code, typed.message);
    case 'help': {
      const scopes: TypedCommand['scope'][] = ['any', 'line', room ? 'room' : 'offline'];
      if (room?.hosting) scopes.push('host');
      return helpReport(setup?.opening === 'free' ? scopes : [...scopes, 'opening']);
    }
    case 'board':
      return game ? boardReport(game, session.times(), typed.move) : refusal('no-game');
    case 'who':
      if (room?.id) return membersReport(room.members);
      return refusal(room ? 'not-in-room' : 'offline');
    case 'quit':
      return null;
    default:
      session.send(typed);
      return null;
  }
}
