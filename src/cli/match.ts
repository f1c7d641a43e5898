import { DEFAULT_SIZE } from '../board/point.ts';
import type { Rule } from '../board/rules.ts';
import { MAX_LEVEL } from '../engine/api.ts';
import { EngineError } from '../engine/gomocup/engine-error.ts';
import { type Contestant, type MatchPlan, runMatch } from '../engine/match/match.ts';
import type { SequentialTest } from '../engine/match/statistics.ts';
import { DEFAULT_SETUP } from '../game/setup.ts';
import { loadOpenings } from '../records/load.ts';
import { contestantNames, type Names } from '../ui/report/match.ts';
import { describeEngineError } from '../ui/text/engine-error.ts';
import { matchText } from '../ui/text/match.ts';
import { Failure } from './failure.ts';
import { orFail } from './game-argument.ts';
import { showStatus, untilInterrupted } from './long-job.ts';
import { MatchFile } from './match-file.ts';
import { jsonOutput, type MatchOutput, textOutput } from './match-output.ts';

type PerSide = readonly [number, number];

export interface MatchOptions {
  readonly games?: number;
  readonly openings?: string;
  readonly skip?: number;
  readonly time?: PerSide;
  readonly nodes?: PerSide;
  readonly depth?: PerSide;
  readonly threads?: PerSide;
  readonly sprt?: SequentialTest;
  readonly concurrency: number;
  readonly tolerance: number;
  readonly drawAfter?: number;
  readonly seed: number;
  readonly out?: string;
  readonly rule?: Rule;
  readonly size?: number;
  readonly json?: boolean;
}

const DEFAULT_MOVE_MS = 100;
const DEFAULT_PAIRS = 50;
const MOST_TESTED_PAIRS = 10_000;

export async function match(engines: Names, options: MatchOptions): Promise<void> {
  try {
    await orFail(play(engines, options));
  } catch (error) {
    showStatus('');
    throw error instanceof EngineError ? new Failure(error.code, describeEngineError(error)) : error;
  }
}

async function play(engines: Names, options: MatchOptions): Promise<void> {
  const plan = await planMatch(engines, options);
  const file = new MatchFile({ rule: plan.rule, size: plan.size }, options.out);
  let names = engines;
  let output: MatchOutput | undefined;
  const tally = await untilInterrupted((signal) =>
    runMatch(plan, {
      signal,
      onStart(ownNames) {
        names = contestantNames(plan, ownNames);
        output = (options.json ? jsonOutput : textOutput)(plan, names);
      },
      onGame(game) {
        file.add(game, names);
        output?.game(game);
      },
      onPair: (standing) => output?.progress(standing),
    }),
  );
  output?.result(tally, file.path);
}

async function planMatch(engines: Names, options: MatchOptions): Promise<MatchPlan & { readonly rule: Rule }> {
  const { rule = DEFAULT_SETUP.rule, size = DEFAULT_SIZE, skip = 0, games, sprt } = options;
  const contestants = [readContestant(engines[0], 0, options), readContestant(engines[1], 1, options)] as const;
  const openings = options.openings === undefined ? null : await loadOpenings(options.openings, { rule, size });
  const restOfList = openings ? openings.length - (skip % openings.length) : DEFAULT_PAIRS;
  const pairs = games ? games / 2 : sprt ? MOST_TESTED_PAIRS : restOfList;
  const { concurrency, tolerance: toleranceMs, drawAfter, seed } = options;
  return { rule, size, contestants, openings, skip, pairs, concurrency, toleranceMs, drawAfter, seed, test: sprt };
}

function readContestant(argument: string, side: 0 | 1, options: MatchOptions): Contestant {
  const word = argument.normalize('NFKC').trim().toLowerCase();
  const digits = /^(?:level[\s:=-]?)?(\d+)$/.exec(word)?.[1];
  const level = digits === undefined ? undefined : Number(digits);
  if (digits && !(level && level <= MAX_LEVEL)) throw new Failure('bad-level', matchText().badLevel(digits));
  const maxNodes = options.nodes?.[side] || undefined;
  const maxDepth = options.depth?.[side] || undefined;
  const timeMs = options.time?.[side] || (level || maxNodes || maxDepth ? undefined : DEFAULT_MOVE_MS);
  return {
    command: level || word === 'full' ? null : argument,
    threads: options.threads?.[side] || 1,
    limits: { level, timeMs, maxNodes, maxDepth },
  };
}
