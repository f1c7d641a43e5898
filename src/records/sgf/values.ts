import type { Action } from '../../board/play.ts';
import { columnOf, formatPoint, PASS, type Point, parsePoint, pointFromTop, rowFromTop } from '../../board/point.ts';
import type { EndReason, RecordResult } from '../record.ts';

/** The version of our own properties, those that start with LG. */
export const FORMAT_VERSION = 1;

const LETTER_A = 'a'.charCodeAt(0);
const LOWER_CASE_BIT = 32;

export function writePoint(point: Point, size: number): string {
  return point === PASS ? '' : String.fromCharCode(LETTER_A + columnOf(point), LETTER_A + rowFromTop(point, size));
}

/** Null unless `value` is two letters that name a point of the board. */
export function readPoint(value: string, size: number): Point | null {
  return value.length === 2 ? pointAtLetters(value, 0, size) : null;
}

export function pointAtLetters(text: string, at: number, size: number): Point | null {
  const x = (text.charCodeAt(at) | LOWER_CASE_BIT) - LETTER_A;
  const y = (text.charCodeAt(at + 1) | LOWER_CASE_BIT) - LETTER_A;
  return pointFromTop(x, y, size);
}

export function writeAction(action: Action): string {
  switch (action.type) {
    case 'move':
      return formatPoint(action.point);
    case 'choose':
      return action.color;
    case 'branch':
      return 'branch';
    case 'count':
      return String(action.count);
  }
}

export function readAction(word: string): Action | null {
  if (word === 'black' || word === 'white') return { type: 'choose', color: word };
  if (word === 'branch') return { type: 'branch' };
  if (/^\d$/.test(word)) return { type: 'count', count: Number(word) };
  const point = parsePoint(word);
  return point === null ? null : { type: 'move', point };
}

/** The values of LGR, which says what RE cannot. */
export const REASON_WORDS: Readonly<Record<EndReason, string>> = {
  five: 'five',
  resign: 'resignation',
  time: 'time',
  absent: 'opponent absent',
  foul: 'forbidden move',
  forfeit: 'forfeit',
  'full-board': 'full board',
  passes: 'two passes',
  agreement: 'agreement',
  abandoned: 'abandoned',
};

const REASON_LETTERS: Partial<Record<EndReason, string>> = {
  resign: 'R',
  time: 'T',
  absent: 'F',
  foul: 'F',
  forfeit: 'F',
};
const LETTER_REASONS: Readonly<Record<string, EndReason>> = { r: 'resign', t: 'time', f: 'forfeit' };

export function writeResult({ winner, reason }: RecordResult): string {
  if (!winner) return reason === 'abandoned' ? 'Void' : '0';
  return `${winner === 'black' ? 'B' : 'W'}+${(reason && REASON_LETTERS[reason]) ?? ''}`;
}

/** Null when `value` says that there is no result, and undefined when it is not understood. */
export function readResult(value: string): RecordResult | null | undefined {
  const text = value.trim().toLowerCase();
  if (/^(?:|\?|\*|void|unknown)$/.test(text)) return null;
  if (/^(?:0|jigo|1\/2-1\/2|和棋?|(?:[bw]\+)?draw)$/.test(text)) return { winner: null, reason: null };
  const match =
    /^(?:(b\+|b$|black\b|黑.*胜|1-0$)|w\+|w$|white\b|白.*胜|0-1$)(?:(r)(?:esign)?$|(t)(?:ime)?$|(f)(?:orfeit)?$)?/.exec(
      text,
    );
  if (!match) return undefined;
  return {
    winner: match[1] ? 'black' : 'white',
    reason: LETTER_REASONS[match[2] ?? match[3] ?? match[4] ?? ''] ?? null,
  };
}
