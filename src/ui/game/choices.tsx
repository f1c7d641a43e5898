import { type ReactElement, useState } from 'react';
import { COLORS } from '../../board/grid.ts';
import { MAX_OFFER_COUNT, type Step } from '../../board/opening-steps.ts';
import type { Action } from '../../board/play.ts';
import { Stone } from '../board/stone.tsx';
import { gameText } from '../text/game.ts';
import { screenText } from '../text/game-screen.ts';
import { List } from '../widgets/list.tsx';

/** What can be done at a step that is not played on the board. Empty at any other. */
export function choicesAt(step: Step): Action[] {
  if (step.kind === 'count')
    return Array.from({ length: MAX_OFFER_COUNT }, (_, index) => ({ type: 'count', count: index + 1 }));
  if (step.kind !== 'choose') return [];
  return [
    ...COLORS.map((color): Action => ({ type: 'choose', color })),
    ...(step.branch ? [{ type: 'branch' } as const] : []),
  ];
}

interface ChoicesProps {
  readonly step: Step;
  readonly focused: boolean;
  readonly onChoose: (action: Action) => void;
}

export function Choices({ step, focused, onChoose }: ChoicesProps): ReactElement {
  // Keeping one's colour comes up first, so that one Enter too many swaps nothing.
  const [selected, setSelected] = useState(step.kind === 'choose' ? COLORS.indexOf(step.by) : 0);
  const text = screenText();
  return (
    <List items={choicesAt(step)} selected={selected} onSelect={setSelected} onChoose={onChoose} focused={focused}>
      {(action) => {
        if (action.type === 'count') return action.count;
        if (action.type !== 'choose') return step.kind === 'choose' && step.branch && text.branches[step.branch];
        return (
          <>
            <Stone color={action.color} /> {text.take(gameText().colors[action.color])}
          </>
        );
      }}
    </List>
  );
}
