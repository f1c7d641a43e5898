import { Box, Text } from 'ink';
import { memo, type ReactElement } from 'react';
import type { World } from '../../arcade/games.ts';
import { type Direction, directionTo } from '../../arcade/grid.ts';
import type { Frame, Names } from '../../room/live/live.ts';
import { TICKS_PER_SECOND } from '../../room/live/referee.ts';
import { useLook } from '../shell/context.ts';
import { type Store, useStore } from '../shell/hooks.ts';
import { type Size, useBodySize } from '../shell/page.tsx';
import type { Mouse } from '../terminal/input.ts';
import { Picture } from '../widgets/picture.tsx';
import { Dim, Line } from '../widgets/text.tsx';
import { withDigit } from './countdown.ts';
import type { Phrase, Readout } from './stage.ts';
import { STAGES } from './stages.ts';

/** The figures above a field, and the status and the prompt below it. */
const ROWS_AROUND = 3;
const LEAST_WIDTH = 78;
/** With this many rows to spare, a second row of figures is shown. */
const ROOMY = 3;

export interface FieldLayout {
  readonly room: Size;
  readonly needs: Size;
  readonly width: number;
  readonly spareRows: number;
}

/** The same for every world of a round. */
export function useFieldLayout(world: World): FieldLayout {
  const body = useBodySize();
  const stage = STAGES[world.game];
  const room = { columns: body.columns, rows: body.rows - ROWS_AROUND };
  const { cells } = stage.draw(world, { you: null, names: [], look: useLook() }, room);
  return {
    room,
    needs: { columns: stage.needs.columns, rows: stage.needs.rows + ROWS_AROUND },
    width: Math.min(body.columns, Math.max(LEAST_WIDTH, cells[0]?.length ?? 0)),
    spareRows: room.rows - cells.length,
  };
}

function phrases(list: readonly Phrase[]): ReactElement[] {
  return list.map(({ text, color, weight }, index) => {
    const Kind = weight === 'dim' ? Dim : Text;
    return (
      <Kind key={index} color={color} bold={weight === 'bold'}>
        {text}
      </Kind>
    );
  });
}

/** Ink draws the whole page for any change in it, so these rows are left alone unless their words change. */
const Readouts = memo(
  function Readouts({ rows }: { readonly rows: readonly Readout[] }) {
    return rows.map(([left, right], row) => (
      <Box key={row} width="100%" height={1} flexShrink={0} justifyContent="space-between">
        <Text wrap="truncate">{phrases(left)}</Text>
        <Box flexShrink={0}>
          <Text>{phrases(right)}</Text>
        </Box>
      </Box>
    ));
  },
  (before, after) => JSON.stringify(before) === JSON.stringify(after),
);

const Status = memo(function Status({ text }: { readonly text: string }) {
  return (
    <Box width="100%">
      <Line bold color={useLook().accent}>
        {text}
      </Line>
    </Box>
  );
});

interface LiveFieldProps {
  readonly frames: Store<Frame<World> | null>;
  readonly layout: FieldLayout;
  readonly you: number | null;
  readonly names: Names;
  /** Takes the place of the game's own status. */
  readonly status?: string | null;
  readonly onAim?: (direction: Direction) => void;
}

/** A game's figures, picture and status. */
export function LiveField(props: LiveFieldProps): ReactElement {
  return (
    <Box flexDirection="column" alignItems="center" flexShrink={0} marginTop={Math.floor(props.layout.spareRows / 4)}>
      <Ticking {...props} />
    </Box>
  );
}

/** All that is drawn again on each tick. It has no element of Ink's own, whose new props would redraw the page. */
function Ticking({ frames, layout, you, names, status, onAim }: LiveFieldProps): ReactElement | null {
  const frame = useStore(frames);
  const look = useLook();
  if (!frame) return null;
  const { beat, world } = frame;
  const stage = STAGES[world.game];
  const viewer = { you, names, look };
  const { cells, period, spotAt } = stage.draw(world, viewer, layout.room);
  const aim = ({ kind, x, y }: Mouse, inside: boolean): boolean => {
    const from = you !== null && stage.muzzle?.(world, you);
    const direction = kind === 'click' && inside && from && spotAt && directionTo(from, spotAt({ x, y }));
    if (direction) onAim?.(direction);
    return Boolean(direction);
  };
  const picture = beat < 0 ? withDigit(cells, Math.ceil(-beat / TICKS_PER_SECOND), look) : cells;
  const words = status ?? stage.status(world, viewer);
  return (
    <>
      <Readouts rows={stage.readouts(world, viewer, layout.width).slice(0, layout.spareRows >= ROOMY ? 2 : 1)} />
      <Picture cells={picture} period={period} onMouse={aim} />
      {words !== null && <Status text={words} />}
    </>
  );
}
