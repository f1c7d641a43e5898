import { type LoadOptions, loadGameForEngine } from '../records/load.ts';
import { reviewEvents, reviewLines } from '../ui/records/print-review.ts';
import { reviewRecord } from '../ui/records/reviewing.ts';
import { hasTerminal } from '../ui/terminal/available.ts';
import { orFail, printNotes } from './game-argument.ts';
import { printEvents, printLines } from './print.ts';

interface ReviewOptions extends LoadOptions {
  readonly time?: number;
  readonly json?: boolean;
}

export async function review(source: string, options: ReviewOptions): Promise<void> {
  const loaded = await orFail(loadGameForEngine(source, options));
  if (!options.json && hasTerminal()) return (await import('../ui/records/launch.ts')).showReview(loaded, options.time);
  printNotes(loaded.notes);
  const verdict = await reviewRecord(loaded.record, options.time);
  if (options.json) printEvents(reviewEvents(loaded.record, verdict));
  else printLines(reviewLines(loaded.record, verdict));
}
