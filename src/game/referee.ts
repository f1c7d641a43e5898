import { type ActionRefusal, refuseAction, withAction } from '../board/play.ts';
import { addIncrement, charge, flagTime } from './clocks.ts';
import type { GameCommand } from './commands.ts';
import type { GameResult, WIN_REASONS } from './result.ts';
import { otherSeat, type Seat } from './seats.ts';
import { colorOf, type GameState, type OfferKind, resultOf, seatToAct } from './state.ts';

/** How many turns must pass before a seat repeats an offer that was not accepted. */
export const OFFER_BAN_TURNS = 6;

export type GameRefusal =
  | ActionRefusal
  | 'not-your-turn'
  | 'crossed'
  | 'nothing-to-undo'
  | 'offer-open'
  | 'offer-too-soon'
  | 'no-offer'
  | 'time-remains';

export type Verdict = GameState | GameRefusal;

/** The only way in which a game changes. `at` is the game time at which the command was put in order. */
export function applyCommand(state: GameState, seat: Seat, command: GameCommand, at: number): Verdict {
  if (state.result) return applyAfterEnd(state, seat, command, at);
  if (command.type === 'act' && seatToAct(state) !== seat) return 'not-your-turn';
  if ('turn' in command && command.turn !== state.turn) return 'crossed';
  switch (command.type) {
    case 'act':
      return act(state, seat, command, at);
    case 'offer':
      return offer(state, seat, command.kind, at);
    case 'accept':
      return isOffered(state, seat, command.kind) ? grant(state, otherSeat(seat), command.kind, at) : 'no-offer';
    case 'decline':
      return isOffered(state, seat, command.kind) ? { ...state, offer: null } : 'no-offer';
    case 'resign':
      return win(stopClock(state, at), otherSeat(seat), 'resign');
    case 'claim':
      return win(stopClock(state, at), seat, 'absent');
    case 'flag': {
      const mover = seatToAct(state);
      const fallen = state.clocks !== null && at >= flagTime(state.clocks, mover, seat);
      return fallen ? win(stopClock(state, at), otherSeat(mover), 'time') : 'time-remains';
    }
  }
}

export function abandon(state: GameState): GameState {
  return end(state, { winner: null, reason: 'abandoned' });
}

function applyAfterEnd(state: GameState, seat: Seat, command: GameCommand, at: number): Verdict {
  const bothClaimed = state.result?.reason === 'absent' && state.result.winner !== colorOf(state, seat);
  if (command.type === 'claim' && bothClaimed) return abandon(state);
  const undoable = state.terms.freeUndo && state.play.position.outcome !== null;
  return command.type === 'offer' && command.kind === 'undo' && undoable ? offer(state, seat, 'undo', at) : 'game-over';
}

function act(state: GameState, seat: Seat, command: GameCommand & { type: 'act' }, at: number): Verdict {
  const refusal = refuseAction(state.play, command.action);
  if (refusal) return refusal;
  const clocks = state.clocks && charge(state.clocks, seat, at, command.madeAt);
  if (clocks?.leftMs[seat] === 0) return win({ ...state, clocks }, otherSeat(seat), 'time');
  const play = withAction(state.play, command.action);
  // Moving answers the opponent's offer. One's own offer of a draw stands until the opponent has seen the move.
  const standing = state.offer?.kind === 'draw' && state.offer.by === seat ? state.offer : null;
  const history = [...state.history, { seat, before: state.play }];
  const next: GameState = { ...state, play, history, turn: state.turn + 1, clocks, offer: standing };
  const result = resultOf(play);
  if (result) return end(next, result);
  return clocks && seatToAct(next) !== seat ? { ...next, clocks: addIncrement(clocks, seat) } : next;
}

function offer(state: GameState, seat: Seat, kind: OfferKind, at: number): Verdict {
  if (kind === 'undo' && !state.history.some((action) => action.seat === seat)) return 'nothing-to-undo';
  if (kind === 'undo' ? state.terms.freeUndo : isOffered(state, seat, 'draw')) return grant(state, seat, kind, at);
  if (state.offer) return 'offer-open';
  if (state.turn < (state.offerBans[`${kind}-${seat}`] ?? 0)) return 'offer-too-soon';
  const offerBans = { ...state.offerBans, [`${kind}-${seat}`]: state.turn + OFFER_BAN_TURNS };
  return { ...state, offer: { kind, by: seat }, offerBans };
}

function isOffered(state: GameState, to: Seat, kind: OfferKind): boolean {
  return state.offer?.kind === kind && state.offer.by !== to;
}

function grant(state: GameState, asker: Seat, kind: OfferKind, at: number): Verdict {
  if (kind === 'draw') return end(stopClock(state, at), { winner: null, reason: 'agreement' });
  // Back to just before the asker's last action, with whatever was answered to it.
  const index = state.history.findLastIndex((action) => action.seat === asker);
  const undone = state.history[index];
  if (!undone) return 'nothing-to-undo';
  return {
    ...state,
    play: undone.before,
    history: state.history.slice(0, index),
    turn: state.turn + 1,
    clocks: state.result ? state.clocks && { ...state.clocks, since: at } : stopClock(state, at).clocks,
    offer: null,
    offerBans: { ...state.offerBans, [`undo-${asker}`]: 0 },
    result: null,
  };
}

function stopClock(state: GameState, at: number): GameState {
  return { ...state, clocks: state.clocks && charge(state.clocks, seatToAct(state), at, at) };
}

function win(state: GameState, seat: Seat, reason: (typeof WIN_REASONS)[number]): GameState {
  return end(state, { winner: colorOf(state, seat), reason });
}

function end(state: GameState, result: GameResult): GameState {
  return { ...state, offer: null, result };
}
