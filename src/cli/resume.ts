import type { Session } from '../session/api.ts';
import { resumeGame } from '../session/resume.ts';
import { StartError } from '../session/start-error.ts';
import { unfinishedGames } from '../session/unfinished.ts';
import { describeFailure } from '../ui/text/failures.ts';
import { failOnClosure, runSession, type SessionFlags, started } from './session.ts';

async function resumeLatest(address: string | undefined, flags: SessionFlags): Promise<Session> {
  const { games, damaged } = unfinishedGames();
  const candidates = games.filter(({ room }) => address === undefined || room !== null);
  const failure = candidates.length === 0 ? damaged.pop() : undefined;
  for (const error of damaged) process.stderr.write(`gomoku: ${describeFailure(error)}\n`);
  for (const { id } of candidates) {
    try {
      return await resumeGame(id, { ...flags, address });
    } catch (error) {
      // Two windows that resume at the same moment get a game each.
      if (!(error instanceof StartError && error.code === 'resumed-elsewhere')) throw error;
    }
  }
  throw failure ?? new StartError('nothing-to-resume');
}

export async function resume(address: string | undefined, flags: SessionFlags): Promise<void> {
  const session = await started(() => resumeLatest(address, flags));
  const { room, game } = session.view();
  const housePlays = room !== null && game !== null && game.you === null;
  failOnClosure(await runSession(session, flags, housePlays));
}
