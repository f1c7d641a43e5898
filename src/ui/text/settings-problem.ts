import type { SettingsProblem } from '../../settings/file.ts';
import { translations } from './language.ts';

const text = translations<Record<SettingsProblem['code'], (path: string, detail: string) => string>>(
  {
    damaged: (path, detail) =>
      `The settings file is damaged (${detail}), so the defaults apply and changes are not saved. Mend or delete ${path}`,
    newer: (path) => `A newer release wrote the settings, so the defaults apply and changes are not saved: ${path}`,
    unreadable: (path, detail) => `The settings cannot be read (${detail}), so the defaults apply: ${path}`,
    unwritable: (path, detail) => `The settings could not be saved (${detail}): ${path}`,
  },
  {
    damaged: (path, detail) => `设置文件已损坏（${detail}），现使用默认设置，更改不会保存。请修复或删除 ${path}`,
    newer: (path) => `设置文件来自更新的版本，现使用默认设置，更改不会保存：${path}`,
    unreadable: (path, detail) => `无法读取设置（${detail}），现使用默认设置：${path}`,
    unwritable: (path, detail) => `无法保存设置（${detail}）：${path}`,
  },
);

export function describeSettingsProblem({ code, path, detail }: SettingsProblem): string {
  return text()[code](path, detail);
}
