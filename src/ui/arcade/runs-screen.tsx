import { basename } from 'node:path';
import { Box } from 'ink';
import { type ReactElement, useMemo, useState } from 'react';
import { localTimestamp } from '../../records/record.ts';
import { type ListedRun, listRuns } from '../../session/arcade/run-file.ts';
import { alignColumns } from '../report/columns.ts';
import { useActive, useShell } from '../shell/context.ts';
import { Frame } from '../shell/frame.tsx';
import { useKeyMap } from '../shell/hooks.ts';
import { useCard } from '../shell/page.tsx';
import { arcadeText } from '../text/arcade.ts';
import { menuText } from '../text/menu.ts';
import type { Hint } from '../widgets/hints.tsx';
import { List } from '../widgets/list.tsx';
import { Dim, Line } from '../widgets/text.tsx';
import { replayScreen } from './replay-screen.tsx';

const CARD = { columns: 90, rows: 26 };

function cellsOf({ path, savedAt, header }: ListedRun): string[] {
  const text = arcadeText().runs;
  const date = localTimestamp(savedAt.getTime()).slice(0, 16).replace('T', ' ');
  if (!header) return [date, '', '', text.unreadable, basename(path)];
  const { score, wave, over, names } = header;
  return [date, String(score), String(wave), over ? text.over : text.unfinished, names.filter(Boolean).join(', ')];
}

/** The arena runs that are kept on this machine. */
export function RunsScreen({ onContinue }: { readonly onContinue: (path: string) => void }): ReactElement {
  const shell = useShell();
  const active = useActive();
  const card = useCard(CARD);
  const text = arcadeText();
  const runs = useMemo(() => (active ? listRuns() : []), [active]);
  const [selected, setSelected] = useState(0);
  const [heading, ...rows] = useMemo(
    () => alignColumns([text.runs.columns, ...runs.map(cellsOf)], [1, 2]),
    [runs, text],
  );
  const chosen = runs[selected];
  const unfinished = chosen?.header?.over === false;
  useKeyMap({ c: unfinished && (() => onContinue(chosen.path)) });

  const hints: Hint[] = [
    ['↑↓', menuText().choose],
    ['enter', text.keys.replay],
  ];
  return (
    <Frame title={text.menu.runs[0] ?? ''} hints={unfinished ? [...hints, ['c', text.keys.onward]] : hints} {...card}>
      <Box marginTop={1} flexDirection="column">
        <Line>
          <Dim>{`  ${heading}`}</Dim>
        </Line>
        <List
          items={runs}
          rows={card.height - 2}
          selected={selected}
          onSelect={setSelected}
          onChoose={({ path }) => shell.push(replayScreen(path))}
        >
          {(run) => rows[runs.indexOf(run)]}
        </List>
      </Box>
    </Frame>
  );
}
