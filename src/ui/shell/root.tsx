import { Box } from 'ink';
import { memo, type ReactElement } from 'react';
import { ActiveContext, NoticeContext, type Surroundings, SurroundingsContext } from './context.ts';

export interface StackEntry {
  readonly id: number;
  readonly screen: ReactElement;
}

interface RootProps {
  readonly surroundings: Surroundings;
  readonly stack: readonly StackEntry[];
  readonly notice: string | null;
}

export const Root = memo(function Root({ surroundings, stack, notice }: RootProps) {
  return (
    <SurroundingsContext value={surroundings}>
      <NoticeContext value={notice}>
        {stack.map(({ id, screen }, index) => {
          const onTop = index === stack.length - 1;
          return (
            <Box key={id} display={onTop ? 'flex' : 'none'} flexDirection="column" height={surroundings.rows}>
              <ActiveContext value={onTop}>{screen}</ActiveContext>
            </Box>
          );
        })}
      </NoticeContext>
    </SurroundingsContext>
  );
});
