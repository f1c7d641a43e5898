import type { ReactElement } from 'react';
import stringWidth from 'string-width';
import { Dim, Line } from './text.tsx';

/** A rule across a panel, with the name of what follows. */
export function Heading({ columns, children }: { readonly columns: number; readonly children: string }): ReactElement {
  return (
    <Line>
      <Dim>{`${children} ${'─'.repeat(Math.max(0, columns - stringWidth(children) - 1))}`}</Dim>
    </Line>
  );
}
