import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Mark, MarkKind } from '../../engine/review/types.ts';
import { Stone } from '../board/stone.tsx';
import type { Look, Paint } from '../look/look.ts';
import { useLook } from '../shell/context.ts';
import type { Size } from '../shell/page.tsx';
import type { Cell } from '../terminal/cell.ts';
import { Picture } from '../widgets/picture.tsx';
import { barPiece, columnOfIndex, indexAtColumn } from './chart.ts';
import { MARK_SIGNS } from './verdicts.ts';

interface ChartProps extends Size {
  /** Black's, by ply from `firstPly`. Null while a position is still to be judged. */
  readonly chances: readonly (number | null)[];
  readonly firstPly: number;
  readonly marks: readonly Mark[];
  readonly currentPly: number;
  readonly onPick: (ply: number) => void;
}

const KEY_COLUMNS = 4;

export function markColor(kind: MarkKind, look: Look): Paint {
  return { inaccuracy: look.info, mistake: look.accent, blunder: look.bad, 'missed-win': look.bad }[kind];
}

/** Winning chances over the game: Black's share rises from the bottom. The marks stand above it. */
export function ChanceChart({ onPick, ...chart }: ChartProps): ReactElement {
  const look = useLook();
  const columns = chart.columns - KEY_COLUMNS;
  const plot = { ...chart, columns };
  return (
    <Box flexShrink={0}>
      <Box width={KEY_COLUMNS} flexDirection="column" justifyContent="space-between" paddingTop={1}>
        <Stone color="white" />
        <Stone color="black" />
      </Box>
      <Picture
        cells={[markRow(plot, look), ...barRows(plot, look)]}
        onMouse={({ kind, x }, inside) => {
          if (inside && kind === 'click') onPick(chart.firstPly + indexAtColumn(x, chart.chances.length, columns));
        }}
      />
    </Box>
  );
}

type Plot = Omit<ChartProps, 'onPick'>;

function markRow({ chances, firstPly, marks, currentPly, columns }: Plot, look: Look): Cell[] {
  const row = Array<Cell>(columns).fill({ char: ' ' });
  const columnOf = (ply: number): number => columnOfIndex(ply - firstPly, chances.length, columns);
  const hasRoom = columns >= chances.length * 2;
  for (const { ply, kind } of marks) {
    const sign = hasRoom ? MARK_SIGNS[kind] : kind === 'missed-win' ? '#' : '?';
    const start = Math.max(0, columnOf(ply) - sign.length + 1);
    row.splice(
      start,
      sign.length,
      ...[...sign].map((char) => ({ char, color: markColor(kind, look), bold: true, inverse: ply === currentPly })),
    );
  }
  if (currentPly >= firstPly && !marks.some(({ ply }) => ply === currentPly)) {
    row[columnOf(currentPly)] = { char: look.ascii ? 'v' : '▼', color: look.accent };
  }
  return row;
}

function barRows({ chances, firstPly, currentPly, columns, rows }: Plot, look: Look): Cell[][] {
  const height = rows - 1;
  const usual = { color: look.color('#3a3a3a', 'blackBright'), background: look.color('#d0d0d0', 'white') };
  const current = { color: look.color('#875f00', 'yellow'), background: look.color('#ffd787', 'whiteBright') };
  const currentColumn = columnOfIndex(currentPly - firstPly, chances.length, columns);
  return Array.from({ length: height }, (_, row) =>
    Array.from({ length: columns }, (_, column): Cell => {
      const index = column === currentColumn ? currentPly - firstPly : indexAtColumn(column, chances.length, columns);
      const chance = chances[index] ?? null;
      if (chance === null) return { char: row === Math.floor(height / 2) ? '.' : ' ' };
      const style = index === currentPly - firstPly ? current : usual;
      const char = barPiece(chance, row, height, look.ascii);
      if (char === ' ' && !style.background) return { char: look.ascii ? '-' : '·' };
      // Painted rather than drawn where it can be, since many fonts leave gaps around a full block.
      return char === '█' && style.color ? { char: ' ', background: style.color } : { char, ...style };
    }),
  );
}
