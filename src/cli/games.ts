import { openLibrary } from '../records/library.ts';
import { gamesFolder } from '../settings/folders.ts';
import { libraryEvents, libraryLines } from '../ui/records/print-library.ts';
import { hasTerminal } from '../ui/terminal/available.ts';
import { describeRecordError } from '../ui/text/record-problems.ts';
import { orFail } from './game-argument.ts';
import { printEvents, printLines } from './print.ts';

export async function games(options: { readonly json?: boolean; readonly interface?: string }): Promise<void> {
  if (!options.json && hasTerminal())
    return (await import('../ui/records/launch.ts')).showLibrary({ interface: options.interface });
  const folder = gamesFolder();
  const library = await orFail(openLibrary(folder));
  if (options.json) return printEvents(libraryEvents(library, folder));
  printLines(libraryLines(library, folder));
  for (const error of library.damaged) process.stderr.write(`gomoku: ${describeRecordError(error)}\n`);
}
