import type { EngineError, EngineErrorCode } from '../../engine/gomocup/engine-error.ts';
import { translations } from './language.ts';

const text = translations<Record<EngineErrorCode, (engine: string, detail: string) => string>>(
  {
    'engine-bad-command': (engine) => `The engine command is empty or has an unclosed quote: ${engine}`,
    'engine-not-found': (engine) =>
      `There is no program ${engine}. Give its path (./NAME in this folder), in quotes if it has spaces and arguments.`,
    'engine-not-runnable': (engine, detail) =>
      `${engine} cannot be run (${detail}). Is it a program for this system, with permission to execute?`,
    'engine-crashed': (engine, detail) => `The engine ${engine} exited (${detail}).`,
    'engine-stalled': (engine) => `The engine ${engine} did not answer in time.`,
    'engine-refused': (engine, detail) => `The engine ${engine} reported an error (${detail}).`,
    'engine-illegal-move': (engine, detail) => `The engine ${engine} played an illegal move (${detail}).`,
  },
  {
    'engine-bad-command': (engine) => `引擎命令为空，或引号没有配对：${engine}`,
    'engine-not-found': (engine) =>
      `找不到程序 ${engine}。请给出它的路径（当前目录下写作 ./名称）；路径含空格且带参数时请加引号。`,
    'engine-not-runnable': (engine, detail) =>
      `无法运行 ${engine}（${detail}）。请确认它是本系统的程序，并且有执行权限。`,
    'engine-crashed': (engine, detail) => `引擎 ${engine} 已退出（${detail}）。`,
    'engine-stalled': (engine) => `引擎 ${engine} 没有及时应答。`,
    'engine-refused': (engine, detail) => `引擎 ${engine} 报告了错误（${detail}）。`,
    'engine-illegal-move': (engine, detail) => `引擎 ${engine} 下了不合规则的一手（${detail}）。`,
  },
);

export function describeEngineError({ code, engine, detail }: EngineError): string {
  return text()[code](engine, detail);
}
