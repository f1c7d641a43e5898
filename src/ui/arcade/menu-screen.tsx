import { Box, Text } from 'ink';
import { type ReactElement, useMemo, useState } from 'react';
import type { GameName } from '../../arcade/names.ts';
import type { ArcadeSession } from '../../session/arcade/api.ts';
import { hostGame, playAlone } from '../../session/arcade/open.ts';
import { listRuns, runToContinue } from '../../session/arcade/run-file.ts';
import type { JoinRoom } from '../lan/room-list.tsx';
import { type ScreenSource, useActive, useLanOptions, useLook, useShell } from '../shell/context.ts';
import { Frame } from '../shell/frame.tsx';
import { useKeyMap } from '../shell/hooks.ts';
import { useBodySize } from '../shell/page.tsx';
import { arcadeText } from '../text/arcade.ts';
import { wrap } from '../text/columns.ts';
import { menuText } from '../text/menu.ts';
import { List } from '../widgets/list.tsx';
import { Dim } from '../widgets/text.tsx';
import { explained } from './explained.ts';
import { Preview } from './preview.tsx';
import { RunsScreen } from './runs-screen.tsx';
import { ArcadeScreen } from './session-screen.tsx';

const LIST_COLUMNS = 32;
const MOST_ROWS = 38;
const MOST_COLUMNS = LIST_COLUMNS + 120;

interface Entry {
  readonly id: keyof ReturnType<typeof arcadeText>['menu'];
  readonly key: string;
  readonly pictured: GameName;
  readonly screen: () => ScreenSource;
}

/** It opens no socket: that is left to the screens that it leads to. */
export function ArcadeMenu({
  join,
  rooms,
}: {
  readonly join: JoinRoom;
  readonly rooms: () => ScreenSource;
}): ReactElement {
  const shell = useShell();
  const look = useLook();
  const lan = useLanOptions();
  const body = useBodySize();
  const active = useActive();
  const text = arcadeText();
  const runs = useMemo(() => (active ? listRuns() : []), [active]);
  const [selected, setSelected] = useState(0);

  const showing = (start: () => ArcadeSession) => () => explained(() => <ArcadeScreen session={start()} join={join} />);
  const hosting = (game: GameName, key: string): Entry => ({
    id: game,
    key,
    pictured: game,
    screen: showing(() => hostGame({ game }, lan)),
  });
  const continuing = (path?: string) =>
    showing(() => playAlone({ game: 'arena', saved: runToContinue(path) }, lan.name));
  const all: (Entry | false)[] = [
    { id: 'solo', key: 'a', pictured: 'arena', screen: showing(() => playAlone({ game: 'arena' }, lan.name)) },
    hosting('arena', 'h'),
    hosting('tanks', 't'),
    hosting('maze', 'm'),
    { id: 'join', key: 'j', pictured: 'tanks', screen: () => rooms() },
    runs.some(({ header }) => header?.over === false) && {
      id: 'continue',
      key: 'c',
      pictured: 'arena',
      screen: continuing(),
    },
    runs.length > 0 && {
      id: 'runs',
      key: 'r',
      pictured: 'arena',
      screen: () => <RunsScreen onContinue={(path) => shell.push(continuing(path)())} />,
    },
  ];
  const entries = all.filter((entry) => entry !== false);
  const current = entries[selected] ?? entries.at(-1);
  useKeyMap(Object.fromEntries(entries.map(({ key, screen }) => [key, () => shell.push(screen())])));

  const columns = Math.min(body.columns, MOST_COLUMNS);
  const rows = Math.min(body.rows, MOST_ROWS);
  return (
    <Frame
      title={menuText().entries.arcade[0] ?? ''}
      hints={[
        ['↑↓', menuText().choose],
        ['enter', menuText().open],
      ]}
      width={columns}
      height={rows}
      help={() => [
        { title: text.choices, entries: entries.map(({ key, id }) => [key, text.menu[id].join(': ')] as const) },
      ]}
    >
      <Box flexGrow={1} alignItems="center">
        <Box flexDirection="column" width={LIST_COLUMNS} height={14} flexShrink={0}>
          <List
            items={entries}
            selected={selected}
            onSelect={setSelected}
            onChoose={({ screen }) => shell.push(screen())}
          >
            {({ key, id }) => (
              <>
                <Text color={look.accent}>{key}</Text>
                {`  ${text.menu[id][0]}`}
              </>
            )}
          </List>
          <Box marginTop={1} marginLeft={2}>
            <Dim>{wrap((current && text.menu[current.id][1]) ?? '', LIST_COLUMNS - 4).join('\n')}</Dim>
          </Box>
        </Box>
        {current && <Preview game={current.pictured} room={{ columns: columns - LIST_COLUMNS, rows: rows - 2 }} />}
      </Box>
    </Frame>
  );
}
