import type { Play } from '../../board/play.ts';
import { centreOf, type Point } from '../../board/point.ts';
import type { EngineRule } from '../../board/rules.ts';
import type { Analysis, Engine, EngineOptions, SearchRequest } from '../api.ts';
import { chooseAction } from '../opening/choose-action.ts';
import type { Settings } from './settings.ts';
import { playSwap2Turn } from './swap2.ts';

/** When a command arrived, and what stops the thought that it asks for. */
export interface Ask {
  readonly at: number;
  readonly signal: AbortSignal;
}

const WARM_UP_NODES = 5000;
/** For a step of an opening when the manager limits only nodes or depth. */
const UNTIMED_STEP_MS = 1000;

/** The engine behind the protocol, kept in step with the manager's settings. */
export class Thinker {
  readonly #create: (options: EngineOptions) => Engine;
  readonly #settings: Settings;
  readonly #level: number | undefined;
  #running: { readonly engine: Engine; readonly options: string } | null = null;

  constructor(create: (options: EngineOptions) => Engine, settings: Settings, level?: number) {
    this.#create = create;
    this.#settings = settings;
    this.#level = level;
  }

  /** Starts and warms the engine while no clock runs. */
  async prepare(rule: EngineRule, size: number): Promise<void> {
    const moves: Point[] = [centreOf(size)];
    await (await this.#engine()).search({ rule, size, moves, maxNodes: WARM_UP_NODES });
  }

  async search(position: Pick<SearchRequest, 'rule' | 'size' | 'moves' | 'lines'>, ask: Ask): Promise<Analysis> {
    const engine = await this.#engine();
    const limits = this.#settings.limits(performance.now() - ask.at);
    const analysis = await engine.search({ ...position, ...limits, level: this.#level }, { signal: ask.signal });
    this.#settings.spend(performance.now() - ask.at);
    return analysis;
  }

  async playSwap2(start: Play, ask: Ask): Promise<Play> {
    const engine = await this.#engine();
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
    await this.#running?.engine.close();
    this.#running = null;
  }

  async #engine(): Promise<Engine> {
    const wanted = this.#settings.engineOptions;
    const options = JSON.stringify(wanted);
    if (this.#running?.options !== options) await this.close();
    this.#running ??= { engine: this.#create(wanted), options };
    return this.#running.engine;
  }
}
