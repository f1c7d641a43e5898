import { COLORS } from '../../board/grid.ts';
import { centreOf, type Point } from '../../board/point.ts';
import { positionAfter } from '../../board/position.ts';
import type { EngineRule } from '../../board/rules.ts';
import type { Engine } from '../api.ts';
import { createEngine } from '../engine.ts';
import { ExternalEngine } from '../gomocup/external-engine.ts';
import { scramble } from '../random.ts';
import { type GameRules, type MoveLimits, type Player, playGame } from './game.ts';
import { generatedOpening, listedOpening } from './openings.ts';
import { type SequentialTest, testState } from './statistics.ts';
import { EMPTY_TALLY, type MatchGame, type Tally, withPair } from './tally.ts';

export interface Contestant {
  /** An external engine's command line, or null for the built-in engine. */
  readonly command: string | null;
  readonly threads: number;
  readonly limits: MoveLimits;
}

export interface MatchPlan extends GameRules {
  readonly rule: EngineRule;
  readonly size: number;
  readonly contestants: readonly [Contestant, Contestant];
  /** Null to generate them. */
  readonly openings: readonly (readonly Point[])[] | null;
  /** How many openings to pass over first. */
  readonly skip: number;
  /** How many openings to play, each twice. */
  readonly pairs: number;
  readonly concurrency: number;
  readonly test?: SequentialTest;
}

export interface MatchControl {
  /** Aborting ends the match with the pairs finished so far. */
  readonly signal?: AbortSignal;
  /** Every engine has started. An external one has its own name; the built-in one has null. */
  readonly onStart?: (names: readonly (string | null)[]) => void;
  readonly onGame?: (game: MatchGame) => void;
  readonly onPair?: (tally: Tally) => void;
}

/** The engines of games that are played one after another. */
type Table = readonly [Player, Player];

const WARM_UP_NODES = 30_000;

/** Rejects with an `EngineError` if an engine cannot start. One that fails later loses that game. */
export async function runMatch(plan: MatchPlan, control: MatchControl = {}): Promise<Tally> {
  const { rule, size, openings, skip, test } = plan;
  const ending = new AbortController();
  const signal = AbortSignal.any([ending.signal, ...(control.signal ? [control.signal] : [])]);
  const engines: Engine[] = [];
  const keep = (engine: Engine): Engine => {
    engines.push(engine);
    return engine;
  };
  let tally = EMPTY_TALLY;
  let nextPair = skip;

  const seat = async ({ command, threads, limits }: Contestant): Promise<Player> => {
    const { toleranceMs } = plan;
    const engine = keep(
      command === null ? createEngine({ threads }) : new ExternalEngine(command, { threads, toleranceMs }),
    );
    await warmUp(engine, plan, signal);
    return { engine, limits, name: engine instanceof ExternalEngine ? engine.name : 'lan-gomoku' };
  };

  const playPairs = async ([first, second]: Table): Promise<void> => {
    // Not a player, so that the openings do not depend on who plays them.
    const source = openings ?? keep(createEngine({ threads: 1 }));
    while (nextPair < skip + plan.pairs) {
      const pair = nextPair++;
      const moves =
        'search' in source ? await generatedOpening(source, plan, pair, signal) : listedOpening(source, size, pair);
      const games: MatchGame[] = [];
      for (const firstColor of COLORS) {
        const number = 2 * pair + games.length + 1;
        const players = firstColor === 'black' ? { black: first, white: second } : { black: second, white: first };
        const rules = { ...plan, seed: scramble(scramble(plan.seed) + number) >>> 1 };
        const played = await playGame(positionAfter(rule, size, moves), players, rules, signal);
        const game = { ...played, number, firstColor };
        games.push(game);
        control.onGame?.(game);
      }
      signal.throwIfAborted();
      tally = withPair(tally, games);
      control.onPair?.(tally);
      if (test && testState(tally.pairs, test).verdict) ending.abort();
      signal.throwIfAborted();
    }
  };

  try {
    const tables: Table[] = [];
    while (tables.length < Math.min(plan.concurrency, plan.pairs)) {
      tables.push([await seat(plan.contestants[0]), await seat(plan.contestants[1])]);
    }
    control.onStart?.(tables[0]!.map(({ engine, name }) => (engine instanceof ExternalEngine ? name : null)));
    await Promise.all(tables.map(playPairs));
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    ending.abort();
    await Promise.all(engines.map((engine) => engine.close()));
  }
  return tally;
}

/** Gets starting, loading and compiling done before any clock runs. */
async function warmUp(engine: Engine, { rule, size }: MatchPlan, signal: AbortSignal): Promise<void> {
  if (engine instanceof ExternalEngine) await engine.prepare(rule, size, signal);
  else await engine.search({ rule, size, moves: [centreOf(size)], maxNodes: WARM_UP_NODES }, { signal });
  signal.throwIfAborted();
}
