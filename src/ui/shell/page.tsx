import { Box, Text } from 'ink';
import { type ReactElement, type ReactNode, use } from 'react';
import { shellText } from '../text/shell.ts';
import { type Hint, Hints } from '../widgets/hints.tsx';
import { Dim, Paragraph } from '../widgets/text.tsx';
import { ActiveContext, NoticeContext, useActive, useSurroundings } from './context.ts';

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
  readonly children: ReactNode;
}

const MARGINS: Size = { columns: 2, rows: 2 };
const LEAST: Size = { columns: 46, rows: 12 };

/** The room for a frame's children: the window less the title, the hints and a column at each side. */
export function useBodySize(): Size {
  const { columns, rows } = useSurroundings();
  return { columns: columns - MARGINS.columns, rows: rows - MARGINS.rows };
}

/** The layout that every screen shares. */
export function Page({ title, subtitle, aside, hints, needs = LEAST, width, children }: PageProps): ReactElement {
  const { look, columns, rows } = useSurroundings();
  const notice = use(NoticeContext);
  const active = useActive();
  const body = useBodySize();
  const fits = body.columns >= needs.columns && body.rows >= needs.rows;
  const used = Math.min(body.columns, width ?? body.columns);
  const text = shellText();
  return (
    <>
      {!fits && (
        <Box height={rows} flexDirection="column" alignItems="center" justifyContent="center">
          <Text bold>{text.tooSmall}</Text>
          <Text>{text.needs(needs.columns + MARGINS.columns, needs.rows + MARGINS.rows)}</Text>
          <Text>{text.has(columns, rows)}</Text>
        </Box>
      )}
      <Box
        display={fits ? 'flex' : 'none'}
        flexDirection="column"
        height={rows}
        width={used}
        marginLeft={Math.floor((columns - used) / 2)}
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
