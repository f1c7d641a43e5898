import type { Color } from '../../board/grid.ts';
import { formatPoint, PASS, type Point } from '../../board/point.ts';
import { cleanText } from '../../protocol/text.ts';
import { localTimestamp, type Player, type RecordHeader, type RecordResult } from '../../records/record.ts';
import type { Caption } from '../../records/svg.ts';
import { describeSetup, gameText } from './game.ts';
import { translations } from './language.ts';

export const recordText = translations(
  {
    versus: (black: string, white: string) => `${black} (Black) against ${white} (White)`,
    unnamed: 'Game',
    wins: (winner: string) => `${winner} wins.`,
    foul: (winner: string) => `${winner} wins: Black played a forbidden move.`,
    forfeit: (winner: string) => `${winner} wins by forfeit.`,
    draw: 'Draw.',
    unfinished: 'Unfinished.',
    pass: 'pass',
    variation: (moves: string) => `or ${moves}`,
    whichFormat: 'Say what to write: --to sgf, psq, moves or svg.',
  },
  {
    versus: (black, white) => `${black}（黑）对 ${white}（白）`,
    unnamed: '棋谱',
    wins: (winner) => `${winner}获胜。`,
    foul: (winner) => `黑方禁手，${winner}获胜。`,
    forfeit: (winner) => `对手判负，${winner}获胜。`,
    draw: '和棋。',
    unfinished: '尚未结束。',
    pass: '停',
    variation: (moves) => `或 ${moves}`,
    whichFormat: '请指定输出格式：--to sgf、psq、moves 或 svg。',
  },
);

const LONGEST_NAME = 32;
const LONGEST_COMMENT = 20_000;

/** Safe to print, and empty when the record names nobody. A level is named in today's language. */
export function playerName({ name, level, command }: Player): string {
  return level === undefined ? cleanText(name || (command ?? ''), LONGEST_NAME) : gameText().computer(level);
}

export function sideName(header: Pick<RecordHeader, Color>, color: Color): string {
  return playerName(header[color]) || gameText().colors[color];
}

export function pointName(point: Point): string {
  return point === PASS ? recordText().pass : formatPoint(point);
}

export function describeEnd(result: RecordResult | null): string {
  const text = recordText();
  if (!result) return text.unfinished;
  const winner = result.winner ? gameText().colors[result.winner] : '';
  if (result.reason === null) return result.winner ? text.wins(winner) : text.draw;
  if (result.reason === 'foul' || result.reason === 'forfeit') return text[result.reason](winner);
  return gameText().results[result.reason](winner);
}

export function describeDate({ date, startedAt }: Pick<RecordHeader, 'date' | 'startedAt'>): string {
  return startedAt === null ? cleanText(date, 16) : localTimestamp(startedAt).slice(0, 16).replace('T', ' ');
}

export function captionOf(header: RecordHeader): Caption {
  const text = recordText();
  const [black, white] = [playerName(header.black), playerName(header.white)];
  return {
    title: black || white ? text.versus(black || '?', white || '?') : text.unnamed,
    detail: [describeDate(header), describeSetup(header), describeEnd(header.result)].filter(Boolean).join(' · '),
  };
}

/** A comment's lines, safe to print. */
export function commentLines(comment = ''): string[] {
  return comment
    .slice(0, LONGEST_COMMENT)
    .split('\n')
    .map((line) => cleanText(line, LONGEST_COMMENT))
    .filter(Boolean);
}
