import { type ReactElement, useMemo } from 'react';
import { emptyPosition } from '../../board/position.ts';
import { DEFAULT_SETUP, type GameSetup } from '../../game/setup.ts';
import { useBoardAndPanel } from '../board/beside.ts';
import { Board } from '../board/board.tsx';
import { type Card, type Size, useCard, useFits } from '../shell/page.tsx';

export const CARD = { columns: 90, rows: 26 };
const LEAST_PANEL = 42;

interface WaitingLayout {
  readonly page: Pick<Card, 'width' | 'height'>;
  readonly panel: Size;
  readonly top: number;
  readonly picture: ReactElement | null;
}

/** The empty board stands where the game's will. Without one the room is a card. */
export function useWaitingLayout(setup: GameSetup | undefined): WaitingLayout {
  const { rule, size } = setup ?? DEFAULT_SETUP;
  const card = useCard(CARD);
  const { board, panel, top, page } = useBoardAndPanel(size, LEAST_PANEL);
  const position = useMemo(() => emptyPosition(rule, size), [rule, size]);
  const fits = useFits(page.needs);
  return setup && fits
    ? { page, panel, top, picture: <Board position={position} layout={board} /> }
    : { page: card, panel: { columns: card.width, rows: card.height - 2 }, top: 1, picture: null };
}
