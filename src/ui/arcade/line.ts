import { setTimeout as sleep } from 'node:timers/promises';
import { Replay } from '../../arcade/arena/recording.ts';
import { widthOf } from '../../arcade/grid.ts';
import { MAZE_SIDE } from '../../arcade/maze/maze.ts';
import type { Closure } from '../../room/view.ts';
import type { ArcadeEvent, ArcadeSession } from '../../session/arcade/api.ts';
import { newsBetween, outcomeOf } from '../../session/arcade/narration.ts';
import type { SavedRun } from '../../session/arcade/run-file.ts';
import { splitCommand } from '../line/commands.ts';
import { printer } from '../line/console.ts';
import { commandsReport, errorReport, membersReport, type Report } from '../line/reports.ts';
import { printEvents, runSessionLines, until } from '../line/room.ts';
import { makeLook } from '../look/look.ts';
import { arcadeText } from '../text/arcade.ts';
import { describeArcadeEvent } from '../text/arcade-events.ts';
import { describeRefusal } from '../text/refusals.ts';
import { usageOf } from '../text/typed.ts';
import { commandsFor, parseCommand, parseOrder } from './commands.ts';
import { STAGES } from './stages.ts';

const MOST_WAIT_SECONDS = 3600;
const PLAIN = makeLook('contrast', 1, true);

function worldReport(session: ArcadeSession): Report {
  const [frame, { round }] = [session.frames.view(), session.view()];
  if (!frame || !round) return errorReport('no-game', arcadeText().line.noRound);
  const { world } = frame;
  const viewer = { ...round, look: PLAIN };
  const stage = STAGES[world.game];
  const columns = world.game === 'maze' ? 4 * MAZE_SIDE + 4 : 2 * widthOf(world.grid);
  const picture = stage.draw(world, viewer, { columns, rows: world.grid.length }).cells;
  const figures = stage
    .readouts(world, viewer, columns)
    .map((sides) => sides.map((side) => side.map(({ text }) => text).join('')).join('  '));
  const rows = picture.map((row) => row.map(({ char }) => char).join(''));
  return [{ event: 'world', you: round.you, players: round.names, world }, [...figures, ...rows].join('\n')];
}

function helpReport(session: ArcadeSession): Report {
  const own = arcadeText().line.commands.map(([usage = '', help = '']) => ({ usage, help }));
  const slashed = commandsFor(session.view()).map(({ name, argument, help }) => ({
    usage: usageOf({ name, argument }),
    help,
  }));
  return commandsReport([...own, ...slashed]);
}

/** For `/wait`, which lets a prepared list of orders keep time. Null for what it cannot wait for. */
function waitFor(session: ArcadeSession, what: string): Promise<void> | null {
  const isOver = (): boolean => Boolean(session.view().round?.outcome);
  if (what === 'go') return until(session.frames, (frame) => !isOver() && frame !== null && frame.beat >= 0);
  if (what === 'end') return until(session, isOver);
  const seconds = Number(what);
  return seconds > 0 && seconds <= MOST_WAIT_SECONDS ? sleep(seconds * 1000, undefined, { ref: false }) : null;
}

/** False for `/quit`. */
async function obey(session: ArcadeSession, line: string): Promise<Report | null | false> {
  const text = arcadeText().line;
  const view = session.view();
  const command = splitCommand(line);
  if (command?.name === 'look') return worldReport(session);
  if (command?.name === 'wait') {
    return (await waitFor(session, command.argument.toLowerCase())) === null
      ? errorReport('bad-wait', text.badWait)
      : null;
  }
  const typed = parseCommand(line, view) ?? parseOrder(line);
  if (!typed) return line.trim() === '' ? null : errorReport('bad-order', text.badOrder);
  if (typed.type === 'error') return errorReport(typed.code, typed.message);
  if (typed.type === 'quit') return false;
  if (typed.type === 'help') return helpReport(session);
  if (typed.type === 'who')
    return view.room ? membersReport(view.room.members) : errorReport('offline', describeRefusal('offline'));
  session.send(typed);
  return null;
}

/** Runs a session in line mode and closes it. Says why if the room closed first. */
export function playArcadeInLines(session: ArcadeSession, json: boolean, unattended: boolean): Promise<Closure | null> {
  printEvents(session, json, (event: ArcadeEvent) => describeArcadeEvent(event, session.view().round?.you ?? null));
  return runSessionLines(session, {
    unattended,
    async read(line) {
      const report = await obey(session, line);
      if (report) printer(json)(...report);
      return report !== false;
    },
  });
}

/** Plays a recording through at once, and prints what happened in it. */
export function printReplay({ recording, names }: SavedRun, json: boolean): void {
  const print = (event: ArcadeEvent): void => printer(json)(event, describeArcadeEvent(event));
  const replay = new Replay(recording);
  let world = recording.start;
  for (let tick = 0; tick <= replay.length; tick++) {
    const after = replay.at(tick);
    for (const event of newsBetween(world, after, names)) print(event);
    world = after;
  }
  print({ event: 'end', ...outcomeOf(world, names) });
}
