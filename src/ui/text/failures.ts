import { EngineError } from '../../engine/gomocup/engine-error.ts';
import { NetworkError } from '../../protocol/api.ts';
import { RecordError } from '../../records/problem.ts';
import { StartError } from '../../session/start-error.ts';
import { describeEngineError } from './engine-error.ts';
import { translations } from './language.ts';
import { describeBadAddress, networkProblemText } from './network.ts';
import { describeRecordError } from './record-problems.ts';

const startText = translations<Record<StartError['code'], (subject: string) => string>>(
  {
    'nothing-to-resume': () => 'There is no unfinished game to resume.',
    'resumed-elsewhere': () => 'That game is being played in another window.',
    'journal-damaged': (path) =>
      `${path} is too damaged to resume, and was left as it is. The game's moves are still in gomoku games.`,
    'journal-newer': (path) => `${path} was saved by a newer gomoku. Upgrade to resume it.`,
    'bad-address': describeBadAddress,
  },
  {
    'nothing-to-resume': () => '没有可以继续的对局。',
    'resumed-elsewhere': () => '这局棋正在另一个窗口里进行。',
    'journal-damaged': (path) => `${path} 损坏严重，无法继续，文件保持原样。棋谱仍可在 gomoku games 里找到。`,
    'journal-newer': (path) => `${path} 由更新版本的 gomoku 保存，请升级后再继续。`,
    'bad-address': describeBadAddress,
  },
);

/** The stable code and the words for whatever a session throws or gives as a cause. */
export function explainFailure(error: unknown): { readonly code: string; readonly message: string } {
  if (error instanceof NetworkError) return { code: error.problem.code, message: networkProblemText(error.problem) };
  if (error instanceof RecordError) return { code: error.problem.code, message: describeRecordError(error) };
  if (error instanceof EngineError) return { code: error.code, message: describeEngineError(error) };
  if (error instanceof StartError) return { code: error.code, message: startText()[error.code](error.subject) };
  return { code: 'failed', message: error instanceof Error ? error.message : String(error) };
}

export function describeFailure(error: unknown): string {
  return explainFailure(error).message;
}
