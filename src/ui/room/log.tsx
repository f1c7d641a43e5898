import { Box, Text } from 'ink';
import { memo, useRef } from 'react';
import { useLook } from '../shell/context.ts';
import { Dim, Line, wrap } from '../widgets/text.tsx';

/** A chat message, when it is `from` someone, or else a note. */
export interface LogLine {
  readonly from?: string;
  readonly text: string;
  readonly tone?: 'accent' | 'bad' | undefined;
}

export const logLineText = ({ from, text }: LogLine): string => (from === undefined ? text : `${from}: ${text}`);

/** The same array for as long as the lines are the same, so that a move does not draw the log again. */
export function useSteadyLines(lines: readonly LogLine[]): readonly LogLine[] {
  const steady = useRef(lines);
  const same = (line: LogLine, index: number): boolean =>
    line.text === lines[index]?.text && line.from === lines[index].from;
  if (lines.length !== steady.current.length || !steady.current.every(same)) steady.current = lines;
  return steady.current;
}

interface LogProps {
  readonly lines: readonly LogLine[];
  readonly columns: number;
  /** The most that it could be given. */
  readonly rows: number;
}

/** Fills the rows that are left, with the newest lines at the bottom. */
export const Log = memo(function Log({ lines, columns, rows }: LogProps) {
  const look = useLook();
  // Later rows are indented, so that a long message cannot pass for another person's line.
  const shown = lines
    .slice(-rows)
    .flatMap((line) =>
      wrap(logLineText(line), columns - 2).map((text, row) => ({ line, text: row ? `  ${text}` : text, row })),
    )
    .slice(-rows);
  return (
    <Box flexDirection="column" flexGrow={1} flexBasis={0} justifyContent="flex-end" overflowY="hidden">
      {shown.map(({ line, text, row }, index) => {
        const name = row === 0 && line.from !== undefined ? text.slice(0, line.from.length + 1) : '';
        return (
          <Line key={index} color={line.tone && look[line.tone]}>
            <Text bold color={look.info}>
              {name}
            </Text>
            {line.from === undefined && !line.tone ? <Dim>{text}</Dim> : text.slice(name.length)}
          </Line>
        );
      })}
    </Box>
  );
});
