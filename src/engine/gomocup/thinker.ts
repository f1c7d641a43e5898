import type { Play } from '../../board/play.ts';
import { centreOf } from '../../board/point.ts';
import type { EngineRule } from '../../board/rules.ts';
import type { Analysis, Engine, EngineOptions, SearchRequest } from '../api.ts';
import { chooseAction } from '../opening/choose-action.ts';
import { planTime } from '../time.ts';
import type { Settings } from './settings.ts';
import { playSwap2Turn } from './swap2.ts';

/** When a command arrived, and what stops the thought that it asks for. */
export interface Ask {
  readonly at: number;
  readonly signal: AbortSignal;
}

type Board = Pick<SearchRequest, 'rule' | 'size'>;

interface Running {
  readonly engine: Engine;
  readonly options: string;
  readonly warmed: Promise<unknown>;
  isWarm: boolean;
}

const WARM_UP_NODES = 5000;
/** A move with less time than this does not wait for new workers to start. */
const RESTART_MS = 1000;
/** For a step of an opening when the manager limits only nodes or depth. */
const UNTIMED_STEP_MS = 1000;

/** The engine behind the protocol, kept in step with the manager's settings. */
export class Thinker {
  readonly #create: (options: EngineOptions) => Engine;
  readonly #settings: Settings;
  readonly #level: number | undefined;
  #running: Running | null = null;
  /** The engine of the earlier settings, which plays hurried moves until the new one is warm. */
  #standIn: Engine | null = null;

  constructor(create: (options: EngineOptions) => Engine, settings: Settings, level?: number) {
    this.#create = create;
    this.#settings = settings;
    this.#level = level;
  }

  /** Starts and warms the engine while no clock runs. */
  async prepare(rule: EngineRule, size: number): Promise<void> {
    const before = this.#running?.engine;
    const engine = await this.#engine({ rule, size }, false);
    if (engine === before) await warmUp(engine, { rule, size });
  }

  async search(position: Pick<SearchRequest, 'rule' | 'size' | 'moves' | 'lines'>, ask: Ask): Promise<Analysis> {
    const engine = await this.#engine(position, this.#isHurried(ask));
    const limits = this.#settings.limits(performance.now() - ask.at);
    const analysis = await engine.search({ ...position, ...limits, level: this.#level }, { signal: ask.signal });
    this.#settings.spend(performance.now() - ask.at);
    return analysis;
  }

  async playSwap2(start: Play, ask: Ask): Promise<Play> {
    const engine = await this.#engine(start.position, this.#isHurried(ask));
    const end = await playSwap2Turn(start, (play, steps) => {
      const { timeMs, clock } = this.#settings.limits(performance.now() - ask.at);
      const limits = {
        level: this.#level,
        clock,
        timeMs: timeMs ? timeMs / steps : clock ? undefined : UNTIMED_STEP_MS,
      };
      return chooseAction(engine, play, limits, { signal: ask.signal });
    });
    this.#settings.spend(performance.now() - ask.at);
    return end;
  }

  forget(): void {
    this.#running?.engine.reset();
  }

  async close(): Promise<void> {
    await Promise.all([this.#standIn?.close(), this.#running?.engine.close()]);
    this.#standIn = this.#running = null;
  }

  #isHurried(ask: Ask): boolean {
    return planTime(this.#settings.limits(performance.now() - ask.at)).limitMs < RESTART_MS;
  }

  async #engine(board: Board, hurried: boolean): Promise<Engine> {
    const options = JSON.stringify(this.#settings.engineOptions);
    if (this.#running?.options !== options) {
      if (this.#standIn) void this.#running?.engine.close();
      else this.#standIn = this.#running?.engine ?? null;
      const engine = this.#create(this.#settings.engineOptions);
      // A failure to start is reported by the search that follows.
      const warmed = warmUp(engine, board)
        .catch(() => {})
        .then(() => Object.assign(running, { isWarm: true }));
      const running: Running = { engine, options, warmed, isWarm: false };
      this.#running = running;
    }
    if (hurried && this.#standIn && !this.#running.isWarm) return this.#standIn;
    void this.#standIn?.close();
    this.#standIn = null;
    await this.#running.warmed;
    return this.#running.engine;
  }
}

function warmUp(engine: Engine, { rule, size }: Board): Promise<Analysis> {
  return engine.search({ rule, size, moves: [centreOf(size)], maxNodes: WARM_UP_NODES });
}
