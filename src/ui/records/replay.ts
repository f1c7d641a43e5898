import type { Point } from '../../board/point.ts';
import { emptyPosition, type MoveRefusal, type Position, refuseMove, sideToMove } from '../../board/position.ts';
import { positionAfterNode } from '../../records/lines.ts';
import type { GameRecord, RecordNode } from '../../records/record.ts';

export interface Stop {
  readonly node: RecordNode;
  readonly position: Position;
  /** How many moves have been played. */
  readonly number: number;
  /** `tried` is a move that is not in the record. */
  readonly kind: 'main' | 'variation' | 'tried';
}

/** A walk through a record. Never changed, and it never changes the record: a step gives a new one. */
export interface Replay {
  readonly record: GameRecord;
  /** From the start to the end of the line that is being followed. */
  readonly line: readonly Stop[];
  readonly at: number;
  /** The line that tried moves have left. Stepping back over them returns to it. */
  readonly left: readonly Stop[] | null;
}

export function startReplay(record: GameRecord): Replay {
  const position = positionAfterNode(emptyPosition(record.rule, record.size), record.root);
  return { record, line: extended([{ node: record.root, position, number: 0, kind: 'main' }]), at: 0, left: null };
}

export function currentStop({ line, at }: Replay): Stop {
  return line[at] as Stop;
}

function stopAfter(before: Stop, node: RecordNode): Stop {
  const branch = before.node.children.indexOf(node);
  return {
    node,
    position: positionAfterNode(before.position, node),
    number: before.number + (node.move ? 1 : 0),
    kind: branch < 0 ? 'tried' : branch > 0 ? 'variation' : before.kind,
  };
}

/** Adds the first child of the last stop, and so on to the end. */
function extended(line: Stop[]): Stop[] {
  for (let last = line.at(-1); last?.node.children[0]; last = line.at(-1))
    line.push(stopAfter(last, last.node.children[0]));
  return line;
}

export function goTo(replay: Replay, index: number): Replay {
  const at = Math.max(0, Math.min(replay.line.length - 1, index));
  if (!replay.left || replay.line[at]?.kind === 'tried') return { ...replay, at };
  return { ...replay, line: replay.left, left: null, at };
}

export function goToMove(replay: Replay, number: number): Replay {
  return goTo(replay, replay.line.findLastIndex((stop) => stop.number < number) + 1);
}

/** Makes `node` the next step. */
function follow(replay: Replay, node: RecordNode): Replay {
  if (replay.line[replay.at + 1]?.node === node) return replay;
  const next = stopAfter(currentStop(replay), node);
  const line = extended([...replay.line.slice(0, replay.at + 1), next]);
  return { ...replay, line, left: next.kind === 'tried' ? (replay.left ?? replay.line) : null };
}

/** Which of the current node's children comes next, or -1. */
export function chosenBranch(replay: Replay): number {
  const next = replay.line[replay.at + 1];
  return next ? currentStop(replay).node.children.indexOf(next.node) : -1;
}

export function cycleBranch(replay: Replay, by: 1 | -1): Replay {
  const { children } = currentStop(replay).node;
  const node = children.at((chosenBranch(replay) + by) % children.length);
  return node ? follow(replay, node) : replay;
}

export function toMainLine(replay: Replay): Replay {
  const lastShared = replay.line.findLastIndex((stop) => stop.kind === 'main');
  return { ...startReplay(replay.record), at: Math.min(replay.at, lastShared) };
}

/** Plays a move of the user's. One that the record has is followed. */
export function tryMove(replay: Replay, point: Point): Replay | MoveRefusal {
  const { node, position } = currentStop(replay);
  const recorded = node.children.find((child) => child.move?.point === point);
  const refusal = recorded ? null : refuseMove(position, point);
  if (refusal) return refusal;
  const next = recorded ?? { move: { color: sideToMove(position), point }, children: [] };
  return goTo(follow(replay, next), replay.at + 1);
}

/** Lays out as much of a suggested line as is legal, and stands on its first move. */
export function tryLine(replay: Replay, points: readonly Point[]): Replay {
  const line = replay.line.slice(0, replay.at + 1);
  for (const point of points) {
    const last = line.at(-1) as Stop;
    if (refuseMove(last.position, point)) break;
    line.push(stopAfter(last, { move: { color: sideToMove(last.position), point }, children: [] }));
  }
  return goTo({ ...replay, line, left: replay.left ?? replay.line }, replay.at + 1);
}

/** Whether the line so far has ended the game, by the board or by a forbidden move. */
export function isOver(replay: Replay): boolean {
  const { node, position } = currentStop(replay);
  const before = replay.line[replay.at - 1]?.position;
  if (position.outcome || !before || !node.move || node.setup) return position.outcome !== null;
  const refusal = refuseMove(before, node.move.point);
  return refusal === 'overline' || refusal === 'double-four' || refusal === 'double-three';
}
