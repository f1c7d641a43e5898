import { Box } from 'ink';
import { memo } from 'react';
import { formatPoint, type Point } from '../../board/point.ts';
import { useLook } from '../shell/context.ts';
import { Painted, paintSpans } from '../widgets/painted.tsx';

interface MovesProps {
  readonly moves: readonly Point[];
  /** How many of them the board shows. */
  readonly ply: number;
  readonly columns: number;
  readonly rows: number;
}

const PAIR_COLUMNS = 13;

/** The moves up to the shown one, numbered by stone and in pairs. */
export const Moves = memo(function Moves({ moves, ply, columns, rows }: MovesProps) {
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
  const dim = { dim: useLook().dim };
  const lines = starts
    .filter((start) => start < moves.length)
    .map((start) => {
      const end = start + perRow;
      const within = (index: number): number => Math.max(start, Math.min(end, index));
      return paintSpans([
        [names(start, within(ply - 1)), dim],
        [names(within(ply - 1), within(ply)), { bold: true }],
        [names(within(ply), end), dim],
      ]);
    });
  return <Box flexShrink={0}>{lines.length > 0 && <Painted lines={lines} />}</Box>;
});
