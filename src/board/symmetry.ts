import { columnOf, type Point, rowOf } from './point.ts';

type Vector = readonly [x: number, y: number];

const TURNS: readonly ((vector: Vector) => Vector)[] = [
  ([x, y]) => [-y, x],
  ([x, y]) => [-x, -y],
  ([x, y]) => [y, -x],
  ([x, y]) => [-x, y],
  ([x, y]) => [x, -y],
  ([x, y]) => [y, x],
  ([x, y]) => [-y, -x],
];

/** Whether a rotation or reflection that keeps every stone's colour carries `a` onto `b`. */
export function areSymmetric(moves: readonly Point[], a: Point, b: Point): boolean {
  // Any such symmetry fixes the stones' centroid. Scaling by their number keeps it on whole coordinates.
  const sum = (coordinate: (point: Point) => number): number => moves.reduce((total, p) => total + coordinate(p), 0);
  const offset = (point: Point): Vector => [
    columnOf(point) * moves.length - sum(columnOf),
    rowOf(point) * moves.length - sum(rowOf),
  ];
  return TURNS.some((turn) => {
    const carries = (from: Point, to: Point): boolean => String(turn(offset(from))) === String(offset(to));
    return carries(a, b) && moves.every((from, i) => moves.some((to, j) => i % 2 === j % 2 && carries(from, to)));
  });
}
