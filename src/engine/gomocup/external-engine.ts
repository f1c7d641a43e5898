import { basename } from 'node:path';
import { allPoints, centreOf, distance, PASS, type Point } from '../../board/point.ts';
import { type Position, positionAfter, refuseMove } from '../../board/position.ts';
import type { EngineRule } from '../../board/rules.ts';
import type { Analysis, Engine, SearchControl, SearchRequest } from '../api.ts';
import { type ClientOptions, GomocupClient } from './client.ts';
import { splitCommandLine } from './command-line.ts';
import { printable } from './engine-error.ts';

/** How long an engine that was asked to stop has to give its move. */
const STOP_GRACE_MS = 100;

/**
 * Anyone's Gomocup engine. It gives a move and no winning chances. Calls reject with an `EngineError` when it
 * fails, and the next call launches it again.
 */
export class ExternalEngine implements Engine {
  readonly #commandLine: string;
  readonly #options: ClientOptions;
  #name: string;
  #client: GomocupClient | null = null;
  #queue: Promise<unknown> = Promise.resolve();
  #thinking = false;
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
  prepare(rule: EngineRule, size: number): Promise<void> {
    return this.#inTurn(async () => {
      await this.#reach(rule, size, []);
    });
  }

  search(request: SearchRequest, control: SearchControl = {}): Promise<Analysis> {
    return this.#inTurn(async () => {
      const position = positionAfter(request.rule, request.size, request.moves);
      const stopped = AbortSignal.any([this.#closing.signal, ...(control.signal ? [control.signal] : [])]);
      const fallback = { point: nearestLegalPoint(position), timeMs: 0 };
      const skip = stopped.aborted || fallback.point === PASS;
      const { point, timeMs } = (skip ? null : await this.#think(position, request, stopped)) ?? fallback;
      return { lines: [{ moves: [point], winChance: 0.5, winIn: null, lossIn: null }], depth: 0, nodes: 0, timeMs };
    });
  }

  reset(): void {
    this.#forget = true;
  }

  async close(): Promise<void> {
    this.#closing.abort();
    if (!this.#thinking) await this.#client?.close();
    await this.#queue;
    await this.#discard();
  }

  /** Null when stopped before it moved. */
  async #think(
    position: Position,
    request: SearchRequest,
    stopped: AbortSignal,
  ): Promise<{ point: Point; timeMs: number } | null> {
    let deadline: NodeJS.Timeout | undefined;
    const stop = (): void => {
      this.#client?.hurry();
      deadline = setInterval(() => void this.#client?.kill(), STOP_GRACE_MS);
    };
    stopped.addEventListener('abort', stop);
    this.#thinking = true;
    try {
      const client = await this.#reach(request.rule, request.size, request.moves);
      return await client.move(position, request);
    } catch (error) {
      if (stopped.aborted) return null;
      throw error;
    } finally {
      this.#thinking = false;
      stopped.removeEventListener('abort', stop);
      clearInterval(deadline);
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
