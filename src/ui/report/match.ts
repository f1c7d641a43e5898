import type { Contestant, MatchPlan } from '../../engine/match/match.ts';
import { estimate, LLR_BOUND, type SequentialTest, testState } from '../../engine/match/statistics.ts';
import { type Effort, gamesIn, type Tally } from '../../engine/match/tally.ts';
import { matchText } from '../text/match.ts';
import { alignColumns } from './columns.ts';
import { formatCount } from './format.ts';

export type Names = readonly [string, string];

/** Each name with its limits, and a number where the two would still be alike. */
export function contestantNames({ contestants }: MatchPlan, ownNames: readonly (string | null)[]): Names {
  const first = describeContestant(contestants[0], ownNames[0]);
  const second = describeContestant(contestants[1], ownNames[1]);
  return first === second ? [`${first} #1`, `${second} #2`] : [first, second];
}

function describeContestant({ threads, limits }: Contestant, ownName?: string | null): string {
  const text = matchText();
  const { level, timeMs, maxNodes, maxDepth } = limits;
  const name = ownName ?? (level ? text.level(level) : 'lan-gomoku');
  const details = [
    timeMs && text.perMove(timeMs),
    maxNodes && text.nodes(formatCount(maxNodes)),
    maxDepth && text.depth(maxDepth),
    threads > 1 && text.threads(threads),
  ].filter(Boolean);
  return details.length > 0 ? `${name} (${details.join(', ')})` : name;
}

function formatElo(elo: number): string {
  const size = Number.isFinite(elo) ? String(Math.abs(Math.round(elo))) : 'inf';
  return size === '0' ? size : `${elo > 0 ? '+' : '-'}${size}`;
}

const formatScore = (score: number): string => `${(score * 100).toFixed(1)}%`;
const formatLlr = (llr: number): string => `LLR ${llr.toFixed(2)}/${LLR_BOUND.toFixed(2)}`;

function formatDuration(ms: number): string {
  const seconds = Math.round(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function progressLine({ pairs, test }: MatchPlan, tally: Tally, elapsedMs: number): string {
  const played = gamesIn(tally);
  const count = `${played}/${2 * pairs}`;
  if (played === 0) return count;
  const { score, elo, eloLow, eloHigh } = estimate(tally.pairs);
  const outlook = test
    ? formatLlr(testState(tally.pairs, test).llr)
    : matchText().left(formatDuration((elapsedMs * (2 * pairs - played)) / played));
  const rating = `Elo ${formatElo(elo)} (${formatElo(eloLow)}, ${formatElo(eloHigh)})`;
  return [count, `+${tally.wins} =${tally.draws} -${tally.losses}`, formatScore(score), rating, outlook].join('  ');
}

export function matchSummary({ test }: MatchPlan, names: Names, tally: Tally, path: string | null): string[] {
  const text = matchText();
  const { labels } = text;
  if (gamesIn(tally) === 0) return [text.nothingPlayed];
  const { score, elo, eloLow, eloHigh } = estimate(tally.pairs);
  return alignColumns([
    [labels.score, text.score(names[0], formatScore(score), tally.wins, tally.draws, tally.losses)],
    [labels.elo, text.elo(formatElo(elo), formatElo(eloLow), formatElo(eloHigh))],
    [labels.pairs, text.pairs(tally.pairs.join(' '))],
    ...(test ? [[labels.test, describeTest(tally, test)]] : []),
    [labels.time, describeEffort(names[0], tally.efforts[0])],
    ['', describeEffort(names[1], tally.efforts[1])],
    ...(path ? [[labels.games, path]] : []),
  ]);
}

function describeTest(tally: Tally, test: SequentialTest): string {
  const text = matchText();
  const { llr, verdict } = testState(tally.pairs, test);
  const rejected = verdict === 'elo0' ? test.elo1 : test.elo0;
  return `${verdict ? text.verdict(formatElo(test[verdict]), formatElo(rejected)) : text.undecided} (${formatLlr(llr)})`;
}

function describeEffort(name: string, { moves, timeMs, longestMs, nodes, forfeits }: Effort): string {
  const text = matchText();
  return [
    text.effort(name, (timeMs / Math.max(1, moves)).toFixed(1), longestMs.toFixed(0)),
    nodes > 0 ? text.speed(formatCount((nodes / timeMs) * 1000)) : '',
    forfeits > 0 ? text.forfeits(forfeits) : '',
  ].join('');
}
