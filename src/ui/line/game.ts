import type { Closure } from '../../room/view.ts';
import type { Session, SessionView } from '../../session/api.ts';
import { describeEvent } from '../text/events.ts';
import { describeRefusal } from '../text/refusals.ts';
import { parseTyped, type Typed, type TypedCommand, type TypingError } from './commands.ts';
import { hasNoInput, printer, runLines } from './console.ts';
import { boardReport, errorReport, forScripts, helpReport, membersReport, type Report } from './reports.ts';

/** When the input ends before the room has answered, how long its answer is still awaited. */
const ANSWER_PATIENCE_MS = 12_000;

export interface LineOptions {
  readonly json: boolean;
  /** A spectator or a house player needs no input, and goes on when it ends. */
  readonly unattended?: boolean;
}

/** Runs a session in line mode and closes it. Says why if the room closed first. */
export async function playInLines(session: Session, { json, unattended }: LineOptions): Promise<Closure | null> {
  const print = printer(json);
  const offline = session.view().room === null;
  const engineIdle = (): Promise<void> => until(session, ({ game }) => !offline || !game?.thinking);
  const answered = (): Promise<void> =>
    until(session, ({ room }) => room?.status !== 'searching' && room?.status !== 'connecting');
  const patience = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, ANSWER_PATIENCE_MS).unref());
  const drain = offline ? engineIdle : () => Promise.race([answered(), patience()]);

  printEvents(session, json);
  await runLines({
    ended: until(session, ({ room }) => room?.status === 'closed'),
    drain: !offline && (unattended || hasNoInput()) ? undefined : drain,
    async read(line, alone) {
      const typed = parseTyped(line);
      if (!typed) return true;
      // A move, or anything in a prepared list, waits for the engine's reply. A command typed by itself does not.
      if (!alone || typed.type === 'act') await engineIdle();
      if (typed.type === 'quit') return false;
      const report = obey(session, typed);
      if (report) print(...report);
      return true;
    },
  }).finally(() => session.close());
  const closure = session.view().room?.closure ?? null;
  return closure?.reason === 'left' ? null : closure;
}

export function printEvents(session: Session, json: boolean): void {
  const print = printer(json);
  session.onEvent((event) => {
    const words = describeEvent(event);
    // A refusal at the door is printed as the command's own failure.
    if (json || event.event !== 'closed' || event.reason === 'host-left') print(forScripts(event, words), words);
  });
}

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
      return game ? boardReport(game, session.times()) : errorReport('no-game', describeRefusal('no-game'));
    case 'who':
      return room ? membersReport(room.members) : errorReport('offline', describeRefusal('offline'));
    case 'quit':
      return null;
    default:
      session.send(typed);
      return null;
  }
}

export function until(session: Session, holds: (view: SessionView) => boolean): Promise<void> {
  return new Promise((resolve) => {
    const check = (): void => {
      if (!holds(session.view())) return;
      stop();
      resolve();
    };
    const stop = session.subscribe(check);
    check();
  });
}
