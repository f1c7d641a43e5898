import type { ReactElement } from 'react';
import { useLook } from '../shell/context.ts';
import { useKeys } from '../shell/hooks.ts';
import { shellText } from '../text/shell.ts';
import type { Hint } from './hints.tsx';
import { Line } from './text.tsx';

interface ConfirmProps {
  readonly question: string;
  readonly onAnswer: (yes: boolean) => void;
}

export const confirmHints = (): Hint[] => [
  ['y', shellText().yes],
  ['n', shellText().no],
];

/** A question on one row. While it is shown it takes every key: give the frame `confirmHints` and `modal`. */
export function Confirm({ question, onAnswer }: ConfirmProps): ReactElement {
  useKeys((key) => {
    const answer = key.normalize('NFKC').toLowerCase();
    if (['y', 'n', 'escape'].includes(answer)) onAnswer(answer === 'y');
    return true;
  });
  return (
    <Line bold color={useLook().accent}>
      {question}
    </Line>
  );
}
