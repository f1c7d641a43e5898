import { commandSchema, type GameCommand } from '../game/commands.ts';
import { applyCommand, type GameRefusal } from '../game/referee.ts';
import type { GameSetup } from '../game/setup.ts';
import { formatTimeControl } from '../game/setup.ts';
import { type GameState, type GameTerms, seatOf, startGame } from '../game/state.ts';
import type { Clock } from '../protocol/api.ts';
import type { Referee } from '../room/match/entries.ts';
import type { Match, MatchData, MatchOptions } from '../room/match/match.ts';
import { matchMessageReader } from '../room/match/messages.ts';
import type { Round } from '../room/messages.ts';
import type { Seating } from '../room/seating.ts';
import type { GameRequest, SessionCommand } from './api.ts';

/** Gomoku in the terms that a room understands. */

export const GAME_NAME = 'gomoku';

export const SEATING: Seating = { seats: 2, least: 2, dropIn: false, holdsSeats: true };

export type GomokuMatch = Match<GameState, GameCommand, GameRefusal>;

const referee: Referee<GameState, GameCommand, GameRefusal> = {
  apply: (state, seat, command, at) =>
    seat === 0 || seat === 1 ? applyCommand(state, seat, command, at) : 'not-your-turn',
  winners: (state) => state.result && (state.result.winner ? [seatOf(state, state.result.winner)] : []),
  claimsAbsence: ({ type }) => type === 'claim',
  isUnconditional: ({ type }) => type === 'claim' || type === 'resign',
};

export const readMatchMessage = matchMessageReader(commandSchema);

export function matchOptions(
  terms: GameTerms,
  clock: Clock,
  saved?: MatchData<GameCommand>,
): MatchOptions<GameState, GameCommand, GameRefusal> {
  return { referee, initial: startGame(terms), clock, timed: terms.setup.clock !== null, saved };
}

/** The host opens the first game, and the players then take turns. */
export function termsOfRound(setup: GameSetup, round: Round): GameTerms {
  return { setup, opener: round.streak % 2 === 0 ? 0 : 1, freeUndo: false, moves: [] };
}

export function listedDetails({ rule, size, opening, clock }: GameSetup): Record<string, string | number> {
  return { rule, size, opening, ...(clock && { clock: formatTimeControl(clock) }) };
}

const GAME_REQUESTS: readonly string[] = [
  'act',
  'resign',
  'undo',
  'draw',
  'accept',
  'decline',
  'claim',
  'hint',
  'retry',
] satisfies GameRequest['type'][];

export function isGameRequest(command: SessionCommand): command is GameRequest {
  return GAME_REQUESTS.includes(command.type);
}
