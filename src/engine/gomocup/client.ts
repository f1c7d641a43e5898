import { setTimeout as sleep } from 'node:timers/promises';
import { formatPoint, PASS, type Point } from '../../board/point.ts';
import { type Position, refuseMove } from '../../board/position.ts';
import type { EngineRule } from '../../board/rules.ts';
import type { SearchRequest } from '../api.ts';
import { EngineError, type EngineErrorCode, printable } from './engine-error.ts';
import { EngineProcess } from './engine-process.ts';
import { formatCoordinates, isCoordinates, parseCoordinates, RULE_CODES, UNLIMITED_MS } from './notation.ts';
import { ownedStones } from './stones.ts';

export interface ClientOptions {
  readonly threads?: number;
  /** How far past its time limit the engine may go before it counts as stalled. */
  readonly toleranceMs?: number;
  /** How long it may take to start or to clear its board. */
  readonly startMs?: number;
  /** Sees every line that the engine prints. */
  readonly onLine?: (line: string) => void;
}

export interface TimedMove {
  readonly point: Point;
  readonly timeMs: number;
}

const DEFAULT_TOLERANCE_MS = 3000;
const DEFAULT_START_MS = 15_000;
/** A move's time when the request sets no limit. */
const DEFAULT_MOVE_MS = 3000;
/** A move's time when the request limits only nodes or depth, which the engine may not understand. */
const COUNTED_MOVE_MS = 60_000;
const ABOUT_MS = 1000;
/** Some engines drop what they are sent just after they have moved. */
const SETTLE_MS = 10;
/** The tournament's limit. */
const MAX_MEMORY_BYTES = 350 * 1024 * 1024;

const isChatter = (line: string): boolean => /^(MESSAGE|DEBUG|INFO)\b/i.test(line);
const isRefusal = (line: string): boolean => /^(ERROR|UNKNOWN)\b/i.test(line);
const isOk = (line: string): boolean => /^OK\b/i.test(line);
const withoutSuggest = (line: string): string => line.replace(/^SUGGEST\s+/i, '');

/** The manager's side of the protocol, for one run of an engine under one rule and size. */
export class GomocupClient {
  readonly rule: EngineRule;
  readonly size: number;
  /** What the engine calls itself, once started, if it says. */
  name: string | null = null;
  readonly #commandLine: string;
  readonly #options: ClientOptions;
  readonly #process: EngineProcess;
  /** The moves on the engine's board. */
  #board: readonly Point[] = [];
  #movedAt = Number.NEGATIVE_INFINITY;
  readonly #settings = new Map<string, number>();

  constructor(commandLine: string, rule: EngineRule, size: number, options: ClientOptions) {
    this.rule = rule;
    this.size = size;
    this.#commandLine = commandLine;
    this.#options = options;
    this.#process = new EngineProcess(commandLine, options.onLine);
  }

  async start(): Promise<void> {
    const started = await this.#askOk(`START ${this.size}`);
    if (!isOk(started)) throw this.#refusal(started);
    const settings = this.#changed({
      rule: RULE_CODES[this.rule],
      max_memory: MAX_MEMORY_BYTES,
      thread_num: this.#options.threads,
    });
    // A setting that cannot be met is reported at the next command, so ABOUT also checks these.
    const about = (await this.#process.ask([...settings, 'ABOUT'], (line) => !isChatter(line), ABOUT_MS)) ?? '';
    if (/^ERROR\b/i.test(about) && !/command|about/i.test(about)) throw this.#refusal(about);
    this.name = printable(/\bname\s*=\s*"([^"]*)"/i.exec(about)?.[1] ?? '') || null;
  }

  /** Whether the engine can be asked about `moves` without a restart. */
  canReach(moves: readonly Point[]): boolean {
    return this.#board.length === 0 || this.#isOneMoveOn(moves);
  }

  /** Clears the engine's board. False when it cannot, and must be launched again. */
  async restart(): Promise<boolean> {
    if (this.#board.length === 0) return true;
    await this.#settle();
    this.#board = [];
    return isOk(await this.#askOk('RESTART'));
  }

  /** The engine's legal move in a position that it `canReach`, and how long it thought. */
  async move(position: Position, request: SearchRequest): Promise<TimedMove> {
    const { clock, maxNodes, maxDepth } = request;
    const leftMs = clock && Math.max(1, Math.floor(clock.leftMs));
    const unstatedMs = leftMs ?? (maxNodes || maxDepth ? COUNTED_MOVE_MS : DEFAULT_MOVE_MS);
    const turnMs = Math.max(1, Math.floor(Math.min(request.timeMs ?? unstatedMs, leftMs ?? UNLIMITED_MS)));
    const settings = this.#changed({
      timeout_turn: turnMs,
      timeout_match: leftMs ? Math.max(leftMs, this.#settings.get('timeout_match') ?? 0) : 0,
      time_increment: clock?.incrementMs,
      max_node: maxNodes ?? (this.#settings.has('max_node') ? 0 : undefined),
      max_depth: maxDepth ?? (this.#settings.has('max_depth') ? this.size ** 2 : undefined),
    });
    await this.#settle();
    const startedAt = performance.now();
    const reply = await this.#process.ask(
      [...settings, `INFO time_left ${leftMs ?? UNLIMITED_MS}`, ...this.#describe(position.moves)],
      (line) => isCoordinates(withoutSuggest(line)) || /^ERROR\b/i.test(line),
      turnMs + (this.#options.toleranceMs ?? DEFAULT_TOLERANCE_MS),
    );
    const timeMs = performance.now() - startedAt;
    if (reply === null) throw this.#error('engine-stalled');
    if (isRefusal(reply)) throw this.#refusal(reply);
    const coordinates = withoutSuggest(reply);
    const point = parseCoordinates(coordinates, this.size);
    if (point === null || refuseMove(position, point)) {
      throw this.#error('engine-illegal-move', point === null ? coordinates : formatPoint(point));
    }
    if (coordinates !== reply) await this.#process.ask([`PLAY ${coordinates}`], isCoordinates, ABOUT_MS);
    this.#board = [...position.moves, point];
    this.#movedAt = performance.now();
    return { point, timeMs };
  }

  /** Asks for the best move so far. Only some engines listen. */
  hurry(): void {
    this.#process.send(['YXSTOP']);
  }

  close(): Promise<void> {
    return this.#process.close();
  }

  kill(): Promise<void> {
    return this.#process.kill();
  }

  #isOneMoveOn(moves: readonly Point[]): boolean {
    return (
      moves.length === this.#board.length + 1 &&
      !moves.slice(-2).includes(PASS) &&
      this.#board.every((point, ply) => moves[ply] === point)
    );
  }

  #describe(moves: readonly Point[]): string[] {
    const last = moves.at(-1);
    if (last === undefined) return ['BEGIN'];
    if (this.#isOneMoveOn(moves)) return [`TURN ${formatCoordinates(last, this.size)}`];
    const stones = ownedStones(moves).filter(({ point }) => point !== PASS);
    // The protocol has no pass, and some engines tell whose turn it is from the last stone.
    const theirLast = stones.findLastIndex(({ own }) => !own);
    if (theirLast > 0) stones.push(...stones.splice(theirLast, 1));
    const lines = stones.map(({ point, own }) => `${formatCoordinates(point, this.size)},${own ? 1 : 2}`);
    return ['BOARD', ...lines, 'DONE'];
  }

  #changed(settings: Record<string, number | undefined>): string[] {
    return Object.entries(settings).flatMap(([key, value]) => {
      if (value === undefined || value === this.#settings.get(key)) return [];
      this.#settings.set(key, value);
      return [`INFO ${key} ${value}`];
    });
  }

  async #askOk(command: string): Promise<string> {
    const timeoutMs = this.#options.startMs ?? DEFAULT_START_MS;
    const reply = await this.#process.ask([command], (line) => isOk(line) || isRefusal(line), timeoutMs);
    if (reply === null) throw this.#error('engine-stalled');
    return reply;
  }

  async #settle(): Promise<void> {
    const waitMs = this.#movedAt + SETTLE_MS - performance.now();
    if (waitMs > 0) await sleep(waitMs);
  }

  #refusal(line: string): EngineError {
    return this.#error('engine-refused', line.replace(/^\w+/, ''));
  }

  #error(code: EngineErrorCode, detail?: string): EngineError {
    return new EngineError(code, this.name ?? this.#commandLine, detail);
  }
}
