import type { Closure } from '../../room/view.ts';
import type { Session } from '../../session/api.ts';
import { describeEvent } from '../text/events.ts';
import { describeRefusal } from '../text/refusals.ts';
import { parseTyped, type Typed, type TypedCommand, type TypingError } from './commands.ts';
import { printer } from './console.ts';
import { boardReport, errorReport, helpReport, membersReport, type Report } from './reports.ts';
import { printEvents, runSessionLines, until } from './room.ts';

/** Runs a game of gomoku in line mode and closes it. Says why if the room closed first. */
export function playInLines(session: Session, json: boolean, unattended: boolean): Promise<Closure | null> {
  const print = printer(json);
  const engineIdle = (): Promise<void> => until(session, ({ game, room }) => room !== null || !game?.thinking);
  printEvents(session, json, describeEvent);
  return runSessionLines(session, {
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
