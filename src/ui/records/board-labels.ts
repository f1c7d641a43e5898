import type { Point } from '../../board/point.ts';
import { moveNumbers } from '../../records/lines.ts';
import { currentStop, type Replay } from './replay.ts';

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** What the board and the panel call a node's child. */
export function branchLetter(index: number): string {
  return LETTERS[index] ?? '+';
}

/** What is written on the board: move numbers or the order of tried moves, the file's labels, and variations. */
export function boardLabels(replay: Replay, withNumbers: boolean): Map<Point, string> {
  const stops = replay.line.slice(0, replay.at + 1);
  const numbered = withNumbers ? stops : stops.filter((stop) => stop.kind === 'tried');
  const labels = new Map<Point, string>();
  for (const [point, number] of moveNumbers(numbered.map((stop) => stop.node))) labels.set(point, String(number));
  const { node } = currentStop(replay);
  // A point has room for two ASCII characters. The panel gives other labels in full.
  for (const { point, text } of node.labels ?? []) labels.set(point, /^[!-~]{1,2}$/.test(text) ? text : '*');
  if (node.children.length > 1) {
    node.children.forEach(({ move }, index) => {
      if (move) labels.set(move.point, branchLetter(index));
    });
  }
  return labels;
}
