import { type Color, opposite } from '../../board/grid.ts';
import { formatPoint, type Point } from '../../board/point.ts';
import { type Outcome, type Position, refuseMove, sideToMove, withMove } from '../../board/position.ts';
import type { Engine, SearchRequest } from '../api.ts';
import { EngineError } from '../gomocup/engine-error.ts';
import { ExternalEngine } from '../gomocup/external-engine.ts';

export type MoveLimits = Pick<SearchRequest, 'level' | 'timeMs' | 'maxNodes' | 'maxDepth'>;

export interface Player {
  readonly name: string;
  readonly engine: Engine;
  readonly limits: MoveLimits;
}

export interface GameRules {
  /** How far past its time a move may come before it loses. */
  readonly toleranceMs: number;
  /** The game is drawn once it has this many moves. */
  readonly drawAfter?: number;
  readonly seed: number;
}

export interface Thought {
  readonly timeMs: number;
  readonly nodes: number;
}

export interface PlayedGame {
  readonly moves: readonly Point[];
  /** One for each move after the opening. */
  readonly thoughts: readonly Thought[];
  readonly winner: Color | null;
  readonly reason: Outcome['reason'] | 'move-limit' | 'forfeit';
  /** What the loser did to forfeit. */
  readonly fault?: EngineError;
}

/** Plays from `opening` to the end. Rejects with the signal's reason when aborted. */
export async function playGame(
  opening: Position,
  players: Readonly<Record<Color, Player>>,
  rules: GameRules,
  signal: AbortSignal,
): Promise<PlayedGame> {
  const thoughts: Thought[] = [];
  let position = opening;
  for (const { engine } of Object.values(players)) engine.reset();
  while (!position.outcome) {
    const { moves } = position;
    if (rules.drawAfter && moves.length >= rules.drawAfter) {
      return { moves, thoughts, winner: null, reason: 'move-limit' };
    }
    const color = sideToMove(position);
    try {
      const { point, ...thought } = await think(players[color], position, rules, signal);
      thoughts.push(thought);
      position = withMove(position, point);
    } catch (error) {
      if (!(error instanceof EngineError)) throw error;
      return { moves, thoughts, winner: opposite(color), reason: 'forfeit', fault: error };
    }
  }
  return { moves: position.moves, thoughts, winner: position.outcome.winner, reason: position.outcome.reason };
}

async function think(
  { name, engine, limits }: Player,
  position: Position,
  { seed, toleranceMs }: GameRules,
  signal: AbortSignal,
): Promise<Thought & { point: Point }> {
  const { rule, size, moves } = position;
  const startedAt = performance.now();
  const analysis = await engine.search({ rule, size, moves, ...limits, seed: seed + moves.length }, { signal });
  // An external engine's clock is ours too, but it leaves out launching and clearing the board.
  const timeMs = engine instanceof ExternalEngine ? analysis.timeMs : performance.now() - startedAt;
  signal.throwIfAborted();
  const [point] = analysis.lines[0].moves;
  if (refuseMove(position, point)) throw new EngineError('engine-illegal-move', name, formatPoint(point));
  if (limits.timeMs && timeMs > limits.timeMs + toleranceMs) throw new EngineError('engine-stalled', name);
  return { point, timeMs, nodes: analysis.nodes };
}
