import type { Color } from '../../board/grid.ts';
import { MAX_SIZE, MIN_SIZE } from '../../board/point.ts';
import { cleanText } from '../../protocol/text.ts';
import type { Limit, MoveFault, Note, Place, Problem, RecordError } from '../../records/problem.ts';
import { translations } from './language.ts';

type Wording<T extends { code: string }> = { [Code in T['code']]: (item: T & { code: Code }) => string };

interface Text {
  readonly place: (line: number, column?: number) => string;
  readonly colon: string;
  readonly problems: Wording<Problem>;
  readonly notes: Wording<Note>;
}

const shown = (text: string): string => cleanText(text, 40);
const grouped = (count: number): string => count.toLocaleString('en');
const megabytes = (bytes: number): string => `${bytes / 2 ** 20} MB`;

const COLOR_EN: Record<Color, string> = { black: 'Black', white: 'White' };
const COLOR_ZH: Record<Color, string> = { black: '黑方', white: '白方' };

const LIMIT_EN: Record<Limit, (most: number) => string> = {
  bytes: (most) => `The file is larger than the limit of ${megabytes(most)}.`,
  nodes: (most) => `The file is past the limit of ${grouped(most)} moves and variations.`,
  games: (most) => `The file is past the limit of ${grouped(most)} games.`,
  nesting: (most) => `Variations are nested past the limit of ${grouped(most)} levels.`,
  line: (most) => `A line of play is past the limit of ${grouped(most)} steps.`,
  setup: (most) => `The file is past the limit of ${grouped(most)} setup stones.`,
};
const LIMIT_ZH: typeof LIMIT_EN = {
  bytes: (most) => `文件超过了 ${megabytes(most)} 的上限。`,
  nodes: (most) => `着手和变化超过了 ${grouped(most)} 个的上限。`,
  games: (most) => `对局超过了 ${grouped(most)} 盘的上限。`,
  nesting: (most) => `变化嵌套超过了 ${grouped(most)} 层的上限。`,
  line: (most) => `单条变化超过了 ${grouped(most)} 步的上限。`,
  setup: (most) => `摆放的棋子超过了 ${grouped(most)} 枚的上限。`,
};

const ENCODING_EN = '--encoding names another, such as gbk or big5.';
const ENCODING_ZH = '可用 --encoding 指定编码，如 gbk 或 big5。';

const foulEn = (name: string): string =>
  `is a ${name}, which renju forbids, yet the game goes on. If it was not renju, give --rule.`;
const foulZh = (name: string): string => `是${name}禁手，但对局仍在继续。如果不是连珠规则，请用 --rule 指定。`;

const FAULT_EN: Record<MoveFault, (size: number) => string> = {
  'point-taken': () => 'is on a point that is already taken.',
  'off-board': (size) => `is off the ${size}x${size} board.`,
  'out-of-turn': () => 'is out of turn.',
  'game-over': () => 'comes after the end of the game.',
  'after-overline': () => 'comes after a line of six has won. If six did not win in this game, give --rule standard.',
  overline: () => foulEn('line of six or more'),
  'double-four': () => foulEn('double four'),
  'double-three': () => foulEn('double three'),
};
const FAULT_ZH: typeof FAULT_EN = {
  'point-taken': () => '落在已有棋子的位置。',
  'off-board': (size) => `在 ${size}x${size} 棋盘之外。`,
  'out-of-turn': () => '没有轮到该方。',
  'game-over': () => '下在对局结束之后。',
  'after-overline': () => '下在长连获胜之后。如果本局长连不算胜，请加上 --rule standard。',
  overline: () => foulZh('长连'),
  'double-four': () => foulZh('四四'),
  'double-three': () => foulZh('三三'),
};

const text = translations<Text>(
  {
    place: (line, column) => `line ${line}${column ? `, column ${column}` : ''}`,
    colon: ': ',
    problems: {
      'no-file': () => 'There is no such file, and this is no list of moves such as "h8 i9 j10".',
      'is-folder': () => 'This is a folder. Name a file in it.',
      'no-game': () => 'There is no game in it: it is empty, or has no moves.',
      'not-text': () =>
        'This is not SGF, psq or a move list in UTF-8. If it was saved as UTF-16, give --encoding utf-16.',
      undecoded: () => `The text is not UTF-8, and cannot be read. ${ENCODING_EN}`,
      'lan-in-progress': () => 'This LAN game is still in progress, so the engine will not help with it.',
      unreadable: ({ cause }) => `It cannot be read (${cause}).`,
      'save-failed': ({ cause }) => `It cannot be written (${cause}).`,
      'no-folder': () => 'There is no such folder.',
      'disk-full': () => 'The disk is full.',
      'no-permission': () => 'You have no permission to write there.',
      'file-exists': () => 'That file exists, and is left as it is. Choose another name.',
      'over-limit': ({ limit, most }) => LIMIT_EN[limit](most),
      'newer-version': ({ version }) => `A later release saved this (format ${version}). Update lan-gomoku to open it.`,
      'cut-short': () => 'The file is cut short: a closing ] or ) is missing.',
      'odd-offsets': () => 'Offsets come in pairs, and this line has an odd number.',
      'bad-opening': () => 'The saved swaps and offers do not fit the moves.',
      unexpected: ({ text }) => `"${shown(text)}" does not belong here.`,
      'not-a-move': ({ text }) => `"${shown(text)}" is not a move.`,
      'bad-size': ({ text }) => `"${shown(text)}" is not a square board of ${MIN_SIZE} to ${MAX_SIZE} lines.`,
      'bad-value': ({ property, text }) => `${property}[${shown(text)}] is not a valid value.`,
      'size-conflict': ({ stated, asked }) => `The file's board is ${stated}x${stated}, not ${asked}x${asked}.`,
      'move-number': ({ found, expected }) =>
        `Move number ${found} stands where ${expected} should. Is a move missing?`,
      'illegal-move': ({ fault, number, color, point, size, inVariation }) =>
        `Move ${number}${inVariation ? ' of a variation' : ''} (${COLOR_EN[color]} ${shown(point)}) ${FAULT_EN[fault](size)}`,
      'no-such-game': ({ asked, count }) => `There is no game ${asked}: it holds ${count}.`,
      'opening-decided': ({ number }) => `Opening ${number} is a game that is already over.`,
      'cannot-hold': ({ format, what }) =>
        `${format === 'psq' ? 'A psq file' : 'A move list'} cannot hold ${what === 'pass' ? 'a pass' : 'setup stones'}. Use SGF.`,
    },
    notes: {
      'size-assumed': ({ size }) =>
        `The moves do not fit 15x15, so the board is taken as ${size}x${size}. --size sets it.`,
      'offsets-assumed': ({ size }) => `Read as offsets from the centre of a ${size}x${size} board. --size sets it.`,
      'rule-unknown': ({ text }) => `The rule "${shown(text)}" is not known, so freestyle is used. --rule sets it.`,
      'result-unknown': ({ text }) => `The result "${shown(text)}" is not understood, and is left out.`,
      'result-conflict': ({ game, onBoard }) =>
        `In game ${game} ${COLOR_EN[onBoard]} makes five, and so wins, though the file gives another result.`,
      'standard-assumed': ({ game }) => `Game ${game} goes on after a line of six, so it is read as standard gomoku.`,
      'colors-assumed': ({ openingStones }) =>
        `The file does not say who had Black. The names are placed as if the prepared opening ended at move ${openingStones}.`,
      undecoded: () => `Some characters are not UTF-8, and cannot be shown. ${ENCODING_EN}`,
      'lines-joined': () => 'The short lines are read as one game.',
      'main-line-only': () => 'Variations and comments are left out: only SGF keeps them.',
      'first-game': ({ count }) => `This is the first of ${count} games. --game picks another.`,
    },
  },
  {
    place: (line, column) => `第 ${line} 行${column ? `第 ${column} 列` : ''}`,
    colon: '：',
    problems: {
      'no-file': () => '没有这个文件，它也不是“h8 i9 j10”这样的着法序列。',
      'is-folder': () => '这是文件夹，请指定其中的文件。',
      'no-game': () => '没有对局：内容为空，或者没有着法。',
      'not-text': () => '这不是 UTF-8 编码的 SGF、psq 或着法序列。如果是 UTF-16，请加上 --encoding utf-16。',
      undecoded: () => `文件不是 UTF-8 编码，无法读取。${ENCODING_ZH}`,
      'lan-in-progress': () => '这盘局域网对局还没有结束，引擎不提供帮助。',
      unreadable: ({ cause }) => `无法读取（${cause}）。`,
      'save-failed': ({ cause }) => `无法写入（${cause}）。`,
      'no-folder': () => '没有这个文件夹。',
      'disk-full': () => '磁盘已满。',
      'no-permission': () => '没有写入权限。',
      'file-exists': () => '文件已存在，未作改动。请换一个名字。',
      'over-limit': ({ limit, most }) => LIMIT_ZH[limit](most),
      'newer-version': ({ version }) => `这是更新版本保存的棋谱（格式 ${version}）。请升级 lan-gomoku 后再打开。`,
      'cut-short': () => '文件不完整：缺少 ] 或 )。',
      'odd-offsets': () => '偏移量应成对出现，这一行的个数是奇数。',
      'bad-opening': () => '保存的交换和打点与着法不符。',
      unexpected: ({ text }) => `这里不应出现“${shown(text)}”。`,
      'not-a-move': ({ text }) => `“${shown(text)}”不是着法。`,
      'bad-size': ({ text }) => `“${shown(text)}”不是 ${MIN_SIZE} 到 ${MAX_SIZE} 路的正方形棋盘。`,
      'bad-value': ({ property, text }) => `${property}[${shown(text)}] 的值无效。`,
      'size-conflict': ({ stated, asked }) => `文件中的棋盘是 ${stated}x${stated}，不是 ${asked}x${asked}。`,
      'move-number': ({ found, expected }) => `这里的序号应为 ${expected}，却是 ${found}。是否漏了着法？`,
      'illegal-move': ({ fault, number, color, point, size, inVariation }) =>
        `${inVariation ? '变化中的' : ''}第 ${number} 手（${COLOR_ZH[color]} ${shown(point)}）${FAULT_ZH[fault](size)}`,
      'no-such-game': ({ asked, count }) => `没有第 ${asked} 盘：共有 ${count} 盘。`,
      'opening-decided': ({ number }) => `第 ${number} 个开局已经分出胜负。`,
      'cannot-hold': ({ format, what }) =>
        `${format === 'psq' ? 'psq 文件' : '着法序列'}无法记录${what === 'pass' ? '停着' : '摆放的棋子'}，请使用 SGF。`,
    },
    notes: {
      'size-assumed': ({ size }) => `着法超出 15x15，按 ${size}x${size} 棋盘读取。可用 --size 指定。`,
      'offsets-assumed': ({ size }) => `按 ${size}x${size} 棋盘中心的偏移量读取。可用 --size 指定。`,
      'rule-unknown': ({ text }) => `不认识规则“${shown(text)}”，按无禁手处理。可用 --rule 指定。`,
      'result-unknown': ({ text }) => `无法理解结果“${shown(text)}”，已忽略。`,
      'result-conflict': ({ game, onBoard }) =>
        `第 ${game} 盘${COLOR_ZH[onBoard]}已连五获胜，与文件记录的结果不同，以盘面为准。`,
      'standard-assumed': ({ game }) => `第 ${game} 盘在长连之后仍在继续，按标准规则读取。`,
      'colors-assumed': ({ openingStones }) => `文件没有说明谁执黑，按指定开局有 ${openingStones} 子推断。`,
      undecoded: () => `部分文字不是 UTF-8 编码，无法显示。${ENCODING_ZH}`,
      'lines-joined': () => '这些短行已合为一盘棋读取。',
      'main-line-only': () => '变化和注释已略去：只有 SGF 能保留它们。',
      'first-game': ({ count }) => `共 ${count} 盘，这是第一盘。可用 --game 选择。`,
    },
  },
);

const MAX_PATH_SHOWN = 300;

/** Where and why, on one line that is safe to print. */
export function describeRecordError({ problem, place }: Pick<RecordError, 'problem' | 'place'>): string {
  const describe = text().problems[problem.code] as (problem: Problem) => string;
  return [...placeParts(place), describe(problem)].join(text().colon);
}

function placeParts({ file, line, column }: Place): string[] {
  return [file && cleanText(file, MAX_PATH_SHOWN), line && text().place(line, column)].filter(
    (part) => typeof part === 'string',
  );
}

export function describeNote(note: Note): string {
  return (text().notes[note.code] as (note: Note) => string)(note);
}
