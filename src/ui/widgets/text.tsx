import { Box, Text, type TextProps } from 'ink';
import type { ReactElement } from 'react';
import { useLook } from '../shell/context.ts';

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

/** Text that wraps, and keeps its rows when room is short. */
export function Paragraph(props: TextProps): ReactElement {
  return (
    <Box flexShrink={0}>
      <Text {...props} />
    </Box>
  );
}

export { fit, graphemes, widest, wrap } from '../text/columns.ts';
