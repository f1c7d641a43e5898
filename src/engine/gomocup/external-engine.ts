import { basename } from 'node:path';
import { allPoints, centreOf, distance, PASS, type Point } from '../../board/point.ts';
import { type Position, positionAfter, refuseMove } from '../../board/position.ts';
import type { EngineRule } from '../../board/rules.ts';
import type { Analysis, Engine, SearchControl, SearchRequest } from '../api.ts';
import { createEngine } from '../engine.ts';
import { type ClientOptions, GomocupClient, type TimedMove } from './client.ts';
import { splitCommandLine } from './command-line.ts';
import { printable } from './engine-error.ts';

/** How long an engine that was asked to stop has to give its move. */
const STOP_GRACE_MS = 100;

/**
 * Anyone's Gomocup engine. Calls reject with an `EngineError` when it fails, and the next call launches it again.
 *
 * The protocol gives one move and no winning chances. A request that sets `lines` or `only` needs more than that,
 * so the built-in engine answers it.
 */
export class ExternalEngine implements Engine {
  readonly #commandLine: string;
  readonly #options: ClientOptions;
  #name: string;
  #client: GomocupClient | null = null;
  #queue: Promise<unknown> = Promise.resolve();
  #adviser: Engine | null = null;
  #forget = false;
  readonly #closing = new AbortController();

  /** Launches nothing yet. Throws an `EngineError` if the command line cannot be read. */
  constructor(commandLine: string, options: ClientOptions = {}) {
    this.#commandLine = commandLine;
    this.#options = options;
    this.#name = printable(
      splitCommandLine(commandLine)
        .map((word) => basename(word))
        .join(' '),
    );
  }

  /** What it calls itself once it has started, or else its command. */
  get name(): string {
    return this.#name;
  }

  /** Starts it now, so that a wrong command, rule or size shows before the game does. */
  async prepare(rule: EngineRule, size: number, signal?: AbortSignal): Promise<void> {
    await this.#inTurn(() => this.#unlessStopped(() => this.#reach(rule, size, []), signal));
  }

  search(request: SearchRequest, control: SearchControl = {}): Promise<Analysis> {
    return this.#inTurn(async () => {
      if ((request.only || request.lines) && !this.#closing.signal.aborted) {
        this.#adviser ??= createEngine({ threads: 1 });
        return this.#adviser.search(request, control);
      }
      const { rule, size, moves } = request;
      const position = positionAfter(rule, size, moves);
      const fallback = { point: request.only?.[0] ?? nearestLegalPoint(position), timeMs: 0 };
      const ask = async (): Promise<TimedMove> => (await this.#reach(rule, size, moves)).move(position, request);
      const answer = fallback.point === PASS ? null : await this.#unlessStopped(ask, control.signal);
      const { point, timeMs } = answer ?? fallback;
      return { lines: [{ moves: [point], winChance: 0.5, winIn: null, lossIn: null }], depth: 0, nodes: 0, timeMs };
    });
  }

  reset(): void {
    this.#forget = true;
    this.#adviser?.reset();
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await this.#adviser?.close();
    await this.#inTurn(async () => {
      await this.#client?.close();
      this.#client = null;
    });
  }

  /** Null when `signal` or closing stopped the engine before it answered. */
  async #unlessStopped<Result>(ask: () => Promise<Result>, signal?: AbortSignal): Promise<Result | null> {
    const stopped = AbortSignal.any([this.#closing.signal, ...(signal ? [signal] : [])]);
    if (stopped.aborted) return null;
    let killer: NodeJS.Timeout | undefined;
    const stop = (): void => {
      this.#client?.hurry();
      // It repeats because the engine may be between two launches.
      killer = setInterval(() => void this.#client?.kill(), STOP_GRACE_MS);
    };
    stopped.addEventListener('abort', stop);
    try {
      return await ask();
    } catch (error) {
      if (stopped.aborted) return null;
      throw error;
    } finally {
      stopped.removeEventListener('abort', stop);
      clearInterval(killer);
      // An engine that does not know YXSTOP has yet to complain of it.
      if (stopped.aborted) await this.#discard();
    }
  }

  async #reach(rule: EngineRule, size: number, moves: readonly Point[]): Promise<GomocupClient> {
    const running = this.#client;
    const forget = this.#forget;
    this.#forget = false;
    if (running?.rule === rule && running.size === size) {
      if ((!forget && running.canReach(moves)) || (await running.restart())) return running;
    }
    await running?.close();
    const client = new GomocupClient(this.#commandLine, rule, size, this.#options);
    this.#client = client;
    await client.start();
    this.#name = client.name ?? this.#name;
    return client;
  }

  #inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
    const result = this.#queue.then(task).catch(async (error: unknown) => {
      await this.#discard();
      throw error;
    });
    this.#queue = result.catch(() => {});
    return result;
  }

  async #discard(): Promise<void> {
    await this.#client?.kill();
    this.#client = null;
  }
}

function nearestLegalPoint(position: Position): Point {
  const near = position.moves.findLast((point) => point !== PASS) ?? centreOf(position.size);
  const points = allPoints(position.size).sort((a, b) => distance(a, near) - distance(b, near));
  return points.find((point) => refuseMove(position, point) === null) ?? PASS;
}
