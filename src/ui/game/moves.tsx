import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { formatPoint, type Point } from '../../board/point.ts';
import { Dim, Line } from '../widgets/text.tsx';

interface MovesProps {
  readonly moves: readonly Point[];
  /** How many of them the board shows. */
  readonly ply: number;
  readonly columns: number;
  readonly rows: number;
}

const PAIR_COLUMNS = 13;

/** The moves up to the shown one, numbered by stone and in pairs. */
export function Moves({ moves, ply, columns, rows }: MovesProps): ReactElement {
  const perRow = 2 * Math.max(1, Math.floor(columns / PAIR_COLUMNS));
  const firstRow = Math.max(0, Math.ceil(ply / perRow) - rows);
  const starts = Array.from({ length: rows }, (_, row) => (firstRow + row) * perRow);
  const names = (from: number, to: number): string =>
    moves
      .slice(from, to)
      .map((point, offset) => {
        const index = from + offset;
        return (index % 2 ? '' : `${index + 1}.`.padStart(4).padEnd(5)) + formatPoint(point).padEnd(4);
      })
      .join('');
  return (
    <Box flexDirection="column" flexShrink={0}>
      {starts
        .filter((start) => start < moves.length)
        .map((start) => {
          const end = start + perRow;
          const within = (index: number): number => Math.max(start, Math.min(end, index));
          return (
            <Line key={start}>
              <Dim>{names(start, within(ply - 1))}</Dim>
              <Text bold>{names(within(ply - 1), within(ply))}</Text>
              <Dim>{names(within(ply), end)}</Dim>
            </Line>
          );
        })}
    </Box>
  );
}
