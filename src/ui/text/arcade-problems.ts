import { ArenaError, type ArenaProblem } from '../../arcade/arena/problem.ts';
import { explainFailure } from './failures.ts';
import { translations } from './language.ts';

type Wordings = {
  readonly [Code in ArenaProblem['code']]: (file: string, problem: ArenaProblem & { code: Code }) => string;
};

const wordings = translations<Wordings>(
  {
    'map-character': (file, { line, column, found }) =>
      `${file}, line ${line}, column ${column}: "${found}" is neither 0 (floor) nor 1 (wall). A comment starts with # and a space.`,
    'map-encoding': (file, { line }) => `${file}, line ${line}: this is not UTF-8 text. Save the map as UTF-8.`,
    'map-ragged': (file, { line, found, expected }) =>
      `${file}, line ${line}: this row has ${found} tiles, and others have ${expected}.`,
    'map-too-large': (file, { line, most }) => `${file}, line ${line}: a map can be ${most} by ${most} tiles at most.`,
    'map-cramped': (file, { found, least }) =>
      `${file}: a map needs ${least} connected tiles of floor (0), and this has ${found}.`,
    'map-empty': (file) => `${file} holds no map. Write rows of 0 for floor and 1 for wall.`,
    'not-a-run': (file) => `${file} is not a saved arena run.`,
    'run-damaged': (file) => `${file} is damaged or cut short, and was left as it is.`,
    'run-newer': (file) => `${file} was saved by a newer gomoku. Upgrade to open it.`,
    'run-over': (file) => `The run in ${file} is over. Watch it with --replay.`,
    'no-run-to-continue': () => 'There is no unfinished arena run.',
    'no-run-to-replay': () => 'No arena run has been saved yet.',
  },
  {
    'map-character': (file, { line, column, found }) =>
      `${file} 第 ${line} 行第 ${column} 列：“${found}”既不是 0（地面）也不是 1（墙）。注释请以 # 加空格开头。`,
    'map-encoding': (file, { line }) => `${file} 第 ${line} 行：这不是 UTF-8 文本。请把地图另存为 UTF-8。`,
    'map-ragged': (file, { line, found, expected }) =>
      `${file} 第 ${line} 行：这一行有 ${found} 格，而其他行有 ${expected} 格。`,
    'map-too-large': (file, { line, most }) => `${file} 第 ${line} 行：地图最大为 ${most} × ${most} 格。`,
    'map-cramped': (file, { found, least }) =>
      `${file}：地图至少需要 ${least} 格相连的地面（0），这里只有 ${found} 格。`,
    'map-empty': (file) => `${file} 里没有地图。请逐行写出：0 是地面，1 是墙。`,
    'not-a-run': (file) => `${file} 不是竞技场的存档。`,
    'run-damaged': (file) => `${file} 已损坏或不完整，文件保持原样。`,
    'run-newer': (file) => `${file} 由更新版本的 gomoku 保存，请升级后再打开。`,
    'run-over': (file) => `${file} 里的这一轮已经结束。可用 --replay 观看回放。`,
    'no-run-to-continue': () => '没有未打完的竞技场进度。',
    'no-run-to-replay': () => '还没有保存过竞技场记录。',
  },
);

/** The stable code and the words for whatever stops a game from starting. */
export function describeArcadeFailure(error: unknown): ReturnType<typeof explainFailure> {
  if (!(error instanceof ArenaError)) return explainFailure(error);
  const { problem, file } = error;
  const word = wordings()[problem.code] as (file: string, problem: ArenaProblem) => string;
  return { code: problem.code, message: word(file, problem) };
}
