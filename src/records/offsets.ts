import { colorOfMove } from '../board/grid.ts';
import { DEFAULT_SIZE, MAX_SIZE, pointFromTop } from '../board/point.ts';
import { LineJudge } from './line-judge.ts';
import { RecordError, within } from './problem.ts';
import { halfWidth, isBlankLine, Reading, type ReadOptions, splitLines } from './reading.ts';
import { addChild, BLANK_HEADER, type RecordNode } from './record.ts';

/** Reads a Gomocup opening file: one opening a line, as pairs of offsets from the centre, with rows running down. */
export function readOffsets(text: string, options: ReadOptions = {}): Reading {
  const reading = new Reading(options);
  const lines = splitLines(text).flatMap((written, index) => {
    const line = written.trim();
    if (isBlankLine(line)) return [];
    const offsets = within({ line: index + 1 }, () => offsetsIn(line, reading));
    return offsets.length === 0 ? [] : [{ line: index + 1, offsets }];
  });
  const fitUsualBoard = lines.every(({ offsets }) => offsets.every((offset) => Math.abs(offset) < DEFAULT_SIZE / 2));
  const size = options.size ?? (fitUsualBoard ? DEFAULT_SIZE : MAX_SIZE);
  if (options.size === undefined) reading.note({ code: 'offsets-assumed', size });
  for (const { line, offsets } of lines) within({ line }, () => addOpening(offsets, size, reading));
  return reading;
}

function offsetsIn(line: string, reading: Reading): number[] {
  const offsets: number[] = [];
  for (const [word] of halfWidth(line).matchAll(/[^\s,;"]+/g)) {
    const offset = word.replace('−', '-');
    if (!/^[+-]?\d+$/.test(offset)) throw new RecordError({ code: 'unexpected', text: word.slice(0, 24) });
    if (offsets.push(Number(offset)) % 2 === 0) reading.countNode();
  }
  if (offsets.length % 2 === 1) throw new RecordError({ code: 'odd-offsets' });
  return offsets;
}

function addOpening(offsets: readonly number[], size: number, reading: Reading): void {
  const header = reading.withAskedRule({ ...BLANK_HEADER, size });
  const judge = new LineJudge(header);
  const centre = Math.floor(size / 2);
  const root: RecordNode = { move: null, children: [] };
  for (let node = root, index = 0; index * 2 < offsets.length; index++) {
    const [x = 0, y = 0] = offsets.slice(index * 2, index * 2 + 2);
    const color = colorOfMove(index);
    const point = pointFromTop(centre + x, centre + y, size);
    if (point === null) throw judge.refusal('off-board', color, `${x},${y}`);
    judge.play({ color, point });
    node = addChild(node, { color, point });
  }
  reading.add(header, root, judge);
}
