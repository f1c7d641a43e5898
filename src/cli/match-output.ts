import { formatPoint } from '../board/point.ts';
import type { Rule } from '../board/rules.ts';
import type { MatchPlan } from '../engine/match/match.ts';
import { estimate, testState } from '../engine/match/statistics.ts';
import { EMPTY_TALLY, gamesIn, type MatchGame, type Tally } from '../engine/match/tally.ts';
import { DEFAULT_SETUP } from '../game/setup.ts';
import { matchSummary, type Names, progressLine } from '../ui/report/match.ts';
import { describeEngineError } from '../ui/text/engine-error.ts';
import { describeSetup } from '../ui/text/game.ts';
import { matchText } from '../ui/text/match.ts';
import { hasStatusLine, showStatus } from './long-job.ts';

export interface MatchOutput {
  game(game: MatchGame): void;
  progress(tally: Tally): void;
  result(tally: Tally, path: string | null): void;
}

/** How often progress gets a line of its own where it cannot be redrawn. */
const LOG_INTERVAL_MS = 10_000;

const print = (line: string): void => void process.stdout.write(`${line}\n`);

export function textOutput(plan: MatchPlan & { readonly rule: Rule }, names: Names): MatchOutput {
  const text = matchText();
  const startedAt = performance.now();
  let loggedAt = startedAt;
  let status = progressLine(plan, EMPTY_TALLY, 0);
  const games = (plan.test ? text.atMost : text.games)(2 * plan.pairs);
  print(text.versus(...names));
  print(`${describeSetup({ ...DEFAULT_SETUP, rule: plan.rule, size: plan.size })} · ${games}\n`);
  showStatus(status);
  return {
    game({ number, fault }) {
      if (!fault) return;
      showStatus('');
      print(text.forfeit(number, describeEngineError(fault)));
      showStatus(status);
    },
    progress(tally) {
      const now = performance.now();
      status = progressLine(plan, tally, now - startedAt);
      showStatus(status);
      if (hasStatusLine() || now - loggedAt < LOG_INTERVAL_MS) return;
      loggedAt = now;
      process.stderr.write(`${status}\n`);
    },
    result(tally, path) {
      showStatus('');
      print(matchSummary(plan, names, tally, path).join('\n'));
    },
  };
}

export function jsonOutput({ rule, size, pairs, test }: MatchPlan, names: Names): MatchOutput {
  const emit = (event: string, fields: object): void => print(JSON.stringify({ event, ...fields }));
  const standing = (tally: Tally): object => ({
    games: gamesIn(tally),
    wins: tally.wins,
    draws: tally.draws,
    losses: tally.losses,
    pairs: tally.pairs,
    ...(gamesIn(tally) > 0 && estimate(tally.pairs)),
    ...(test && testState(tally.pairs, test)),
  });
  emit('start', { engines: names, rule, size, games: 2 * pairs });
  return {
    game({ number, firstColor, winner, reason, fault, moves, thoughts }) {
      const opening = moves.length - thoughts.length;
      emit('game', { number, firstColor, winner, reason, fault: fault?.code, opening, moves: moves.map(formatPoint) });
    },
    progress: (tally) => emit('progress', standing(tally)),
    result(tally, file) {
      const engines = tally.efforts.map((effort, index) => ({
        name: names[index],
        ...effort,
        timeMs: Math.round(effort.timeMs),
        longestMs: Math.round(effort.longestMs),
      }));
      emit('result', { ...standing(tally), engines, file });
    },
  };
}
