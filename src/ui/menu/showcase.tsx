import { Box } from 'ink';
import { type ReactElement, type ReactNode, use } from 'react';
import { PASS, parsePoint } from '../../board/point.ts';
import { type Position, positionAfter } from '../../board/position.ts';
import { Board } from '../board/board.tsx';
import { fitBoard, fitsIn } from '../board/layout.ts';
import { NoticeContext, useLook } from '../shell/context.ts';
import { Frame, type FrameProps } from '../shell/frame.tsx';
import { useBodySize } from '../shell/page.tsx';

export const SIDE_COLUMNS = 34;
const GAP = 2;
const SIDE_ROWS = 18;

const SAMPLE_MOVES = 'e5 f5 d4 f6 f4 e4 g6 d3 c3 e6 d6';
const SAMPLE = positionAfter(
  'freestyle',
  9,
  SAMPLE_MOVES.split(' ').map((name) => parsePoint(name) ?? PASS),
);

interface ShowcaseProps extends Omit<FrameProps, 'width' | 'needs'> {
  readonly position?: Position;
  /** One row under everything. */
  readonly footer?: ReactNode;
}

/** A menu or a form, with a board beside it where there is room. */
export function Showcase({ position = SAMPLE, footer, children, ...frame }: ShowcaseProps): ReactElement {
  const body = useBodySize();
  // A notice takes the footer's row, so that the rest stays where it is.
  const noticed = use(NoticeContext) !== null;
  const room = { columns: Math.min(body.columns - SIDE_COLUMNS - GAP, 68), rows: body.rows - 1 };
  const layout = fitBoard(position.size, room, useLook());
  return (
    <Frame
      {...frame}
      width={Math.max(78, SIDE_COLUMNS + GAP + room.columns)}
      height={Math.max(SIDE_ROWS, layout.rows) + 4}
      needs={{ columns: SIDE_COLUMNS + 2, rows: 13 }}
    >
      <Box flexGrow={1} flexBasis={0} overflowY="hidden" alignItems="center" justifyContent="space-between">
        <Box flexDirection="column" width={SIDE_COLUMNS} height={Math.min(SIDE_ROWS, room.rows)} overflowY="hidden">
          {children}
        </Box>
        {fitsIn(layout, room) && <Board position={position} layout={layout} />}
      </Box>
      <Box display={noticed ? 'none' : 'flex'} height={1} flexShrink={0}>
        {footer}
      </Box>
    </Frame>
  );
}
