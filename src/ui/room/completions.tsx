import { Box, type DOMElement, Text } from 'ink';
import { type ReactElement, useRef } from 'react';
import { useLook } from '../shell/context.ts';
import { useRowClick } from '../shell/hooks.ts';
import { usageOf } from '../text/typed.ts';
import { fit, Line, Paragraph, widest, wrap } from '../widgets/text.tsx';
import type { CommandHelp } from './prompt.ts';

interface CompletionsProps {
  readonly matches: readonly CommandHelp[];
  readonly selected: number;
  readonly columns: number;
  readonly rows: number;
  readonly onPick: (command: CommandHelp) => void;
}

/** The commands that the line could become. Where their help would be cut, only the chosen one's shows, below them. */
export function Completions({ matches, selected, columns, rows, onPick }: CompletionsProps): ReactElement {
  const look = useLook();
  const box = useRef<DOMElement>(null);
  const indent = widest(matches.map(usageOf)) + 1;
  const helps = matches.map(({ help }) => help);
  const beside = 1 + indent + widest(helps) <= columns;
  const helpRows = beside ? 0 : Math.max(...helps.map((help) => wrap(help, columns).length));
  const top = Math.max(0, selected - (rows - helpRows) + 1);
  const shown = matches.slice(top, top + rows - helpRows);
  useRowClick(box, shown, onPick);
  return (
    <Box flexDirection="column" flexGrow={1} justifyContent="flex-end">
      <Box ref={box} flexDirection="column" flexShrink={0}>
        {shown.map((command) => {
          const current = command === matches[selected];
          return (
            <Line key={command.name} bold={current}>
              <Text color={look.accent}>{`${current ? '▸' : ' '}${fit(usageOf(command), indent)}`}</Text>
              {beside && command.help}
            </Line>
          );
        })}
      </Box>
      <Box height={helpRows} flexShrink={0}>
        {!beside && <Paragraph columns={columns}>{helps[selected]}</Paragraph>}
      </Box>
    </Box>
  );
}
