import { type ReactElement, useEffect, useState } from 'react';
import { emptyPosition, type Position } from '../../board/position.ts';
import type { GameSummary } from '../../records/library-index.ts';
import { finalPosition } from '../../records/lines.ts';
import { loadGame } from '../../records/load.ts';
import { Board } from '../board/board.tsx';
import { fitBoard, fitsIn } from '../board/layout.ts';
import { useLook } from '../shell/context.ts';
import type { Size } from '../shell/page.tsx';

/** A held arrow key passes over games without reading their files. */
const PAUSE_MS = 60;

interface LastPositionProps {
  readonly game: GameSummary;
  readonly path: string;
  readonly room: Size;
}

/** How a saved game stands at its end. */
export function LastPosition({ game, path, room }: LastPositionProps): ReactElement | null {
  const [loaded, setLoaded] = useState<{ readonly game: GameSummary; readonly position: Position } | null>(null);
  useEffect(() => {
    let wanted = true;
    const show = async (): Promise<void> => {
      const position = finalPosition((await loadGame(path)).record);
      if (wanted) setLoaded({ game, position });
    };
    // What is wrong with a file is said when it is opened.
    const timer = setTimeout(() => show().catch(() => {}), PAUSE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [game, path]);
  const position = loaded?.game === game ? loaded.position : emptyPosition(game.rule, game.size);
  const layout = fitBoard(position.size, room, useLook());
  return fitsIn(layout, room) ? <Board position={position} layout={layout} /> : null;
}
