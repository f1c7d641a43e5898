import type { Color } from './grid.ts';
import { BRANCH_STEPS, MAX_OFFER_COUNT, OPENING_STEPS, type Opening, offerSteps, type Step } from './opening-steps.ts';
import { allPoints, centreOf, distance, PASS, type Point } from './point.ts';
import { emptyPosition, type MoveRefusal, type Position, refuseMove, sideToMove, withMove } from './position.ts';
import type { EngineRule } from './rules.ts';
import { areSymmetric } from './symmetry.ts';

/** What a player does at a step. A `move` places, offers or keeps a stone, whichever the step asks for. */
export type Action =
  | { readonly type: 'move'; readonly point: Point }
  | { readonly type: 'choose'; readonly color: Color }
  | { readonly type: 'branch' }
  | { readonly type: 'count'; readonly count: number };

/** A position under an opening rule. Never changed: an action gives a new one. */
export interface Play {
  readonly opening: Opening;
  readonly position: Position;
  /** Everything done so far; replaying it gives this play again. */
  readonly actions: readonly Action[];
  /** What remains of the opening. */
  readonly steps: readonly Step[];
  /** Whether the player who began as Black now holds White. */
  readonly swapped: boolean;
  /** Fifth moves on offer. */
  readonly offers: readonly Point[];
}

export type ActionRefusal =
  MoveRefusal | 'wrong-step' | 'outside-zone' | 'symmetric-offer' | 'not-offered' | 'bad-count';

export function startPlay(rule: EngineRule, size: number, opening: Opening): Play {
  const position = emptyPosition(rule, size);
  return { opening, position, actions: [], steps: OPENING_STEPS[opening], swapped: false, offers: [] };
}

export function nextStep(play: Play): Step {
  return play.steps[0] ?? { kind: 'place', by: sideToMove(play.position) };
}

/** Why `action` is not allowed now, or null. */
export function refuseAction(play: Play, action: Action): ActionRefusal | null {
  if (play.position.outcome) return 'game-over';
  const step = nextStep(play);
  switch (action.type) {
    case 'move':
      return refusePoint(play, step, action.point);
    case 'choose':
      return step.kind === 'choose' ? null : 'wrong-step';
    case 'branch':
      return step.kind === 'choose' && step.branch ? null : 'wrong-step';
    case 'count':
      if (step.kind !== 'count') return 'wrong-step';
      return Number.isInteger(action.count) && action.count >= 1 && action.count <= MAX_OFFER_COUNT
        ? null
        : 'bad-count';
  }
}

function refusePoint({ position, steps, offers }: Play, step: Step, point: Point): ActionRefusal | null {
  if (step.kind === 'choose' || step.kind === 'count') return 'wrong-step';
  if (point === PASS && steps.length > 0) return 'no-pass';
  const refusal = refuseMove(position, point);
  if (refusal) return refusal;
  if (step.kind === 'pick') return offers.includes(point) ? null : 'not-offered';
  if (step.kind === 'offer') {
    if (offers.includes(point)) return 'point-taken';
    return offers.some((offer) => areSymmetric(position.moves, offer, point)) ? 'symmetric-offer' : null;
  }
  const reach = distance(point, centreOf(position.size));
  return step.zone && (reach < step.zone.nearest || reach > step.zone.farthest) ? 'outside-zone' : null;
}

/** The play after an action that `refuseAction` allows. */
export function withAction(play: Play, action: Action): Play {
  const step = nextStep(play);
  const next: Play = { ...play, actions: [...play.actions, action], steps: play.steps.slice(1) };
  switch (action.type) {
    case 'move':
      return step.kind === 'offer'
        ? { ...next, offers: [...play.offers, action.point] }
        : { ...next, position: withMove(play.position, action.point), offers: [] };
    case 'choose':
      return { ...next, swapped: play.swapped !== (action.color !== step.by) };
    case 'branch':
      return step.kind === 'choose' && step.branch ? { ...next, steps: BRANCH_STEPS[step.branch] } : play;
    case 'count':
      return { ...next, steps: [...next.steps, ...offerSteps(action.count)] };
  }
}

/** The points on which a `move` is allowed now. */
export function allowedPoints(play: Play): Point[] {
  return allPoints(play.position.size).filter((point) => refuseAction(play, { type: 'move', point }) === null);
}
