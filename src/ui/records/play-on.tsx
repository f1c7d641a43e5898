import type { ReactElement } from 'react';
import type { Color } from '../../board/grid.ts';
import type { Position } from '../../board/position.ts';
import { DEFAULT_LEVEL, MAX_LEVEL } from '../../engine/api.ts';
import type { GameRecord } from '../../records/record.ts';
import type { OfflineOptions } from '../../session/api.ts';
import { useLook } from '../shell/context.ts';
import { useKeys } from '../shell/hooks.ts';
import { gameText, opponentName } from '../text/game.ts';
import { replayText } from '../text/replay.ts';
import { Line } from '../widgets/text.tsx';

/** The level that played this game, if one did. */
export function levelOf({ black, white }: GameRecord): number {
  return Math.max(1, Math.min(MAX_LEVEL, black.level ?? white.level ?? DEFAULT_LEVEL));
}

/** A new offline game that starts from `position`, with no clock. */
export function gameFrom(
  { rule, size }: GameRecord,
  position: Position,
  who: Pick<OfflineOptions, 'name' | 'color' | 'opponent'>,
): OfflineOptions {
  return {
    ...who,
    opponentName: opponentName(who.opponent),
    setup: { rule, size, opening: 'free', clock: null },
    moves: position.moves,
  };
}

interface LevelQuestionProps {
  readonly color: Color;
  /** What Enter gives. */
  readonly usual: number;
  /** Null when the user backs out. */
  readonly onAnswer: (level: number | null) => void;
}

/** While it is shown it takes every key. */
export function LevelQuestion({ color, usual, onAnswer }: LevelQuestionProps): ReactElement {
  useKeys((key) => {
    const level = key === 'enter' ? usual : Number(key.normalize('NFKC'));
    if (key === 'escape') onAnswer(null);
    else if (level >= 1 && level <= MAX_LEVEL) onAnswer(level);
    return true;
  });
  return (
    <Line bold color={useLook().accent}>
      {replayText().levelPrompt(gameText().colors[color])}
    </Line>
  );
}
