import { isDeepStrictEqual } from 'node:util';
import { type Color, colorOfMove } from '../board/grid.ts';
import { type Action, nextStep, type Play } from '../board/play.ts';
import { formatPoint } from '../board/point.ts';
import { sideToMove } from '../board/position.ts';
import type { GameCommand } from '../game/commands.ts';
import type { BySeat, Seat } from '../game/seats.ts';
import { colorOf, type GameState, seatOf, seatToAct } from '../game/state.ts';
import type { Entry } from '../room/match/entries.ts';
import type { Transition } from '../room/match/match.ts';
import type { GameEvent } from './api.ts';

/** Who is being told. */
export interface Audience {
  readonly names: BySeat<string>;
  /** The seats played from this keyboard. */
  readonly seats: readonly Seat[];
}

export function yourColor(state: GameState, { seats }: Audience): Color | null {
  const seat = seats.length > 1 ? seatToAct(state) : seats[0];
  return seat === undefined ? null : colorOf(state, seat);
}

export function startEvent(state: GameState, audience: Audience): GameEvent {
  const [black, white] = [audience.names[seatOf(state, 'black')], audience.names[seatOf(state, 'white')]];
  return { event: 'start', you: yourColor(state, audience), black, white, ...state.terms.setup };
}

export function syncEvent({ play }: GameState): GameEvent {
  return { event: 'sync', moves: play.position.moves.map(formatPoint) };
}

export function endEvents({ result, play: { position } }: GameState): GameEvent[] {
  const line = position.outcome?.reason === 'five' ? position.outcome.line.map(formatPoint) : [];
  return result ? [{ event: 'end', ...result, line }] : [];
}

/** What an opening asks for next, if it asks for anything. */
export function stepEvents(state: GameState, { names, seats }: Audience): GameEvent[] {
  const { steps, offers, position } = state.play;
  const seat = seatToAct(state);
  if (!steps[0] || state.result) return [];
  const whose = { name: names[seat], yours: seats.includes(seat) };
  return [{ event: 'step', ...steps[0], ...whose, stone: sideToMove(position), offers: offers.map(formatPoint) }];
}

export function offerEvents({ offer }: GameState, { names }: Audience): GameEvent[] {
  return offer ? [{ event: 'offer', kind: offer.kind, from: names[offer.by] }] : [];
}

/** All that one entry is news of, but the end of the game. */
export function narrate({ entry, before, after }: Transition<GameState, GameCommand>, audience: Audience): GameEvent[] {
  const { command } = entry;
  const name = audience.names[entry.seat === 0 ? 0 : 1];
  const events: GameEvent[] = [];
  if (command.type === 'accept' || command.type === 'decline') {
    events.push({ event: command.type === 'accept' ? 'accepted' : 'declined', kind: command.kind, from: name });
  }
  if (command.type === 'act' && before.offer && before.offer.by !== entry.seat && !after.result) {
    events.push({ event: 'declined', kind: before.offer.kind, from: name });
  }
  if (command.type === 'offer') events.push(...offerEvents(after, audience));
  if (after.turn === before.turn) return events;
  events.push(
    command.type === 'act' ? actionEvent(command.action, before.play, after, name, audience) : syncEvent(after),
  );
  return [...events, ...stepEvents(after, audience)];
}

function actionEvent(action: Action, before: Play, after: GameState, name: string, audience: Audience): GameEvent {
  const step = nextStep(before);
  switch (action.type) {
    case 'choose':
      return { event: 'chose', name, color: action.color, you: yourColor(after, audience) };
    case 'branch':
      return { event: 'branched', name, branch: (step.kind === 'choose' && step.branch) || 'add-two' };
    case 'count':
      return { event: 'counted', name, count: action.count };
    case 'move': {
      const point = formatPoint(action.point);
      const ply = after.play.position.moves.length;
      return step.kind === 'offer'
        ? { event: 'proposed', name, point }
        : { event: 'move', ply, color: colorOfMove(ply - 1), point };
    }
  }
}

/** A flag is nobody's doing, and a command that the lost entries hold too has not given way. */
export function restoredEvent(
  regained: readonly Entry<GameCommand>[],
  dropped: readonly Transition<GameState, GameCommand>[],
  name: string,
): GameEvent {
  const gist = ({ seat, command }: Entry<GameCommand>): object => ({ ...command, seat, madeAt: 0 });
  const typed = dropped.flatMap(({ entry, before }) => {
    const { command } = entry;
    if (command.type === 'flag' || regained.some((each) => isDeepStrictEqual(gist(each), gist(entry)))) return [];
    if (command.type === 'act') return typedForm(command.action, before.play);
    return `/${command.type === 'offer' ? command.kind : command.type}`;
  });
  return { event: 'restored', name, dropped: typed };
}

/** What to type for an action. */
export function typedForm(action: Action, play: Play): string {
  switch (action.type) {
    case 'move':
      return formatPoint(action.point);
    case 'choose':
      return `/${action.color}`;
    case 'branch':
      return play.opening === 'swap2' ? '/two' : '/ten';
    case 'count':
      return `/count ${action.count}`;
  }
}
