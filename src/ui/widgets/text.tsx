import { Box, Text, type TextProps } from 'ink';
import type { ReactElement } from 'react';
import { useLook } from '../shell/context.ts';
import { wrap } from '../text/columns.ts';

/** Secondary text. */
export function Dim(props: TextProps): ReactElement {
  return <Text dimColor={useLook().dim} {...props} />;
}

/** Exactly one row, cut short if it is too long. */
export function Line({ children, ...props }: TextProps): ReactElement {
  return (
    <Box height={1} flexShrink={0}>
      <Text wrap="truncate" {...props}>
        {children}
      </Text>
    </Box>
  );
}

/** Text that wraps, and keeps its rows when room is short. Given `columns`, a string breaks well in Chinese too. */
export function Paragraph({ columns, children, ...props }: TextProps & { readonly columns?: number }): ReactElement {
  return (
    <Box flexShrink={0}>
      <Text {...props}>{columns && typeof children === 'string' ? wrapLines(children, columns) : children}</Text>
    </Box>
  );
}

const wrapLines = (text: string, columns: number): string =>
  text
    .split('\n')
    .flatMap((line) => wrap(line, columns))
    .join('\n');

export { fit, graphemes, widest, wrap } from '../text/columns.ts';
