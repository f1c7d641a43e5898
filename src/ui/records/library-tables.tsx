import { Box, Text } from 'ink';
import { type ReactElement, useState } from 'react';
import type { GameSummary } from '../../records/library-index.ts';
import { gamesIn, type Score } from '../../records/tally.ts';
import { useLook, useShell } from '../shell/context.ts';
import { Frame } from '../shell/frame.tsx';
import { useKeyMap } from '../shell/hooks.ts';
import { type Size, useCard } from '../shell/page.tsx';
import { fit } from '../text/columns.ts';
import { libraryText } from '../text/library.ts';
import { List } from '../widgets/list.tsx';
import { Dim, Line, Paragraph } from '../widgets/text.tsx';
import { gameRowMaker, scoreRow, standingOf } from './library-rows.ts';

export const TABLE_WIDTH = 100;
const POINTER = '  ';

interface GameTableProps extends Size {
  readonly games: readonly GameSummary[];
  readonly selected: number;
  readonly onSelect: (index: number) => void;
  readonly onChoose: (game: GameSummary) => void;
}

/** The columns of date, names, rule, moves and result. A narrow window loses the time, and then the rule. */
function gameColumnWidths(columns: number): number[] {
  const [date, rule, moves, result] = [columns >= 76 ? 16 : 10, columns >= 64 ? 9 : 0, columns >= 64 ? 5 : 0, 10];
  const gaps = (rule ? 5 : 3) * 2;
  const name = Math.floor((columns - POINTER.length - gaps - date - rule - moves - result) / 2);
  return [date, name, name, rule, moves, result];
}

export function GameTable({ games, columns, ...list }: GameTableProps): ReactElement {
  const look = useLook();
  const widths = gameColumnWidths(columns);
  const rowOf = gameRowMaker();
  const fitted = (cells: readonly string[]): string[] =>
    widths.map((width, column) => {
      const cell = column === 0 ? (cells[0] ?? '').slice(0, width) : (cells[column] ?? '');
      return width === 0 ? '' : fit(cell, width, column === 4 ? 'right' : 'left') + (column < 5 ? '  ' : '');
    });
  const colors: Record<string, string | undefined> = { won: look.good, lost: look.bad, unfinished: look.info };
  return (
    <>
      <Line>
        <Dim>{POINTER + fitted(libraryText().gameColumns).join('')}</Dim>
      </Line>
      <List items={games} {...list}>
        {(game) => {
          const cells = fitted(rowOf(game));
          return (
            <>
              {cells.slice(0, -1).join('')}
              <Text color={colors[standingOf(game)]}>{cells.at(-1)}</Text>
            </>
          );
        }}
      </List>
    </>
  );
}

const NAME_COLUMNS = 20;
const COUNT_COLUMNS = 7;

export function TallyScreen({ scores }: { readonly scores: readonly Score[] }): ReactElement {
  const shell = useShell();
  const look = useLook();
  const card = useCard({ columns: TABLE_WIDTH, rows: 26 });
  const [selected, setSelected] = useState(0);
  useKeyMap({ tab: () => shell.back() });
  const text = libraryText();
  const barColumns = Math.max(0, card.width - POINTER.length - NAME_COLUMNS - COUNT_COLUMNS * 4 - 3);
  const fitted = (cells: readonly string[]): string =>
    cells.map((cell, column) => (column === 0 ? fit(cell, NAME_COLUMNS) : fit(cell, COUNT_COLUMNS, 'right'))).join('');
  const bar = (score: Score): ReactElement => {
    const won = Math.round((barColumns * score.wins) / gamesIn(score));
    const notLost = Math.round((barColumns * (score.wins + score.draws)) / gamesIn(score));
    return (
      <>
        <Text color={look.good}>{'■'.repeat(won)}</Text>
        <Dim>{'='.repeat(notLost - won)}</Dim>
        <Text color={look.bad}>{'·'.repeat(barColumns - notLost)}</Text>
      </>
    );
  };
  return (
    <Frame title={text.tallyTitle} hints={[['tab', text.keys.games]]} {...card}>
      {scores.length === 0 ? (
        <Paragraph>{`\n${text.noTally}`}</Paragraph>
      ) : (
        <Box marginTop={1}>
          <Line>
            <Dim>{POINTER + fitted(text.tallyColumns)}</Dim>
          </Line>
        </Box>
      )}
      <List items={scores} rows={card.height - 2} selected={selected} onSelect={setSelected}>
        {(score) => (
          <>
            {`${fitted(scoreRow(score))}   `}
            {bar(score)}
          </>
        )}
      </List>
    </Frame>
  );
}
