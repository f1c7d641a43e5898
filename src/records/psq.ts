import { type Color, colorOfMove } from '../board/grid.ts';
import { columnOf, PASS, pointFromTop, rowFromTop } from '../board/point.ts';
import { LineJudge } from './line-judge.ts';
import { plainLine } from './move-list.ts';
import { RecordError, within } from './problem.ts';
import { Reading, type ReadOptions, splitLines } from './reading.ts';
import {
  addChild,
  BLANK_HEADER,
  type GameRecord,
  type RecordHeader,
  type RecordNode,
  type RecordResult,
} from './record.ts';
import { RULE_NAMES, ruleNamed } from './rule-names.ts';
import { checkOpening, readHeader } from './sgf/header.ts';
import { Scanner } from './sgf/scanner.ts';
import { writeHeader } from './sgf/write.ts';

export const PSQ_START = /^\s*piskvorky\b/i;
const HEADER = /^piskvorky\s+(\d+\s*x\s*\d+)(?:[\s,;]+\d+:\d+[\s,;]+(\d))?/i;
const STONE = /^(-?\d+)[\s,;]+(-?\d+)(?:[\s,;]+(-?\d{1,15}))?[\s,;]*$/;
const STATUS = /^(-?\d+)[\s,;]*$/;
const VERDICT = /^([012])\s*[,;\t]\s*(\D.*)?$/;
/** Our last line, which Piskvork never reaches: SGF properties for all that the format cannot say. */
const OWN_TRAILER = /^lan-gomoku;/im;

const STATUS_REASONS: Readonly<Record<string, RecordResult['reason']>> = { '15': 'time', '-2': 'forfeit' };
/** Prepared stones take no time, or a few milliseconds in old files. */
const PREPARED_STONE_MS = 15;

interface Line {
  readonly text: string;
  readonly line: number;
}

interface Trailer {
  readonly names: readonly string[];
  readonly status: string;
  /** 0 for a draw, or which name won. */
  readonly verdict: number | null;
  readonly league: string;
}

export function readPsq(text: string, options: ReadOptions = {}): Reading {
  const reading = new Reading(options);
  const ownAt = text.search(OWN_TRAILER);
  const [first, ...lines] = splitLines(ownAt < 0 ? text : text.slice(0, ownAt)).flatMap((line, index) =>
    line.trim() === '' ? [] : [{ text: line.trim(), line: index + 1 }],
  );
  const [, sizeText = first?.text ?? '', startingSeat] = HEADER.exec(first?.text ?? '') ?? [];
  const size = within({ line: first?.line }, () => reading.statedSize(sizeText));
  const end = lines.findIndex((line) => !STONE.test(line.text));
  const stones = end < 0 ? lines : lines.slice(0, end);
  const trailer = readTrailer(lines.slice(stones.length));
  const named = ruleNamed(trailer.league);
  const own = ownAt < 0 ? null : readOwnTrailer(text, ownAt, reading);
  const header = { ...(own ?? reading.withAskedRule({ ...BLANK_HEADER, ...named, ruleKnown: named !== null })), size };
  const judge = new LineJudge(header);
  const root: RecordNode = { move: null, children: [] };
  const times: number[] = [];
  let node = root;
  for (const { text: stone, line } of stones) {
    const [, x, y, time = 0] = STONE.exec(stone) ?? [];
    const color = colorOfMove(times.length);
    const point = pointFromTop(Number(x) - 1, Number(y) - 1, size);
    within({ line }, () => {
      if (point === null) throw judge.refusal('off-board', color, `${x},${y}`);
      judge.play({ color, point });
      node = addChild(node, { color, point });
    });
    if (Number(time) > 0) node.timeMs = Number(time);
    times.push(Number(time));
  }
  checkOpening(header, root);
  const facts = own ? {} : inferFacts(trailer, judge.result, times, startingSeat === '1', reading);
  reading.add({ ...header, ...facts }, root, judge);
  return reading;
}

function readTrailer(lines: readonly Line[]): Trailer {
  // A damaged line among the stones would otherwise cut the game short without a word.
  const [first] = lines;
  const isDamaged = lines.some(({ text }) => STONE.test(text)) || /^\d+,/.test(first?.text ?? '');
  if (first && isDamaged) throw new RecordError({ code: 'not-a-move', text: first.text }, { line: first.line });
  const second = lines.find(({ text }) => PSQ_START.test(text) && HEADER.test(text));
  if (second) throw new RecordError({ code: 'unexpected', text: second.text }, { line: second.line });
  const texts = lines.map(({ text }) => text);
  const names = texts.length >= 3 || !texts.some((text) => STATUS.test(text)) ? texts.splice(0, 2) : [];
  const [, verdict, league = ''] = VERDICT.exec(texts[1] ?? '') ?? [];
  return { names, status: STATUS.exec(texts[0] ?? '')?.[1] ?? '', verdict: verdict ? Number(verdict) : null, league };
}

function readOwnTrailer(text: string, at: number, reading: Reading): RecordHeader {
  const scanner = new Scanner(text);
  scanner.at = text.indexOf(';', at) + 1;
  const properties = scanner.properties();
  return within(scanner.placeOf(at), () => readHeader(properties, reading).header);
}

/** The file gives no colours. Whoever lost without a five on the board was to move, and the first name moved first. */
function inferFacts(
  { names, status, verdict }: Trailer,
  onBoard: RecordResult | null,
  times: readonly number[],
  secondSeatStarted: boolean,
  reading: Reading,
): Partial<RecordHeader> {
  const reason = STATUS_REASONS[status] ?? null;
  const lastMover = colorOfMove(times.length + 1);
  let result = onBoard;
  if (verdict === 0) result = { winner: null, reason: null };
  else if (verdict !== null || reason) result ??= { winner: lastMover, reason };
  if (names.length < 2) return { result };
  let firstIs: Color;
  if (verdict && result?.winner) firstIs = (verdict === 1) === (result.winner === 'black') ? 'black' : 'white';
  else {
    const played = times.findIndex((time) => time > PREPARED_STONE_MS);
    const openingStones = played < 0 ? times.length : played;
    firstIs = colorOfMove(openingStones + Number(secondSeatStarted));
    if (openingStones > 0) reading.note({ code: 'colors-assumed', openingStones });
  }
  const [black = '', white = ''] = firstIs === 'black' ? names : names.toReversed();
  return { result, black: { name: black }, white: { name: white } };
}

export function writePsq(record: GameRecord): string {
  const { size, result } = record;
  const lines = [`Piskvorky ${size}x${size}, 0:0, 0`];
  for (const { move, timeMs } of plainLine(record, 'psq')) {
    if (move?.point === PASS) throw new RecordError({ code: 'cannot-hold', format: 'psq', what: 'pass' });
    if (move) lines.push(`${columnOf(move.point) + 1},${rowFromTop(move.point, size) + 1},${timeMs ?? 0}`);
  }
  lines.push(nameLine(record.black.name || 'Black'), nameLine(record.white.name || 'White'), '-1');
  const verdict = result?.winner ? Number(result.winner === 'white') + 1 : 0;
  if (result) lines.push(`${verdict},${RULE_NAMES[record.rule]}`);
  lines.push(`lan-gomoku;${writeHeader(record)};`, '');
  return lines.join('\r\n');
}

/** For other programs. It must stay on one line, and pass for no other kind of line. */
function nameLine(name: string): string {
  const line = name.replace(/[\s\p{Cc}]+/gu, ' ').trim();
  return /^(?:$|[\d-]|piskvorky|lan-gomoku;)/i.test(line) ? `"${line}"` : line;
}
