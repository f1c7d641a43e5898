import stringWidth from 'string-width';
import type { ListedRoom } from '../discovery/room.ts';
import type { Network } from '../protocol/api.ts';
import { alignColumns } from '../ui/report/columns.ts';
import { emptyListAdvice } from '../ui/report/doctor.ts';
import { networkText, roomCells } from '../ui/text/network.ts';
import type { ListOutput } from './list.ts';

const { stdout } = process;

/** A terminal gets a table that is redrawn in place. A pipe gets it once, or with `watch` a line for each change. */
export function tableOutput(network: Network, watch: boolean): ListOutput {
  const print = (lines: readonly string[]): boolean => stdout.write(lines.map((line) => `${line}\n`).join(''));
  const table = (rooms: readonly ListedRoom[]): string[] =>
    rooms.length > 0 ? alignColumns([networkText().columns, ...rooms.map(roomCells)]) : emptyListAdvice(network);

  if (stdout.isTTY && process.env.TERM !== 'dumb') return liveTable(table, print, watch);
  if (!watch) return { all: (rooms) => print(table(rooms)) };
  return {
    room: (change, room) => print([[networkText()[change], ...roomCells(room)].join('  ')]),
    all: (rooms) => rooms.length === 0 && print(table(rooms)),
  };
}

function liveTable(
  table: (rooms: readonly ListedRoom[]) => string[],
  print: (lines: readonly string[]) => void,
  watch: boolean,
): ListOutput {
  let shown: string[] = [];
  const heightOf = (lines: readonly string[]): number =>
    lines.reduce((sum, line) => sum + (Math.ceil(stringWidth(line) / (stdout.columns || 80)) || 1), 0);
  const draw = (all: string[], last: boolean): void => {
    // The cursor cannot go back above the window, so a table that will be drawn again must fit in it.
    const lines = [...all];
    while (!last && lines.length > 2 && heightOf(lines) >= (stdout.rows || 24)) lines.splice(-2, 2, '…');
    stdout.moveCursor(0, -heightOf(shown));
    stdout.clearScreenDown();
    print(lines);
    shown = lines;
  };
  return {
    early: (rooms) => draw(table(rooms), false),
    all: (rooms) => draw(table(rooms), !watch),
  };
}
