import type { Color } from './grid.ts';
import type { EngineRule } from './rules.ts';

export const OPENINGS = ['free', 'pro', 'long-pro', 'swap', 'swap2', 'taraguchi', 'soosyrv'] as const;
export type Opening = (typeof OPENINGS)[number];

/** Where a stone may go, as distances from the centre. */
export interface Zone {
  readonly nearest: number;
  readonly farthest: number;
}

/** One thing that a player must do next. `by` is the colour that this player holds at that moment. */
export type Step = { readonly by: Color } & (
  | { readonly kind: 'place'; readonly zone?: Zone }
  /** Pick a colour, or take `branch` where there is one. */
  | { readonly kind: 'choose'; readonly branch?: Branch }
  /** Name how many fifth moves Black must offer. */
  | { readonly kind: 'count' }
  /** Offer one more fifth move. */
  | { readonly kind: 'offer' }
  /** Keep one of the offered fifth moves. */
  | { readonly kind: 'pick' }
);

export type Branch = 'add-two' | 'offer-ten';

export const MAX_OFFER_COUNT = 8;

const place = (by: Color, zone?: Zone): Step => ({ by, kind: 'place', zone });
const choose = (by: Color, branch?: Branch): Step => ({ by, kind: 'choose', branch });
const within = (farthest: number): Zone => ({ nearest: 0, farthest });
const beyond = (radius: number): Zone => ({ nearest: radius + 1, farthest: Number.POSITIVE_INFINITY });

const threeStones = [place('black'), place('black'), place('black')];

export const OPENING_STEPS: Readonly<Record<Opening, readonly Step[]>> = {
  free: [],
  pro: [place('black', within(0)), place('white'), place('black', beyond(2))],
  'long-pro': [place('black', within(0)), place('white'), place('black', beyond(3))],
  swap: [...threeStones, choose('white')],
  swap2: [...threeStones, choose('white', 'add-two')],
  taraguchi: [
    place('black', within(0)),
    choose('white'),
    place('white', within(1)),
    choose('black'),
    place('black', within(2)),
    choose('white'),
    place('white', within(3)),
    choose('black', 'offer-ten'),
    place('black', within(4)),
    choose('white'),
  ],
  // The offers follow once their number is named.
  soosyrv: [
    place('black', within(0)),
    place('black', within(1)),
    place('black', within(2)),
    choose('white'),
    place('white'),
    { by: 'white', kind: 'count' },
    choose('black'),
  ],
};

export function offerSteps(count: number): Step[] {
  return [...Array<Step>(count).fill({ by: 'black', kind: 'offer' }), { by: 'white', kind: 'pick' }];
}

/** A branch replaces the rest of the opening. */
export const BRANCH_STEPS: Readonly<Record<Branch, readonly Step[]>> = {
  'add-two': [place('white'), place('white'), choose('black')],
  'offer-ten': offerSteps(10),
};

export function openingSuits(opening: Opening, rule: EngineRule): boolean {
  return rule === 'renju' || (opening !== 'taraguchi' && opening !== 'soosyrv');
}
