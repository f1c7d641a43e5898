import { Box, Text } from 'ink';
import { type ReactElement, useEffect, useReducer } from 'react';
import { COLORS } from '../../board/grid.ts';
import type { GameView, PlayerView, Session } from '../../session/api.ts';
import { Stone } from '../board/stone.tsx';
import { useActive, useLook } from '../shell/context.ts';
import { formatDuration } from '../text/duration.ts';
import { gameText } from '../text/game.ts';
import { screenText } from '../text/game-screen.ts';
import { roomText } from '../text/room-screen.ts';
import { Dim, fit, Line, widest } from '../widgets/text.tsx';

const SHORT_OF_TIME_MS = 10_000;

export const nameOf = ({ name, level }: PlayerView): string => (level === null ? name : gameText().computer(level));

/** Draws again just when a clock with `leftMs` shows another second. */
function useNextSecond(leftMs: number | null): void {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const active = useActive();
  useEffect(() => {
    if (leftMs === null || !active) return undefined;
    const timer = setTimeout(redraw, leftMs > 0 ? Math.max(50, (leftMs % 1000 || 1000) + 2) : 1000);
    return () => clearTimeout(timer);
  });
}

interface PlayersProps {
  readonly session: Session;
  readonly game: GameView;
  readonly columns: number;
}

/** Names, score and clocks. An arrow shows whose turn it is. */
export function Players({ session, game, columns }: PlayersProps): ReactElement {
  const look = useLook();
  const { clocks } = session.times();
  const turn = game.result ? null : game.step.by;
  useNextSecond(clocks && turn ? clocks[turn] : null);

  const { black, white } = game.players;
  const scores = COLORS.map((color) =>
    black.wins + white.wins > 0 ? ` ${screenText().wins(game.players[color].wins)}` : '',
  );
  const times = COLORS.map((color) => (clocks ? ` ${formatDuration(clocks[color]).padStart(5)} ` : ''));
  const nameColumns = columns - 6 - widest(scores) - widest(times) - (clocks ? 1 : 0);
  return (
    <Box flexDirection="column" flexShrink={0}>
      {COLORS.map((color, index) => {
        const player = game.players[color];
        const you = player.isYou && black.isYou !== white.isYou ? ` (${roomText().you})` : '';
        const short = clocks !== null && clocks[color] < SHORT_OF_TIME_MS;
        return (
          <Line key={color}>
            <Text color={look.accent}>{color === turn ? '▸ ' : '  '}</Text>
            <Stone color={color} /> <Text bold={color === turn}>{fit(nameOf(player) + you, nameColumns)}</Text>
            <Dim>{fit(scores[index] ?? '', widest(scores))}</Dim>
            {clocks && ' '}
            <Text bold inverse={color === turn} color={short ? look.bad : undefined}>
              {times[index]}
            </Text>
          </Line>
        );
      })}
    </Box>
  );
}
