import { type Color, colorOfMove } from '../../board/grid.ts';
import type { Mark, MarkKind, ReviewedPosition, ReviewRequest } from './types.ts';

/** Winning chances given away. The least of these is above what two searches of one position disagree by. */
export const INACCURACY = 0.12;
const MISTAKE = 0.2;
const BLUNDER = 0.35;

/** Below this a side is losing. */
const IN_THE_GAME = 0.35;
const LEAST_DECIDING_LOSS = 0.05;
/** A move that leaves such chances has probably kept a long win, though the search could not prove it. */
const STILL_WINNING = 0.9;
const SHORT_WIN_PLIES = 7;

const chanceOf = (color: Color, { blackWinChance }: ReviewedPosition): number =>
  color === 'black' ? blackWinChance : 1 - blackWinChance;

interface Departure extends Omit<Mark, 'kind'> {
  /** The winning chances given away. Allowing a forced loss counts for some, however few were left. */
  readonly loss: number;
  readonly keepsWin: boolean;
}

export function markMoves(
  request: ReviewRequest,
  positions: readonly ReviewedPosition[],
): { marks: Mark[]; decidingPly: number | null } {
  const departures = findDepartures(request, positions);
  const deciding = findDeciding(departures, positions, request.winner);
  const marks = departures.flatMap((departure) => {
    const { loss: _loss, keepsWin: _keepsWin, ...mark } = departure;
    const kind = kindOf(departure) ?? (departure === deciding ? 'inaccuracy' : null);
    return kind ? [{ ...mark, kind }] : [];
  });
  return { marks, decidingPly: deciding?.ply ?? null };
}

/** The moves that were not the engine's choice. */
function findDepartures(
  { moves, openingPlies = 0 }: ReviewRequest,
  positions: readonly ReviewedPosition[],
): Departure[] {
  return moves.flatMap((played, index) => {
    const before = positions[index]!;
    const after = positions[index + 1]!;
    if (index < openingPlies || !before.best || before.best.moves[0] === played) return [];
    const color = colorOfMove(index);
    const chanceBefore = chanceOf(color, before);
    const chanceAfter = chanceOf(color, after);
    const keepsWin = after.forced?.winner === color;
    const losesIn = after.forced && !keepsWin && !before.forced ? after.forced.plies : null;
    const leastLoss = losesIn === null ? 0 : losesIn <= SHORT_WIN_PLIES ? MISTAKE : LEAST_DECIDING_LOSS;
    const loss = Math.max(leastLoss, chanceBefore - chanceAfter);
    return [{ ply: index + 1, color, played, chanceBefore, chanceAfter, better: before.best, loss, keepsWin }];
  });
}

function kindOf({ better: { winIn }, keepsWin, chanceAfter, loss }: Departure): MarkKind | null {
  if (winIn !== null && !keepsWin && (winIn <= SHORT_WIN_PLIES || chanceAfter < STILL_WINNING)) return 'missed-win';
  if (loss >= BLUNDER) return 'blunder';
  if (loss >= MISTAKE) return 'mistake';
  return loss >= INACCURACY ? 'inaccuracy' : null;
}

/** The loser's costliest move since they were last in the game. */
function findDeciding(
  departures: readonly Departure[],
  positions: readonly ReviewedPosition[],
  statedWinner: Color | null | undefined,
): Departure | undefined {
  const last = positions.at(-1)!;
  const winner = statedWinner === undefined ? last.forced?.winner : statedWinner;
  if (!winner) return undefined;
  const lastChance = positions.findLastIndex((position) => 1 - chanceOf(winner, position) >= IN_THE_GAME);
  return departures
    .filter(({ color, ply, loss }) => color !== winner && ply > lastChance && loss >= LEAST_DECIDING_LOSS)
    .sort((a, b) => b.loss - a.loss)[0];
}
