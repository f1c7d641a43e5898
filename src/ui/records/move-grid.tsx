import { Box, type DOMElement, Text } from 'ink';
import { type ReactElement, useRef } from 'react';
import type { Paint } from '../look/look.ts';
import { useLook } from '../shell/context.ts';
import { useMouse } from '../shell/hooks.ts';
import type { Size } from '../shell/page.tsx';
import { fit } from '../text/columns.ts';
import { pointName } from '../text/records.ts';
import { Dim, Line } from '../widgets/text.tsx';
import type { Replay, Stop } from './replay.ts';

/** What follows a move in the list. */
export interface Sign {
  readonly text: string;
  readonly color?: Paint;
}

interface MoveGridProps extends Size {
  readonly replay: Replay;
  readonly signOf?: (stop: Stop) => Sign | undefined;
  readonly onPick: (index: number) => void;
}

const NUMBER_COLUMNS = 4;
const MOVE_COLUMNS = 6;
const ENTRY_COLUMNS = NUMBER_COLUMNS + MOVE_COLUMNS;

/** The moves of the line that is being followed, in rows that keep the current one in view. */
export function MoveGrid({ replay: { line, at }, columns, rows, signOf, onPick }: MoveGridProps): ReactElement {
  const look = useLook();
  const box = useRef<DOMElement>(null);
  const top = useRef(0);
  const entries = line.map((stop, index) => ({ stop, index })).filter(({ stop }) => stop.node.move);
  // An even number, so that each colour keeps its columns.
  const perRow = Math.max(1, Math.floor(columns / ENTRY_COLUMNS / 2)) * 2;
  const current = entries.findLastIndex(({ index }) => index <= at);
  const currentRow = Math.floor(Math.max(0, current) / perRow);
  const lastTop = Math.ceil(entries.length / perRow) - rows;
  top.current = Math.max(0, currentRow - rows + 1, Math.min(top.current, currentRow, lastTop));
  const rowOf = (row: number) => entries.slice((top.current + row) * perRow, (top.current + row + 1) * perRow);

  useMouse(box, ({ kind, x, y }, inside) => {
    const entry = inside && kind === 'click' ? rowOf(y)[Math.floor(x / ENTRY_COLUMNS)] : undefined;
    if (entry) onPick(entry.index);
    return entry !== undefined;
  });

  const entryText = ({ stop, index }: { stop: Stop; index: number }): ReactElement => {
    const hasVariations = (line[index - 1]?.node.children.length ?? 0) > 1 && stop.kind !== 'tried';
    const sign = signOf?.(stop) ?? { text: `${hasVariations ? '+' : ''}${stop.node.comment ? '*' : ''}` };
    const name = pointName(stop.node.move?.point ?? 0) + sign.text;
    const isCurrent = index === entries[current]?.index;
    return (
      <Text key={index}>
        <Dim>{`${stop.number} `.padStart(NUMBER_COLUMNS)}</Dim>
        <Text
          inverse={isCurrent}
          bold={isCurrent}
          italic={stop.kind !== 'main'}
          color={stop.kind === 'main' ? sign.color : look.info}
        >
          {name}
        </Text>
        {fit(name, MOVE_COLUMNS).slice(name.length)}
      </Text>
    );
  };
  return (
    <Box ref={box} flexDirection="column" flexShrink={0}>
      {Array.from({ length: Math.max(0, rows) }, (_, row) => rowOf(row))
        .filter((row) => row.length > 0)
        .map((row) => (
          <Line key={row[0]?.index}>{row.map(entryText)}</Line>
        ))}
    </Box>
  );
}
