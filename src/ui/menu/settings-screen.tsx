import { type ReactElement, useState } from 'react';
import { cleanText } from '../../protocol/text.ts';
import { MAX_NAME_LENGTH } from '../../room/limits.ts';
import { type Settings, THEMES } from '../../settings/file.ts';
import { useSettings, useShell } from '../shell/context.ts';
import { useCleanup, useKeyMap } from '../shell/hooks.ts';
import { LANGUAGES } from '../text/language.ts';
import { menuText } from '../text/menu.ts';
import { draftOf, textOf } from '../widgets/editing.ts';
import { choiceField, type Field, Form, textField } from '../widgets/form.tsx';
import { Showcase, SIDE_COLUMNS } from './showcase.tsx';

const LANGUAGE_NAMES = { en: 'English', zh: '中文' };

/** Each change applies and is saved at once; the nickname when the screen is left. */
export function SettingsScreen(): ReactElement {
  const shell = useShell();
  const settings = useSettings();
  const text = menuText();
  const [name, setName] = useState(draftOf(settings.nickname));
  useCleanup(() => {
    const nickname = cleanText(textOf(name), MAX_NAME_LENGTH);
    if (nickname && nickname !== settings.nickname) shell.updateSettings({ nickname });
  });
  useKeyMap({ enter: () => shell.back() });

  const field = <Key extends keyof Settings & keyof typeof text.fields>(
    key: Key,
    values: readonly Settings[Key][],
    show: (value: Settings[Key]) => string,
  ): Field =>
    choiceField(text.fields[key], values, settings[key], show, (value) => shell.updateSettings({ [key]: value }));
  const fields = [
    field('theme', THEMES, (theme) => text.themes[theme]),
    field('language', ['auto', ...LANGUAGES], (language) =>
      language === 'auto' ? text.automatic : LANGUAGE_NAMES[language],
    ),
    textField(text.fields.nickname, name, settings.nickname, setName),
    ...(['mouse', 'secondClick', 'bell', 'ascii'] as const).map((key) =>
      field(key, [true, false], (on) => (on ? text.on : text.off)),
    ),
  ];
  return (
    <Showcase
      title={text.entries.settings[0]}
      hints={[
        ['↑↓', text.choose],
        ['←→', text.change],
      ]}
    >
      <Form fields={fields} columns={SIDE_COLUMNS} />
    </Showcase>
  );
}
