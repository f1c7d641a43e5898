import { Box, Text } from 'ink';
import type { ComponentProps, ReactElement } from 'react';
import stringWidth from 'string-width';
import { useLook } from '../shell/context.ts';
import { TextField } from '../widgets/text-field.tsx';

/** A question and its answer on one row of `columns`. */
export function Prompt({
  label,
  columns,
  ...field
}: ComponentProps<typeof TextField> & { readonly label: string }): ReactElement {
  return (
    <Box height={1} flexShrink={0} columnGap={1}>
      <Text bold color={useLook().accent}>
        {label}
      </Text>
      <TextField columns={columns - stringWidth(label) - 1} {...field} />
    </Box>
  );
}
