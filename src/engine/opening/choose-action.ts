import { type Color, opposite } from '../../board/grid.ts';
import { BRANCH_STEPS, MAX_OFFER_COUNT, type Step } from '../../board/opening-steps.ts';
import { type Action, allowedPoints, nextStep, type Play } from '../../board/play.ts';
import type { Point } from '../../board/point.ts';
import { sideToMove } from '../../board/position.ts';
import type { Engine, SearchControl, SearchRequest } from '../api.ts';
import { type Random, scramble, seededRandom } from '../random.ts';
import { distinctPoints, nearbyPoints, shuffled } from './candidates.ts';
import { evenMove, imbalance } from './even-move.ts';
import { Judge, type JudgeBudget } from './judge.ts';

export type ActionLimits = Pick<SearchRequest, 'level' | 'timeMs' | 'clock' | 'seed'>;

const USUAL_DECISION_MS = 700;
const LONGEST_DECISION_MS = 3000;
const CLOCK_SHARE = 1 / 40;
/** Leaves time for listing candidates and for the last answer to arrive. */
const TIME_MARGIN = 0.9;
/** Low enough that a seeded decision ends by its nodes, and so repeats. */
const SEEDED_NODES_PER_MS = 50;
/** Within this of one half, the engine cannot tell which colour is better. */
const EVEN = 0.015;
const OFFER_REACH = 3;

const isChoice = (step: Step): boolean => step.kind === 'choose';
const countOffers = (steps: readonly Step[]): number => steps.filter((step) => step.kind === 'offer').length;
const move = (point: Point): Action => ({ type: 'move', point });
const choose = (color: Color): Action => ({ type: 'choose', color });

/** What the player whose step it is should do: one step of an opening, or an ordinary move. */
export async function chooseAction(
  engine: Engine,
  play: Play,
  limits: ActionLimits,
  control: SearchControl = {},
): Promise<Action> {
  const step = nextStep(play);
  const { rule, size, moves } = play.position;
  if (step.kind === 'place' && !play.steps.some(isChoice)) {
    const only = step.zone && allowedPoints(play);
    if (only?.length === 1) return move(only[0]!);
    return move((await engine.search({ rule, size, moves, ...limits, only }, control)).lines[0].moves[0]);
  }
  const random = limits.seed === undefined ? Math.random : seededRandom(scramble(limits.seed) + play.actions.length);
  const judge = new Judge(engine, play.position, budgetFor(play, limits), control.signal);
  switch (step.kind) {
    case 'place':
      return move(await placeBeforeSwap(judge, play, random));
    case 'choose':
      if (step.branch === 'offer-ten') return offerTenOrSwap(judge, play);
      if (play.steps.slice(1).some(isChoice)) return chooseForNow(judge, play, random);
      return chooseForGood(judge, play, step.branch === 'add-two' && random() < 0.5);
    case 'count': {
      const gaps = (await fifthMoveChances(judge, play, MAX_OFFER_COUNT)).map(imbalance);
      return { type: 'count', count: gaps.indexOf(Math.min(...gaps)) + 1 };
    }
    case 'offer':
      return move((await judge.bestLine(1, nearbyPoints(play, OFFER_REACH))).moves[0]);
    case 'pick':
      return move(play.offers.length === 1 ? play.offers[0]! : (await judge.select(play.offers, (win) => win)).point);
  }
}

function budgetFor(play: Play, { level, timeMs, clock, seed }: ActionLimits): JudgeBudget {
  const wantedMs = level === undefined && timeMs !== undefined ? LONGEST_DECISION_MS : USUAL_DECISION_MS;
  const allowedMs = Math.min(wantedMs, timeMs ?? wantedMs, clock ? clock.leftMs * CLOCK_SHARE : wantedMs);
  // All the offers together take about as long as two decisions.
  const offers = nextStep(play).kind === 'offer' ? play.offers.length + countOffers(play.steps) : 0;
  const ms = (allowedMs * TIME_MARGIN) / Math.max(1, offers / 2);
  return { timeMs: ms, nodes: seed === undefined ? undefined : ms * SEEDED_NODES_PER_MS };
}

async function placeBeforeSwap(judge: Judge, play: Play, random: Random): Promise<Point> {
  // Any first two stones can be evened out by the third, so they are where games get their variety.
  if (play.position.moves.length < 2) return shuffled(nearbyPoints(play, 2), random)[0]!;
  // A stone that cannot be too good: the same player's next one makes up for it.
  if (play.steps[1]?.kind === 'place') return (await judge.bestLine(1 / 2)).moves[0];
  return (await evenMove(judge, play, random)).point;
}

/** The last swap: no one can take the colour back. */
async function chooseForGood(judge: Judge, play: Play, handBackIfEven: boolean): Promise<Action> {
  const offers = countOffers(play.steps);
  // White will keep the worst of Black's offers.
  const winChance =
    offers > 0 ? (await fifthMoveChances(judge, play, offers)).at(-1)! : (await judge.bestLine(1)).winChance;
  if (handBackIfEven && imbalance(winChance) < EVEN) return { type: 'branch' };
  const mover = sideToMove(play.position);
  return choose(winChance >= 0.5 ? mover : opposite(mover));
}

/** A swap that a later one can undo. It matters only when White would be hard put to even the game. */
async function chooseForNow(judge: Judge, play: Play, random: Random): Promise<Action> {
  const whiteIsWorse = play.position.moves.length === 3 && (await judge.bestLine(1 / 2)).winChance < 0.5 - EVEN;
  return choose(whiteIsWorse || random() < 0.5 ? 'black' : 'white');
}

/** Taking White leaves the fifth move to the opponent and the last swap to us, so it is worth at least a half. */
async function offerTenOrSwap(judge: Judge, play: Play): Promise<Action> {
  const chances = await fifthMoveChances(judge, play, countOffers(BRANCH_STEPS['offer-ten']));
  return chances.at(-1)! > 0.5 + EVEN ? { type: 'branch' } : choose('white');
}

/** Black's chances with each of the best `count` fifth moves that could be offered together. */
function fifthMoveChances(judge: Judge, play: Play, count: number): Promise<number[]> {
  const points = nearbyPoints({ ...play, steps: [] }, OFFER_REACH);
  return judge.bestChances(distinctPoints(play.position.moves, points), count);
}
