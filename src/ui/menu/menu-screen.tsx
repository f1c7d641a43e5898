import { Box, Text } from 'ink';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { cleanText } from '../../protocol/text.ts';
import { MAX_NAME_LENGTH } from '../../room/limits.ts';
import { unfinishedGames } from '../../session/unfinished.ts';
import { useActive, useLanOptions, useLook, useShell, useSurroundings } from '../shell/context.ts';
import { useKeyMap } from '../shell/hooks.ts';
import { menuText } from '../text/menu.ts';
import { List } from '../widgets/list.tsx';
import { Dim, Line, wrap } from '../widgets/text.tsx';
import { TextField } from '../widgets/text-field.tsx';
import { type Entry, menuEntries } from './entries.tsx';
import { describeUnfinished } from './resume-screen.tsx';
import { Showcase, SIDE_COLUMNS } from './showcase.tsx';

const LOGO = ['█▀▀ █▀█ █▀▄▀█ █▀█ █▄▀ █ █', '█▄█ █▄█ █ ▀ █ █▄█ █ █ █▄█'].join('\n');
const ROWS_FOR_LOGO = 20;

/** Read again when the menu comes back on top, once the game that was left has let go of its journal. */
function useUnfinishedGames(): ReturnType<typeof unfinishedGames> {
  const shell = useShell();
  const active = useActive();
  const [found, setFound] = useState(unfinishedGames);
  const wasCovered = useRef(false);
  useEffect(() => {
    if (!active) wasCovered.current = true;
    else if (wasCovered.current) {
      const read = (): void => setFound(unfinishedGames());
      // An offline game lets go at once; a LAN game may first see its last message through.
      read();
      void shell.settled().then(read);
    }
  }, [active, shell]);
  return found;
}

/** The first screen. It opens no socket: that is left to the screens that it leads to. */
export function MenuScreen(): ReactElement {
  const { shell, settings, firstRun, columns, rows } = useSurroundings();
  const look = useLook();
  const text = menuText();
  const { games, damaged } = useUnfinishedGames();
  const [firstDamaged] = useState(damaged[0]);
  useEffect(() => {
    if (firstDamaged)
      shell.waitFor(import('../text/failures.ts').then((text) => shell.notify(text.describeFailure(firstDamaged))));
  }, [firstDamaged, shell]);

  const entries = menuEntries(shell, useLanOptions()).filter(({ id }) => id !== 'resume' || games.length > 0);
  const [selectedId, setSelectedId] = useState<Entry['id'] | null>(null);
  const selected = Math.max(
    0,
    entries.findIndex(({ id }) => id === selectedId),
  );
  const [renaming, setRenaming] = useState(false);
  const open = (entry: Entry): void => {
    if (firstRun) shell.updateSettings({});
    setSelectedId(entry.id);
    shell.push(entry.screen());
  };
  const rename = (typed: string): void => {
    const nickname = cleanText(typed, MAX_NAME_LENGTH);
    if (nickname) shell.updateSettings({ nickname });
    setRenaming(false);
  };
  useKeyMap({
    ...Object.fromEntries(entries.map((entry) => [entry.key, () => open(entry)])),
    n: () => setRenaming(true),
    q: () => shell.quit(),
  });

  const current = entries[selected]?.id ?? 'computer';
  const about = current === 'resume' && games[0] ? describeUnfinished(games[0]) : text.entries[current][1];
  const footer = renaming ? (
    <Box>
      <Text bold color={look.accent}>{`${text.nickname}> `}</Text>
      <TextField
        placeholder={settings.nickname}
        columns={Math.min(2 * MAX_NAME_LENGTH + 2, columns - 14)}
        onSubmit={rename}
        onCancel={() => setRenaming(false)}
      />
    </Box>
  ) : (
    <Line color={look.info}>{firstRun && text.welcome(settings.nickname)}</Line>
  );
  return (
    <Showcase
      title={text.title}
      subtitle={text.tagline}
      aside={settings.nickname}
      hints={
        renaming
          ? [
              ['enter', text.save],
              ['esc', text.cancel],
            ]
          : [
              ['↑↓', text.choose],
              ['enter', text.open],
              ['n', text.rename],
            ]
      }
      modal={renaming}
      backLabel={text.quit}
      help={() => [
        { title: text.title, entries: entries.map(({ key, id }) => [key, text.entries[id].join(': ')] as const) },
      ]}
      footer={footer}
    >
      {!look.ascii && rows >= ROWS_FOR_LOGO && (
        <Box marginLeft={2} marginBottom={1} flexShrink={0}>
          <Text color={look.accent}>{LOGO}</Text>
        </Box>
      )}
      <List
        items={entries}
        selected={selected}
        onSelect={(index) => setSelectedId(entries[index]?.id ?? null)}
        onChoose={open}
        focused={!renaming}
      >
        {({ key, id }) => (
          <>
            <Text color={look.accent}>{key}</Text>
            {`  ${text.entries[id][0]}`}
          </>
        )}
      </List>
      <Box marginTop={1} marginLeft={2}>
        <Dim>{wrap(about, SIDE_COLUMNS - 2).join('\n')}</Dim>
      </Box>
    </Showcase>
  );
}
