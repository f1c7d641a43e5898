import { Text } from 'ink';
import type { ReactElement } from 'react';
import type { Color } from '../../board/grid.ts';
import { useLook } from '../shell/context.ts';

/** A stone in text, three columns wide. It sits on a chip of the board, so it keeps its colour on any background. */
export function Stone({ color }: { readonly color: Color }): ReactElement {
  const { board, ascii, depth } = useLook();
  const letter = color === 'black' ? 'X' : 'O';
  return (
    <Text color={board[color]} backgroundColor={board.wood}>
      {` ${ascii || depth === 1 ? letter : '●'} `}
    </Text>
  );
}
