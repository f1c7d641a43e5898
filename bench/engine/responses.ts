import { setTimeout as sleep } from 'node:timers/promises';
import { DEFAULT_LEVEL, type Engine, MAX_LEVEL, type SearchRequest } from '../../src/engine/api.ts';
import { createEngine } from '../../src/engine/engine.ts';
import { median, openings } from './positions.ts';

const SPEED_NODES = 100_000;

async function timed(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

async function timeEach(
  requests: readonly SearchRequest[],
  work: (request: SearchRequest) => Promise<number>,
): Promise<string> {
  const times: number[] = [];
  for (const request of requests) times.push(await work(request));
  return `median ${median(times).toFixed(1)} ms, worst ${Math.max(...times).toFixed(1)} ms`;
}

export function firstMove(): Promise<string> {
  return timeEach(openings(2), async (request) => {
    const started = performance.now();
    const engine = createEngine();
    await engine.search({ ...request, maxNodes: 1 });
    const elapsed = performance.now() - started;
    await engine.close();
    return elapsed;
  });
}

export async function speed(engine: Engine, size: number): Promise<string> {
  const requests = openings(4, size);
  for (const request of requests) await engine.search({ ...request, maxNodes: SPEED_NODES / 5 });
  engine.reset();
  let nodes = 0;
  let timeMs = 0;
  for (const request of requests) {
    const analysis = await engine.search({ ...request, maxNodes: SPEED_NODES });
    nodes += analysis.nodes;
    timeMs += analysis.timeMs;
  }
  return `${Math.round(nodes / timeMs)} thousand nodes a second`;
}

export function moveTime(engine: Engine, timeMs: number): Promise<string> {
  return timeEach(openings(10, 20), (request) => timed(() => engine.search({ ...request, timeMs })));
}

export function stopTime(engine: Engine): Promise<string> {
  return timeEach(openings(10), async (request) => {
    const abort = new AbortController();
    const search = engine.search(request, { signal: abort.signal });
    await sleep(20);
    abort.abort();
    return timed(() => search);
  });
}

export async function levelTimes(engine: Engine): Promise<string> {
  const timeOf = (level: number) =>
    timeEach(openings(3), (request) => timed(() => engine.search({ ...request, level })));
  return `level ${DEFAULT_LEVEL} ${await timeOf(DEFAULT_LEVEL)}; level ${MAX_LEVEL} ${await timeOf(MAX_LEVEL)}`;
}
