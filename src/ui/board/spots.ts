import type { Color } from '../../board/grid.ts';
import { type Point, pointAt } from '../../board/point.ts';
import { colorAt, type Position, sideToMove } from '../../board/position.ts';
import { starPoints } from '../../board/star-points.ts';

export interface BoardMarks {
  readonly cursor?: Point | null;
  /** Shows a faint stone of the side to move. */
  readonly hover?: Point | null;
  /** By default the position's last move and winning line. */
  readonly last?: Point | null;
  readonly line?: readonly Point[];
  readonly forbidden?: readonly Point[];
  /** Where a stone may go. Every other point is shaded. */
  readonly zone?: readonly Point[] | null;
  /** Faint, numbered stones of the side to move. */
  readonly offers?: readonly Point[];
  readonly hint?: Point | null;
  /** A stone of the position that is not confirmed yet. */
  readonly pending?: Point | null;
  /** Writes its move's number on each stone. */
  readonly numbers?: boolean;
  /** One or two ASCII characters on a point, empty or not. */
  readonly labels?: ReadonlyMap<Point, string>;
}

/** All that decides how one point is drawn. */
export interface Spot {
  /** Whether the point is on the left (-1) or right (1) edge, and on the top (-1) or bottom (1). */
  readonly edgeX: -1 | 0 | 1;
  readonly edgeY: -1 | 0 | 1;
  readonly star: boolean;
  readonly stone: Color | null;
  readonly faint: boolean;
  readonly mark: 'win' | 'last' | 'forbidden' | 'hint' | null;
  readonly cursor: boolean;
  readonly shaded: boolean;
  readonly label: string;
}

/** The spots of a board, row by row from the top. */
export function spotsOf(position: Position, marks: BoardMarks): Spot[][] {
  const { size, moves, outcome } = position;
  const { last = moves.at(-1), line = outcome?.reason === 'five' ? outcome.line : [], offers = [] } = marks;
  const stars = starPoints(size);
  const zone = marks.zone ? new Set(marks.zone) : null;
  const edge = (index: number): -1 | 0 | 1 => (index === 0 ? -1 : index === size - 1 ? 1 : 0);

  const markOf = (point: Point, stone: Color | null): Spot['mark'] => {
    if (stone) return line.includes(point) ? 'win' : point === last ? 'last' : null;
    return marks.forbidden?.includes(point) ? 'forbidden' : point === marks.hint ? 'hint' : null;
  };
  const spotAt = (x: number, y: number): Spot => {
    const point = pointAt(x, size - 1 - y);
    const stone = colorAt(position, point);
    const mark = markOf(point, stone);
    const offer = offers.indexOf(point) + 1;
    const shaded = zone !== null && !zone.has(point);
    const ghost = !stone && (offer > 0 || (point === marks.hover && mark !== 'forbidden' && !shaded));
    const number = stone && marks.numbers ? moves.indexOf(point) + 1 : offer;
    return {
      edgeX: edge(x),
      edgeY: edge(y),
      star: stars.includes(point),
      stone: ghost ? sideToMove(position) : stone,
      faint: ghost || (stone !== null && point === marks.pending),
      mark,
      cursor: point === marks.cursor,
      shaded,
      label: marks.labels?.get(point) ?? (number ? String(number) : ''),
    };
  };
  return Array.from({ length: size }, (_, y) => Array.from({ length: size }, (_, x) => spotAt(x, y)));
}
