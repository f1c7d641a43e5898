import { type LoadOptions, loadGames } from '../records/load.ts';
import { gameEvents, gameLines } from '../ui/records/print-game.ts';
import { hasTerminal } from '../ui/terminal/available.ts';
import { orFail, printNotes } from './game-argument.ts';
import { printEvents, printLines } from './print.ts';

export async function replay(source: string, options: LoadOptions & { readonly json?: boolean }): Promise<void> {
  const loaded = await orFail(loadGames(source, options));
  if (!options.json && hasTerminal()) return (await import('../ui/records/launch.ts')).showReplay(loaded);
  printNotes(loaded.notes);
  if (options.json) printEvents(loaded.games.flatMap(gameEvents));
  else printLines(loaded.games.flatMap((record) => ['', ...gameLines(record)]).slice(1));
}
