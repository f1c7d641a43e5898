import { opposite } from '../../board/grid.ts';
import { allPoints, type Point } from '../../board/point.ts';
import { type Outcome, type Position, positionAfter, refuseMove, sideToMove } from '../../board/position.ts';
import type { Engine, SearchLine, SearchRequest } from '../api.ts';
import { INACCURACY, markMoves } from './marks.ts';
import type { Review, ReviewControl, ReviewedPosition, ReviewRequest } from './types.ts';

const MS_PER_POSITION = 200;
/** Of a position's share of the time. The rest is saved for second looks. */
const FIRST_LOOK = 0.7;
const SECOND_LOOK = 1.5;
/** However short the time or busy the machine, a search gets enough to see a short forced win. */
const LEAST_NODES = 2000;

type Search = (moves: readonly Point[], only?: readonly Point[]) => Promise<SearchLine>;

/**
 * Judges every position of a game. It goes from the last move to the first, so that each position is judged
 * knowing what the move played there really led to.
 */
export async function reviewGame(
  engine: Engine,
  request: ReviewRequest,
  { signal, onProgress }: ReviewControl = {},
): Promise<Review> {
  const { rule, size, moves } = request;
  const count = moves.length + 1;
  // The time is for thinking, so let the engine load first.
  await engine.search({ rule, size, moves: [], maxNodes: 1 }, { signal });
  const deadline = performance.now() + (request.timeMs ?? count * MS_PER_POSITION);
  const judged = Array<ReviewedPosition | null>(count).fill(null);

  for (let ply = moves.length; ply >= 0; ply--) {
    signal?.throwIfAborted();
    const look =
      (weight: number): Search =>
      (from, only) => {
        const timeMs = Math.max(1, ((deadline - performance.now()) * weight) / (ply + weight + 1));
        return bestLine(engine, { rule, size, moves: from, only }, timeMs, signal);
      };
    const position = positionAfter(rule, size, moves.slice(0, ply));
    if (position.outcome) judged[ply] = finished(position.outcome);
    else {
      const next = judged[ply + 1];
      const found = await look(FIRST_LOOK)(position.moves);
      const best = next ? await reconcile(position, found, lineVia(moves[ply]!, next), look(SECOND_LOOK)) : found;
      judged[ply] = fromLine(position, best);
    }
    onProgress?.((count - ply) / count, [...judged]);
  }
  const positions = judged.filter((position) => position !== null);
  return { positions, ...markMoves(request, positions) };
}

async function bestLine(
  engine: Engine,
  request: SearchRequest,
  timeMs: number,
  signal?: AbortSignal,
): Promise<SearchLine> {
  const timed = await engine.search({ ...request, timeMs }, { signal });
  const { winIn, lossIn } = timed.lines[0];
  const starved = timed.nodes < LEAST_NODES && winIn === null && lossIn === null;
  const { lines } = starved ? await engine.search({ ...request, maxNodes: LEAST_NODES }, { signal }) : timed;
  signal?.throwIfAborted();
  return lines[0];
}

/** The best line, given what the search `found` and what is known of the move that was `played`. */
async function reconcile(position: Position, found: SearchLine, played: SearchLine, look: Search): Promise<SearchLine> {
  const [move] = played.moves;
  const sameMove = found.moves[0] === move;
  if (found.winIn !== null) return played.winIn !== null && played.winIn <= found.winIn ? played : found;
  if (found.lossIn !== null && played.winIn === null) return found;
  if (found.winChance - played.winChance < INACCURACY && (played.lossIn === null || !sameMove)) {
    return sameMove || worth(played) >= worth(found) ? played : found;
  }
  // Before blaming the move, make sure that there was a better one.
  const others = allPoints(position.size).filter((point) => point !== move && refuseMove(position, point) === null);
  if (others.length === 0) return played;
  const other = await look(position.moves, others);
  return worth(other) > worth(played) ? other : played;
}

/** Orders lines: quick wins, slow wins, chances, slow losses, quick losses. */
function worth({ winIn, lossIn, winChance }: SearchLine): number {
  if (winIn !== null) return 1 + 1 / winIn;
  return lossIn !== null ? -1 / lossIn : winChance;
}

/** The line that starts with `move` and goes on as best play does in the position `next` that it leads to. */
function lineVia(move: Point, { best, forced }: ReviewedPosition): SearchLine {
  if (!best) return { moves: [move], winChance: forced ? 1 : 0.5, winIn: forced ? 1 : null, lossIn: null };
  return {
    moves: [move, ...best.moves],
    winChance: 1 - best.winChance,
    winIn: best.lossIn === null ? null : best.lossIn + 1,
    lossIn: best.winIn === null ? null : best.winIn + 1,
  };
}

function fromLine(position: Position, best: SearchLine): ReviewedPosition {
  const mover = sideToMove(position);
  const plies = best.winIn ?? best.lossIn;
  return {
    blackWinChance: mover === 'black' ? best.winChance : 1 - best.winChance,
    forced: plies === null ? null : { winner: best.winIn === null ? opposite(mover) : mover, plies },
    best,
  };
}

function finished({ winner }: Outcome): ReviewedPosition {
  if (!winner) return { blackWinChance: 0.5, forced: null, best: null };
  return { blackWinChance: winner === 'black' ? 1 : 0, forced: { winner, plies: 0 }, best: null };
}
