import { Box, Text } from 'ink';
import { type ReactElement, type ReactNode, use } from 'react';
import { shellText } from '../text/shell.ts';
import { type Hint, Hints } from '../widgets/hints.tsx';
import { Dim, Line, Paragraph } from '../widgets/text.tsx';
import { ActiveContext, NoticeContext, useActive, useLook, useSurroundings } from './context.ts';

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

export interface PageProps {
  readonly title: string;
  /** Follows the title, less strongly. */
  readonly subtitle?: string;
  /** At the right end of the title's row. */
  readonly aside?: ReactNode;
  readonly hints: readonly Hint[];
  /** The least room for the children. In a smaller window they give way to a message. */
  readonly needs?: Size;
  /** The most columns that the page uses. It is centred in a wider window. */
  readonly width?: number;
  /** The most rows for the children. The page is centred in a taller window. */
  readonly height?: number;
  /** Draws a line around the page where there is room, for one that has no picture to give it a shape. */
  readonly outlined?: boolean;
  readonly children: ReactNode;
}

const MARGINS: Size = { columns: 2, rows: 2 };
const LEAST: Size = { columns: 46, rows: 12 };
/** The line, and the space inside it. */
const OUTLINE: Size = { columns: 6, rows: 2 };
const LEAST_OUTLINED_ROWS = 26;

/** The room for a frame's children: the window less the title, the hints and a column at each side. */
export function useBodySize(): Size {
  const { columns, rows } = useSurroundings();
  return { columns: columns - MARGINS.columns, rows: rows - MARGINS.rows };
}

export function useFits(needs = LEAST): boolean {
  const body = useBodySize();
  return body.columns >= needs.columns && body.rows >= needs.rows;
}

export type Card = Required<Pick<PageProps, 'width' | 'height' | 'outlined'>>;

/** The size of a page of text, which a large window shows in its middle rather than spread thin. */
export function useCard(most: Size): Card {
  const body = useBodySize();
  const width = Math.min(most.columns, body.columns);
  // Where characters may be wider than Ink counts them, a line on the right would break.
  const { ascii } = useLook();
  const outlined = !ascii && body.columns >= width + OUTLINE.columns && body.rows >= LEAST_OUTLINED_ROWS + OUTLINE.rows;
  return { width, height: Math.min(most.rows, body.rows - (outlined ? OUTLINE.rows : 0)), outlined };
}

/** The layout that every screen shares. */
export function Page(props: PageProps): ReactElement {
  const { title, subtitle, aside, hints, needs = LEAST, width, height, outlined, children } = props;
  const { look, columns, rows } = useSurroundings();
  const notice = use(NoticeContext);
  const active = useActive();
  const body = useBodySize();
  const fits = useFits(needs);
  const used = Math.min(body.columns, width ?? body.columns);
  const outer = {
    columns: used + (outlined ? OUTLINE.columns : 0),
    rows: Math.min(body.rows, height ?? body.rows) + MARGINS.rows + (outlined ? OUTLINE.rows : 0),
  };
  const text = shellText();
  return (
    <>
      {!fits && (
        <Box height={rows} flexDirection="column" alignItems="center" justifyContent="center">
          {[
            text.tooSmall,
            text.needs(needs.columns + MARGINS.columns, needs.rows + MARGINS.rows),
            text.has(columns, rows),
            text.orQuit,
          ]
            .slice(0, rows)
            .map((line) => (
              <Line key={line} bold={line === text.tooSmall}>
                {line}
              </Line>
            ))}
        </Box>
      )}
      <Box
        display={fits ? 'flex' : 'none'}
        flexDirection="column"
        height={outer.rows}
        width={outer.columns}
        marginLeft={Math.floor((columns - outer.columns) / 2)}
        marginTop={Math.floor((rows - outer.rows) / 2)}
        borderStyle={outlined ? 'round' : undefined}
        borderDimColor={look.dim}
        paddingX={outlined ? OUTLINE.columns / 2 - 1 : 0}
      >
        <ActiveContext value={active && fits}>
          <Box height={1} flexShrink={0} justifyContent="space-between" columnGap={2}>
            <Text wrap="truncate">
              <Text bold color={look.accent}>
                {title}
              </Text>
              {subtitle ? <Dim>{`  ${subtitle}`}</Dim> : null}
            </Text>
            <Box flexShrink={0}>{typeof aside === 'string' ? <Dim>{aside}</Dim> : aside}</Box>
          </Box>
          <Box flexDirection="column" flexGrow={1} flexBasis={0} overflowY="hidden">
            {children}
          </Box>
          {notice !== null && (
            <Paragraph columns={used} bold color={look.info}>
              {notice}
            </Paragraph>
          )}
          <Hints hints={hints} columns={used} />
        </ActiveContext>
      </Box>
    </>
  );
}
