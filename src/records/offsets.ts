import { colorOfMove } from '../board/grid.ts';
import { DEFAULT_SIZE, MAX_SIZE, pointFromTop } from '../board/point.ts';
import { MAX_GAMES } from './limits.ts';
import { LineJudge } from './line-judge.ts';
import { overLimit, RecordError, within } from './problem.ts';
import { halfWidth, isBlankLine, Reading, type ReadOptions, splitLines } from './reading.ts';
import { addChild, BLANK_HEADER, type RecordNode } from './record.ts';

/** Reads a Gomocup opening file: one opening a line, as pairs of offsets from the centre, with rows running down. */
export function readOffsets(text: string, options: ReadOptions = {}): Reading {
  const reading = new Reading(options);
  const lines: { line: number; offsets: number[] }[] = [];
  for (const [index, written] of splitLines(text).entries()) {
    const line = index + 1;
    const offsets = isBlankLine(written) ? [] : within({ line }, () => offsetsIn(written, reading));
    if (offsets.length > 0 && lines.push({ line, offsets }) > MAX_GAMES) throw overLimit('games', MAX_GAMES);
  }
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
