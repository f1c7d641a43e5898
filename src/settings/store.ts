import { writeFileSync } from 'atomically';
import { readSettingsFile, SETTINGS_VERSION, type Settings, type SettingsProblem, settingsPath } from './file.ts';
import { generateNickname } from './nickname.ts';

export interface SettingsStore {
  /** Replaced on each change. */
  readonly current: Settings;
  /** Why the file was not read or the last change not saved. Changes still hold until the program ends. */
  readonly problem: SettingsProblem | null;
  /** True until the nickname, which is only a suggestion so far, has been saved. */
  readonly firstRun: boolean;
  /** `last` is merged key by key. */
  update(change: Partial<Settings>): void;
}

function merged<Base extends Partial<Settings>>(base: Base, change: Partial<Settings>): Base {
  return { ...base, ...change, last: { ...base.last, ...change.last } };
}

/** Reads the file again first, so that what another program changed meanwhile is kept. */
function save(change: Partial<Settings>, nickname: string): SettingsProblem | null {
  const { stored, problem } = readSettingsFile();
  if (problem) return problem;
  const path = settingsPath();
  try {
    const content = { version: SETTINGS_VERSION, nickname, ...merged(stored, change) };
    writeFileSync(path, `${JSON.stringify(content, null, 2)}\n`);
    return null;
  } catch (error) {
    return { code: 'unwritable', path, detail: (error as NodeJS.ErrnoException).code ?? String(error) };
  }
}

/** Never throws, and writes nothing until `update`. */
export function openSettings(): SettingsStore {
  const { stored, problem } = readSettingsFile();
  const defaults: Settings = {
    nickname: generateNickname(),
    language: 'auto',
    theme: 'wood',
    ascii: false,
    bell: true,
    mouse: true,
    secondClick: false,
    last: {},
  };
  const store = {
    current: merged(defaults, stored),
    problem,
    firstRun: !problem && stored.nickname === undefined,
    update(change: Partial<Settings>): void {
      store.current = merged(store.current, change);
      store.problem = save(change, store.current.nickname);
      store.firstRun = false;
    },
  };
  return store;
}
