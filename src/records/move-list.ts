import { colorOfMove } from '../board/grid.ts';
import { DEFAULT_SIZE, formatPoint, isOnBoard, MAX_SIZE, PASS, type Point, parsePoint } from '../board/point.ts';
import { MAX_GAMES, MAX_LINE_NODES } from './limits.ts';
import { LineJudge } from './line-judge.ts';
import { lineFrom, movesOf } from './lines.ts';
import { overLimit, type Place, RecordError, within } from './problem.ts';
import { halfWidth, isBlankLine, Reading, type ReadOptions, splitLines } from './reading.ts';
import { addChild, BLANK_HEADER, type GameRecord, type RecordHeader, type RecordNode } from './record.ts';
import { ruleNamed } from './rule-names.ts';
import { readResult } from './sgf/values.ts';

interface WrittenMove extends Place {
  readonly name: string;
  /** Null when it lies past the largest board. */
  readonly point: Point | null;
}

/** One game as it is written, before its size is known. */
interface Draft {
  readonly moves: WrittenMove[];
  readonly tags: Map<string, string>;
  /** The latest move number, or 0. */
  number: number;
  isClosed: boolean;
}

const TAG = /^\[(\w+)\s+"(.*)"\]$/;
const TOKEN = new RegExp(
  [
    String.raw`(?<result>1-0|0-1|1/2-1/2|\*)(?!\d|-?[a-z])`,
    String.raw`(?<point>pass|[a-z]\d+)(?<dot>\.(?=\s*[a-z]))?`,
    String.raw`(?<number>\d+)`,
    String.raw`[\s,;.:、。|/>→–—"'()[\]\x60\u200b-]+`,
  ].join('|'),
  'iy',
);

/** Reads moves as people paste them. Each line is a game, unless move numbers, tags or very short lines say otherwise. */
export function readMoveList(text: string, options: ReadOptions = {}): Reading {
  const reading = new Reading(options);
  const drafts = joinColumns(scan(text, reading), reading);
  const fits = ({ point }: WrittenMove): boolean => !point || isOnBoard(point, DEFAULT_SIZE);
  const usualSize = options.size ?? (drafts.every((draft) => draft.moves.every(fits)) ? DEFAULT_SIZE : MAX_SIZE);
  for (const draft of drafts) {
    const header = within({ line: draft.moves[0]?.line }, () => headerOf(draft, usualSize, reading));
    const root: RecordNode = { move: null, children: [] };
    const judge = new LineJudge(header);
    let node = root;
    draft.moves.forEach(({ name, point, line, column }, index) => {
      within({ line, column }, () => {
        const color = colorOfMove(index);
        if (point === null) throw judge.refusal('off-board', color, name);
        const move = { color, point };
        judge.play(move);
        node = addChild(node, move);
      });
    });
    reading.add(header, root, judge);
  }
  return reading;
}

function scan(text: string, reading: Reading): Draft[] {
  const drafts: Draft[] = [];
  const begin = (): Draft => {
    if (drafts.length >= MAX_GAMES) throw overLimit('games', MAX_GAMES);
    const draft: Draft = { moves: [], tags: new Map(), number: 0, isClosed: false };
    drafts.push(draft);
    return draft;
  };
  splitLines(text).forEach((written, index) => {
    const line = written.trim();
    if (isBlankLine(line)) return;
    const last = drafts.at(-1);
    const [, name, value] = TAG.exec(line) ?? [];
    if (name && value !== undefined) {
      (last?.moves.length === 0 ? last : begin()).tags.set(name.toLowerCase(), value.replace(/\\(["\\])/g, '$1'));
      return;
    }
    const plain = halfWidth(written);
    scanLine(plain, index + 1, last && goesOn(last, plain.trim()) ? last : begin(), reading);
  });
  return drafts.filter((draft) => draft.moves.length > 0 || draft.tags.size > 0);
}

function goesOn(draft: Draft, line: string): boolean {
  if (draft.isClosed) return false;
  if (draft.moves.length === 0 || /^(?:1-0|0-1|1\/2-1\/2|\*)$/.test(line)) return true;
  const startsAgain = /^\W{0,3}0*1(?!\d|\s*\.\.)/.test(line);
  return !startsAgain && (draft.number > 0 || draft.tags.size > 0);
}

function scanLine(text: string, line: number, draft: Draft, reading: Reading): void {
  for (let at = 0; at < text.length; at = TOKEN.lastIndex) {
    TOKEN.lastIndex = at;
    const token = TOKEN.exec(text)?.groups;
    const place = { line, column: at + 1 };
    if (!token || (draft.isClosed && token.point)) {
      throw new RecordError({ code: 'not-a-move', text: text.slice(at, at + 24).split(/[\s,]/)[0] ?? '' }, place);
    }
    if (token.result) {
      draft.tags.set('result', token.result);
      draft.isClosed = true;
    } else if (token.number) takeNumber(draft, Number(token.number), place);
    else if (token.point) {
      reading.countNode();
      takePoint(draft, token.point.toLowerCase(), Boolean(token.dot), place);
    }
  }
}

function takePoint(draft: Draft, written: string, beforeDot: boolean, place: Place): void {
  if (draft.moves.length >= MAX_LINE_NODES) {
    throw overLimit('line', MAX_LINE_NODES, place);
  }
  // In 1.h8i92.j10 the 2 is the next move number, and no part of the row.
  const next = String(draft.number + 1);
  const hasNumber = beforeDot && draft.number > 0 && written.endsWith(next) && written.length > next.length + 1;
  const name = hasNumber ? written.slice(0, -next.length) : written;
  draft.moves.push({ name, point: parsePoint(name), line: place.line, column: place.column });
  if (hasNumber) draft.number++;
}

/** A list may number each move or each pair. A number that fits neither means that moves are missing. */
function takeNumber(draft: Draft, found: number, place: Place): void {
  const played = draft.moves.length;
  const [ofMove, ofPair] = [played + 1, Math.floor(played / 2) + 1];
  if (found !== ofMove && found !== ofPair) {
    const expected = Math.abs(ofMove - draft.number - 1) < Math.abs(ofPair - draft.number - 1) ? ofMove : ofPair;
    throw new RecordError({ code: 'move-number', found, expected }, place);
  }
  draft.number = found;
}

/** One move a line, or one pair a line with no point twice, is a single game written downward. */
function joinColumns(drafts: Draft[], reading: Reading): Draft[] {
  const [first, last] = [drafts[0], drafts.at(-1)];
  const width = first?.moves.length ?? 0;
  if (!first || !last || first === last || width > 2 || last.moves.length > width) return drafts;
  const isRow = (draft: Draft): boolean => draft.moves.length === width && draft.number === 0 && draft.tags.size === 0;
  if (!drafts.slice(0, -1).every(isRow)) return drafts;
  const moves = drafts.flatMap((draft) => draft.moves);
  const stones = moves.filter(({ point }) => point !== PASS).map(({ name }) => name);
  if (width === 2 && new Set(stones).size < stones.length) return drafts;
  reading.note({ code: 'lines-joined' });
  return [{ ...last, moves }];
}

function headerOf({ tags }: Draft, usualSize: number, reading: Reading): RecordHeader {
  const tag = (name: string): string => tags.get(name) ?? '';
  const size = tag('size') || tag('boardsize');
  if (!size && usualSize !== (reading.options.size ?? DEFAULT_SIZE)) {
    reading.note({ code: 'size-assumed', size: usualSize });
  }
  const rule = tag('rule') || tag('variant');
  const named = ruleNamed(rule);
  if (rule && !named && !reading.options.rule) reading.note({ code: 'rule-unknown', text: rule });
  const result = readResult(tag('result'));
  if (result === undefined) reading.note({ code: 'result-unknown', text: tag('result') });
  return reading.withAskedRule({
    ...BLANK_HEADER,
    ...named,
    ruleKnown: named !== null,
    size: size ? reading.statedSize(size) : usualSize,
    black: { name: tag('black') },
    white: { name: tag('white') },
    date: tag('date'),
    result: result ?? null,
  });
}

/** The main line, for formats in which colours simply alternate from Black. */
export function plainLine(record: GameRecord, format: 'psq' | 'moves'): RecordNode[] {
  const line = lineFrom(record.root);
  const hasSetup = line.some(({ setup }) => setup && setup.black.length + setup.white.length + setup.empty.length > 0);
  if (hasSetup || movesOf(line).some((move, index) => move.color !== colorOfMove(index))) {
    throw new RecordError({ code: 'cannot-hold', format, what: 'setup' });
  }
  return line;
}

export function writeMoveList(record: GameRecord): string {
  const names = movesOf(plainLine(record, 'moves')).map((move) => formatPoint(move.point));
  return `${names.join(' ')}\n`;
}
