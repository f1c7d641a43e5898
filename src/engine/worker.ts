import { parentPort, workerData } from 'node:worker_threads';
import { type Job, now, type Report, type WorkerSetup } from './messages.ts';
import { lowerThisThread } from './priority.ts';
import { Searcher } from './search/searcher.ts';
import { Table } from './search/table.ts';
import { hasTimeToDeepen, planTime } from './time.ts';

const { thread, yields, stop, table: memory } = workerData as WorkerSetup;
if (yields) lowerThisThread();
const searcher = new Searcher(new Table(memory));

function send(report: Report): void {
  parentPort!.postMessage(report);
}

parentPort!.on('message', ({ request, startedAt, wantsProgress }: Job) => {
  const plan = planTime(request);
  const analysis = searcher.search(request, {
    thread,
    shouldStop: () => Atomics.load(stop, 0) !== 0 || now() - startedAt >= plan.limitMs,
    shouldDeepen: (settledFor) => thread > 0 || hasTimeToDeepen(plan, now() - startedAt, settledFor),
    onProgress: wantsProgress ? (progress) => send({ analysis: progress, final: false }) : undefined,
  });
  // Whichever thread has seen enough ends the search for all.
  Atomics.store(stop, 0, 1);
  send({ analysis, final: true });
});
