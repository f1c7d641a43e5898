import { Worker } from 'node:worker_threads';
import type { Analysis, Engine, EngineOptions, SearchControl, SearchRequest } from './api.ts';
import { builtFile } from './built-file.ts';
import { type Job, now, type Report, type WorkerSetup } from './messages.ts';
import { tableMemory } from './search/table.ts';

const DEFAULT_HASH_BYTES = 16 * 2 ** 20;

/** The built-in engine. Its threads start with its first search, and keep the process alive only while they search. */
export function createEngine({
  threads = 1,
  hashBytes = DEFAULT_HASH_BYTES,
  yields = false,
}: EngineOptions = {}): Engine {
  return new ThreadedEngine(Math.max(1, threads), tableMemory(hashBytes), yields);
}

class ThreadedEngine implements Engine {
  private readonly stop = new Int32Array(new SharedArrayBuffer(4));
  private workers: Worker[] = [];
  private queue: Promise<unknown> = Promise.resolve();
  private failure: Error | null = null;
  private closed = false;

  constructor(
    private readonly threads: number,
    private readonly table: SharedArrayBuffer,
    private readonly yields: boolean,
  ) {}

  search(request: SearchRequest, control: SearchControl = {}): Promise<Analysis> {
    if (this.closed) return Promise.reject(new Error('The engine is closed'));
    return this.enqueue(() => this.run(request, control));
  }

  reset(): void {
    void this.enqueue(() => this.clearTable());
  }

  /** Searches that were already asked for end at once, each with its best move so far. */
  async close(): Promise<void> {
    this.closed = true;
    Atomics.store(this.stop, 0, 1);
    await this.queue;
    await Promise.all(this.workers.map((worker) => worker.terminate()));
  }

  private enqueue<Result>(task: () => Result | Promise<Result>): Promise<Result> {
    const result = this.queue.then(task);
    this.queue = result.catch(() => {});
    return result;
  }

  private clearTable(): void {
    if (this.workers.length > 0) new Int32Array(this.table).fill(0);
  }

  private startThread(thread: number): Worker {
    const workerData: WorkerSetup = { thread, yields: this.yields, table: this.table, stop: this.stop };
    // The bundle needs none of the loaders or flags that the process was started with.
    const worker = new Worker(builtFile('engine-worker.js'), { workerData, execArgv: [] });
    worker.on('error', (error) => {
      this.failure = error;
    });
    worker.unref();
    return worker;
  }

  private async run(request: SearchRequest, { signal, onProgress }: SearchControl): Promise<Analysis> {
    if (this.failure) throw this.failure;
    const startedAt = now();
    if (this.workers.length === 0)
      this.workers = Array.from({ length: this.threads }, (_, thread) => this.startThread(thread));
    const seed = request.seed ?? Math.floor(Math.random() * 2 ** 32);
    // A level has no helpers, so that it is alike on every machine.
    const workers = request.level === undefined ? this.workers : this.workers.slice(0, 1);
    const maxNodes = request.maxNodes === undefined ? undefined : Math.ceil(request.maxNodes / workers.length);
    const abort = (): void => void Atomics.store(this.stop, 0, 1);
    Atomics.store(this.stop, 0, Number(this.closed || signal?.aborted === true));
    signal?.addEventListener('abort', abort);
    try {
      const job = { request: { ...request, seed, maxNodes }, startedAt };
      const results = await Promise.all(
        workers.map((worker, thread) => ask(worker, job, thread === 0 ? onProgress : undefined)),
      );
      const nodes = results.reduce((sum, result) => sum + result.nodes, 0);
      return { ...results.reduce(betterFounded), nodes, timeMs: now() - startedAt };
    } finally {
      signal?.removeEventListener('abort', abort);
    }
  }
}

function ask(
  worker: Worker,
  job: Omit<Job, 'wantsProgress'>,
  onProgress: SearchControl['onProgress'],
): Promise<Analysis> {
  return new Promise((resolve, reject) => {
    const onReport = ({ analysis, final }: Report): void => {
      if (!final) {
        onProgress?.(analysis);
        return;
      }
      worker.off('message', onReport).off('error', reject).unref();
      resolve(analysis);
    };
    worker.on('message', onReport).once('error', reject).ref();
    worker.postMessage({ ...job, wantsProgress: onProgress !== undefined } satisfies Job);
  });
}

/** A proof outranks any depth. */
function betterFounded(a: Analysis, b: Analysis): Analysis {
  const rank = ({ lines: [{ winIn, lossIn }], depth }: Analysis): number =>
    winIn ? 2000 - winIn : lossIn ? 1000 : depth;
  return rank(b) > rank(a) ? b : a;
}
