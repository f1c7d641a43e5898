import type { Color } from '../board/grid.ts';
import { nextStep, type Play, startPlay, withAction } from '../board/play.ts';
import type { Point } from '../board/point.ts';
import { type Clocks, startClocks } from './clocks.ts';
import type { GameResult } from './result.ts';
import { otherSeat, type Seat } from './seats.ts';
import type { GameSetup } from './setup.ts';

export const OFFER_KINDS = ['undo', 'draw'] as const;
export type OfferKind = (typeof OFFER_KINDS)[number];

export interface Offer {
  readonly kind: OfferKind;
  readonly by: Seat;
}

export interface GameTerms {
  readonly setup: GameSetup;
  /** The seat that begins as Black. An opening may swap the colours later. */
  readonly opener: Seat;
  /** Offline, a takeback needs nobody's consent and may undo a five. */
  readonly freeUndo: boolean;
  /** Moves already on the board when the game begins. */
  readonly moves: readonly Point[];
}

/** An action that can be taken back: who made it, and the play before it. */
export interface Undoable {
  readonly seat: Seat;
  readonly before: Play;
}

export interface GameState {
  readonly terms: GameTerms;
  readonly play: Play;
  readonly history: readonly Undoable[];
  /** Grows with each action and takeback. A command names the turn it was made on, so a late one is refused. */
  readonly turn: number;
  readonly clocks: Clocks | null;
  readonly offer: Offer | null;
  /** The turn before which a seat may not repeat an offer that was not accepted. */
  readonly offerBans: Readonly<Partial<Record<`${OfferKind}-${Seat}`, number>>>;
  readonly result: GameResult | null;
}

export function startGame(terms: GameTerms): GameState {
  const { rule, size, opening, clock } = terms.setup;
  const play = terms.moves.reduce(
    (before, point) => withAction(before, { type: 'move', point }),
    startPlay(rule, size, opening),
  );
  const clocks = clock && startClocks(clock);
  return { terms, play, history: [], turn: 0, clocks, offer: null, offerBans: {}, result: resultOf(play) };
}

/** The result that the board itself shows. */
export function resultOf({ position: { outcome } }: Play): GameResult | null {
  return outcome?.winner ? { winner: outcome.winner, reason: 'five' } : outcome;
}

export function seatOf(state: GameState, color: Color): Seat {
  return (color === 'black') !== state.play.swapped ? state.terms.opener : otherSeat(state.terms.opener);
}

export function colorOf(state: GameState, seat: Seat): Color {
  return seatOf(state, 'black') === seat ? 'black' : 'white';
}

export function seatToAct(state: GameState): Seat {
  return seatOf(state, nextStep(state.play).by);
}
