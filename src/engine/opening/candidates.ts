import { allowedPoints, type Play } from '../../board/play.ts';
import { centreOf, distance, type Point } from '../../board/point.ts';
import { areSymmetric } from '../../board/symmetry.ts';
import type { Random } from '../random.ts';

/** How many lines a first stone keeps between itself and the edge. */
const EDGE_GAP = 3;

/** The allowed points within `reach` of a stone, or all of them if there is none. */
export function nearbyPoints(play: Play, reach: number): Point[] {
  const { moves, size } = play.position;
  const allowed = allowedPoints(play);
  const nearby = allowed.filter((point) =>
    moves.length === 0
      ? distance(point, centreOf(size)) < size / 2 - EDGE_GAP
      : moves.some((stone) => distance(point, stone) <= reach),
  );
  return nearby.length > 0 ? nearby : allowed;
}

/** One point from each set that the stones' symmetries make alike. */
export function distinctPoints(moves: readonly Point[], points: readonly Point[]): Point[] {
  const distinct: Point[] = [];
  for (const point of points) if (!distinct.some((other) => areSymmetric(moves, other, point))) distinct.push(point);
  return distinct;
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  return items
    .map((item) => ({ item, order: random() }))
    .sort((a, b) => a.order - b.order)
    .map(({ item }) => item);
}
