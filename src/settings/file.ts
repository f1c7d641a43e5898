import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { dataFolder } from './folders.ts';

export const SETTINGS_VERSION = 1;
export const THEMES = ['wood', 'paper', 'slate', 'contrast'] as const;
export type ThemeName = (typeof THEMES)[number];

const entries = {
  nickname: v.pipe(v.string(), v.trim(), v.nonEmpty()),
  language: v.picklist(['auto', 'en', 'zh']),
  theme: v.picklist(THEMES),
  /** Draw with ASCII alone, for fonts that lack the line and block characters. */
  ascii: v.boolean(),
  bell: v.boolean(),
  mouse: v.boolean(),
  /** A click only chooses a point, and a second click on it places the stone. */
  secondClick: v.boolean(),
  /** What was last chosen in each form. A form ignores a value that it does not offer. */
  last: v.record(v.string(), v.union([v.string(), v.number(), v.boolean()])),
};

// Loose, so that keys which a later release added survive a save by this one.
const storedSchema = v.partial(v.looseObject({ version: v.literal(SETTINGS_VERSION), ...entries }));

export type Settings = Readonly<v.InferOutput<v.ObjectSchema<typeof entries, undefined>>>;

export interface SettingsProblem {
  readonly code: 'damaged' | 'newer' | 'unreadable' | 'unwritable';
  readonly path: string;
  /** The key, the syntax error or the system's error code. */
  readonly detail: string;
}

export interface SettingsFile {
  readonly stored: Partial<Settings>;
  readonly problem: SettingsProblem | null;
}

export function settingsPath(): string {
  return join(dataFolder(), 'settings.json');
}

export function readSettingsFile(): SettingsFile {
  const path = settingsPath();
  const failed = (code: SettingsProblem['code'], detail: string): SettingsFile => ({
    stored: {},
    problem: { code, path, detail },
  });
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder().decode(readFileSync(path)));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT') return { stored: {}, problem: null };
    return code ? failed('unreadable', code) : failed('damaged', 'JSON');
  }
  if (v.is(v.object({ version: v.pipe(v.number(), v.gtValue(SETTINGS_VERSION)) }), json)) {
    return failed('newer', String(json.version));
  }
  if (Array.isArray(json)) return failed('damaged', 'JSON');
  const parsed = v.safeParse(storedSchema, json);
  return parsed.success
    ? { stored: parsed.output, problem: null }
    : failed('damaged', v.getDotPath(parsed.issues[0]) ?? 'JSON');
}
