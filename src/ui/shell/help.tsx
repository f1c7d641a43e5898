import { Text } from 'ink';
import { type ReactElement, useState } from 'react';
import { shellText } from '../text/shell.ts';
import type { Hint } from '../widgets/hints.tsx';
import { fit, Line, widest, wrap } from '../widgets/text.tsx';
import { useLook, useShell } from './context.ts';
import { useKeyMap, useWheel } from './hooks.ts';
import { Page, useBodySize, useCard } from './page.tsx';

export interface HelpSection {
  readonly title: string;
  /** Paragraphs, and keys with what they do. */
  readonly entries: readonly (string | Hint)[];
}

const WIDTH = 90;
const LEAST_ROWS = 22;

interface Row {
  readonly heading?: string;
  readonly keys?: string;
  readonly text?: string;
}

function rowsOf({ title, entries }: HelpSection, columns: number): Row[] {
  const indent = widest(entries.map((entry) => (typeof entry === 'string' ? '' : entry[0]))) + 4;
  const rows = entries.flatMap((entry): Row[] =>
    typeof entry === 'string'
      ? wrap(entry, columns - 2).map((text) => ({ keys: '  ', text }))
      : wrap(entry[1], columns - indent).map((text, row) => ({ keys: fit(row ? '' : `  ${entry[0]}`, indent), text })),
  );
  return [{}, { heading: title }, ...rows];
}

/** Sections of text that scroll. */
export function Reader({
  title,
  sections,
}: {
  readonly title: string;
  readonly sections: readonly HelpSection[];
}): ReactElement {
  const shell = useShell();
  const look = useLook();
  const columns = Math.min(WIDTH, useBodySize().columns);
  const rows = sections.flatMap((section) => rowsOf(section, columns));
  const card = useCard({ columns, rows: Math.max(LEAST_ROWS, rows.length + 1) });
  const most = Math.max(0, rows.length - card.height);
  const [wanted, setTop] = useState(0);
  const top = Math.min(wanted, most);
  const scroll = (by: number) => () => setTop(Math.max(0, Math.min(most, top + by)));
  const close = (): void => shell.back();
  useKeyMap({
    up: scroll(-1),
    down: scroll(1),
    'page-up': scroll(1 - card.height),
    'page-down': scroll(card.height - 1),
    ' ': scroll(card.height - 1),
    home: scroll(-most),
    end: scroll(most),
    escape: close,
    enter: close,
    q: close,
    '?': close,
  });
  useWheel((by) => scroll(3 * by)());

  const text = shellText();
  const hints: Hint[] = [...(most > 0 ? [['↑↓', text.scroll] as const] : []), ['esc', text.back]];
  const shown = rows.map((row, number) => ({ ...row, number })).slice(top, top + card.height);
  return (
    <Page title={title} aside={most > 0 ? `${top + shown.length}/${rows.length}` : ''} hints={hints} {...card}>
      {shown.map((row) => (
        <Line key={row.number} bold={row.heading !== undefined}>
          {row.heading}
          <Text color={look.accent}>{row.keys}</Text>
          {row.text}
        </Line>
      ))}
    </Page>
  );
}
