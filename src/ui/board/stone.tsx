import { Text } from 'ink';
import type { ReactElement } from 'react';
import type { Color } from '../../board/grid.ts';
import type { Look } from '../look/look.ts';
import { useLook } from '../shell/context.ts';
import type { Span } from '../widgets/painted.tsx';

/** A stone in text, three columns wide. It sits on a chip of the board, so it keeps its colour on any background. */
export function stoneSpan(color: Color, { board, ascii, depth }: Look): Span {
  const letter = color === 'black' ? 'X' : 'O';
  return [` ${ascii || depth === 1 ? letter : '●'} `, { color: board[color], background: board.wood }];
}

export function Stone({ color }: { readonly color: Color }): ReactElement {
  const [text, style] = stoneSpan(color, useLook());
  return (
    <Text color={style?.color} backgroundColor={style?.background}>
      {text}
    </Text>
  );
}
