import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Outcome } from '../../session/arcade/api.ts';
import { useLook } from '../shell/context.ts';
import { arcadeText } from '../text/arcade.ts';
import { describeOutcome, standingRows } from '../text/arcade-events.ts';
import { Dim } from '../widgets/text.tsx';

interface ResultsProps {
  readonly outcome: Outcome;
  readonly you: number | null;
  /** Of the runs kept on this machine. */
  readonly best: number | null;
}

/** The table at the end of a round. */
export function Results({ outcome, you, best }: ResultsProps): ReactElement {
  const look = useLook();
  const text = arcadeText();
  const [heading, ...rows] = standingRows(outcome);
  const colors = { red: look.bad, blue: look.info };
  return (
    <Box flexDirection="column" alignItems="center" justifyContent="center" flexGrow={3} flexShrink={0} rowGap={1}>
      <Text bold color={look.accent}>
        {describeOutcome(outcome, you)}
      </Text>
      {best !== null && (
        <Text color={look.good}>{best > (outcome.score ?? 0) ? text.arena.best(best) : text.arena.newBest}</Text>
      )}
      <Box flexDirection="column">
        <Dim>{`  ${heading}`}</Dim>
        {outcome.standings.map(({ seat, team }, row) => (
          <Text key={seat} bold={seat === you} color={team && colors[team]}>
            {`${seat === you ? '▸' : ' '} ${rows[row]}`}
          </Text>
        ))}
      </Box>
    </Box>
  );
}
