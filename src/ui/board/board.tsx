import { type ReactElement, useMemo, useState } from 'react';
import { centreOf, columnOf, type Point, pointAt, rowOf } from '../../board/point.ts';
import type { Position } from '../../board/position.ts';
import { useLook, useSettings, useShell } from '../shell/context.ts';
import { useKeys } from '../shell/hooks.ts';
import type { Key, Mouse } from '../terminal/input.ts';
import { screenText } from '../text/game-screen.ts';
import { Picture } from '../widgets/picture.tsx';
import { type BoardLayout, pointUnder } from './layout.ts';
import { paintBoard } from './paint.ts';
import type { BoardMarks } from './spots.ts';

export interface BoardProps {
  readonly position: Position;
  /** From `fitBoard`. */
  readonly layout: BoardLayout;
  readonly marks?: BoardMarks;
  /** The point is null when the mouse is off the board. */
  readonly onMouse?: (kind: Mouse['kind'], point: Point | null) => unknown;
}

export function Board({ position, layout, marks, onMouse }: BoardProps): ReactElement {
  const look = useLook();
  const cells = useMemo(() => paintBoard(position, marks ?? {}, layout, look), [position, marks, layout, look]);
  return <Picture cells={cells} headed onMouse={({ kind, x, y }) => onMouse?.(kind, pointUnder(layout, x, y))} />;
}

const STEPS: Readonly<Record<Key, readonly [number, number]>> = {
  left: [-1, 0],
  right: [1, 0],
  up: [0, 1],
  down: [0, -1],
};
const LONG_STEP = 4;

function stepped(point: Point, key: Key, size: number): Point | null {
  const step = STEPS[key.replace('shift-', '')];
  if (!step) return null;
  const length = key.startsWith('shift-') ? LONG_STEP : 1;
  const within = (index: number): number => Math.max(0, Math.min(size - 1, index));
  return pointAt(within(columnOf(point) + step[0] * length), within(rowOf(point) + step[1] * length));
}

export interface PlayBoardProps extends Omit<BoardProps, 'onMouse'> {
  /** Enter, Space or a click. */
  readonly onPlace: (point: Point) => void;
  /** False hides the cursor and leaves the keys to others. Clicks still count. */
  readonly keys?: boolean;
  /** False while a stone cannot be placed, so that the mouse shows none. */
  readonly ready?: boolean;
  /** The cursor shows, and jumps here whenever this changes. */
  readonly aim?: Point | null;
}

/** A board with its own cursor and hover, so that moving them draws nothing else. */
export function PlayBoard({ onPlace, keys = true, ready = true, aim = null, ...board }: PlayBoardProps): ReactElement {
  const { size } = board.position;
  const shell = useShell();
  const { secondClick } = useSettings();
  const [cursor, setCursor] = useState(aim ?? centreOf(size));
  const [hover, setHover] = useState<Point | null>(null);
  // A first click counts only for the position that it was made on.
  const [firstClick, setClicked] = useState<{ readonly point: Point; readonly on: Position } | null>(null);
  const clicked = firstClick?.on === board.position ? firstClick.point : null;
  const [aimed, setAimed] = useState(aim);
  if (aim !== aimed) {
    setAimed(aim);
    if (aim !== null) setCursor(aim);
  }

  useKeys((key) => {
    const next = stepped(cursor, key, size);
    if (!keys || (next === null && key !== 'enter' && key !== ' ')) return false;
    setHover(null);
    setClicked(null);
    if (next === null) onPlace(cursor);
    else setCursor(next);
    return true;
  });
  const onMouse = (kind: Mouse['kind'], point: Point | null): boolean => {
    setHover(point);
    if (kind !== 'click' || point === null) return false;
    const sure = !secondClick || clicked === point;
    setCursor(point);
    setClicked(sure ? null : { point, on: board.position });
    if (sure) onPlace(point);
    else if (ready) shell.notify(screenText().clickAgain);
    return true;
  };
  const shownCursor = keys || aim !== null ? cursor : null;
  const shownHover = ready ? (hover ?? clicked) : null;
  const marks = useMemo(
    () => ({ ...board.marks, cursor: shownCursor, hover: shownHover }),
    [board.marks, shownCursor, shownHover],
  );
  return <Board {...board} marks={marks} onMouse={onMouse} />;
}
