import { allPoints, type Point } from '../../../src/board/point.ts';
import { emptyPosition, type Position, refuseMove, withMove } from '../../../src/board/position.ts';
import { type EngineRule, RULES } from '../../../src/board/rules.ts';
import { seededRandom } from '../../../src/engine/random.ts';

export const ENGINE_RULES: readonly EngineRule[] = [...RULES, 'loose-caro'];

export function legalPoints(position: Position): Point[] {
  return allPoints(position.size).filter((point) => refuseMove(position, point) === null);
}

export function winningPoints(position: Position): Point[] {
  return legalPoints(position).filter((point) => withMove(position, point).outcome?.winner);
}

/** Every position of a random game that shuns fives, so that it grows dense with threats, overlines and fouls. */
export function randomGame(rule: EngineRule, size: number, stones: number, seed: number): Position[] {
  const random = seededRandom(seed);
  const points = allPoints(size);
  const positions = [emptyPosition(rule, size)];
  for (let tries = 0; positions.length <= stones && tries < 20 * stones; tries++) {
    const position = positions.at(-1);
    const point = points[Math.floor(random() * points.length)];
    if (refuseMove(position, point) !== null) continue;
    const next = withMove(position, point);
    if (!next.outcome) positions.push(next);
  }
  return positions;
}
