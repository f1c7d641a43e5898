import { Box } from 'ink';
import { memo } from 'react';
import { COLORS, type Color } from '../../board/grid.ts';
import type { GameView, PlayerView, Session } from '../../session/api.ts';
import { loneStone } from '../board/round-tile.ts';
import { stoneSpan } from '../board/stone.tsx';
import type { Look } from '../look/look.ts';
import { useLook } from '../shell/context.ts';
import { fit, fitBefore, widest } from '../text/columns.ts';
import { gameText } from '../text/game.ts';
import { screenText } from '../text/game-screen.ts';
import { roomText } from '../text/room-screen.ts';
import { Painted, paintSpans, type Span } from '../widgets/painted.tsx';
import { formatClock, SHORT_OF_TIME_MS, useClockTicks } from './clock.ts';
import { largeDigits } from './large-digits.ts';

export const nameOf = ({ name, level }: PlayerView): string => (level === null ? name : gameText().computer(level));

interface Seated {
  readonly color: Color;
  readonly name: string;
  /** Empty unless just one of the two is. */
  readonly you: string;
  readonly score: string;
  /** Empty with no clock. */
  readonly time: string;
  readonly toMove: boolean;
  readonly shortOfTime: boolean;
}

const pointer = ({ toMove }: Seated, look: Look): Span => (toMove ? ['▸ ', { color: look.accent }] : ['  ']);

/** A row for each player. */
function rowsOf(players: readonly Seated[], columns: number, look: Look): Span[][] {
  const scoreColumns = widest(players.map(({ score }) => score && ` ${score}`));
  const timeColumns = widest(players.map(({ time }) => time && ` ${time.padStart(5)} `));
  const gap = timeColumns > 0 ? ' ' : '';
  return players.map((player) => {
    const { color, name, you, score, time, toMove, shortOfTime } = player;
    return [
      pointer(player, look),
      stoneSpan(color, look),
      [` ${fitBefore(name, you, columns - 6 - scoreColumns - timeColumns - gap.length)}`, { bold: toMove }],
      [fit(score, scoreColumns, 'right') + gap, { dim: look.dim }],
      [
        time && `${time} `.padStart(timeColumns),
        { bold: true, inverse: toMove, color: shortOfTime ? look.bad : undefined },
      ],
    ];
  });
}

/** Three rows for a player, with a round stone and a clock to be read from afar. */
function cardOf(player: Seated, columns: number, look: Look): Span[][] {
  const { color, name, you, score, time, toMove, shortOfTime } = player;
  const clock = largeDigits(time);
  const stone = loneStone(color, look.board);
  const stoneColumns = stone[0]?.length ?? 0;
  const textColumns = columns - 4 - stoneColumns - widest(clock);
  const details = [gameText().colors[color], score].filter(Boolean).join(' · ');
  const texts: Span[] = [[fitBefore(name, you, textColumns), { bold: toMove }], [details, { dim: look.dim }], ['']];
  return texts.map(([text, style], row) => [
    row === 0 ? pointer(player, look) : ['  '],
    ...(stone[row]?.map(({ char, ...cellStyle }): Span => [char, cellStyle]) ?? [[' '.repeat(stoneColumns)] as const]),
    [` ${fit(text, textColumns)} `, style],
    [clock[row] ?? '', { dim: look.dim && !toMove, color: shortOfTime ? look.bad : undefined }],
  ]);
}

interface PlayersProps {
  readonly session: Session;
  readonly game: GameView;
  readonly columns: number;
  /** Whether there is room for a card each. */
  readonly large: boolean;
}

/** Names, score and clocks. An arrow shows whose turn it is. */
export const Players = memo(function Players({ session, game, columns, large }: PlayersProps) {
  const look = useLook();
  const { clocks } = session.times();
  const turn = game.result ? null : game.step.by;
  useClockTicks(clocks && turn ? clocks[turn] : null);

  const { black, white } = game.players;
  const players = COLORS.map((color): Seated => {
    const player = game.players[color];
    return {
      color,
      name: nameOf(player),
      you: player.isYou && black.isYou !== white.isYou ? ` (${roomText().you})` : '',
      score: black.wins + white.wins > 0 ? screenText().wins(player.wins) : '',
      time: clocks ? formatClock(clocks[color]) : '',
      toMove: color === turn,
      shortOfTime: clocks !== null && clocks[color] < SHORT_OF_TIME_MS,
    };
  });
  const rows = large ? players.flatMap((player) => cardOf(player, columns, look)) : rowsOf(players, columns, look);
  return (
    <Box flexShrink={0}>
      <Painted lines={rows.map(paintSpans)} />
    </Box>
  );
});
