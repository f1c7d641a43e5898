import { Box } from 'ink';
import type { ReactElement } from 'react';
import { OPENINGS } from '../../board/opening-steps.ts';
import { RULES } from '../../board/rules.ts';
import type { ListedRoom } from '../../discovery/room.ts';
import { parseTimeControl } from '../../game/setup.ts';
import { formatAddress } from '../../protocol/address.ts';
import type { Size } from '../shell/page.tsx';
import { explainSetup } from '../text/rules-help.ts';
import { Heading } from '../widgets/heading.tsx';
import { fit, Paragraph, wrap } from '../widgets/text.tsx';

/** A room may describe itself in any words, of which only the known ones are explained. */
function explainRoom({ details }: ListedRoom): string[] {
  const rule = RULES.find((known) => known === details.rule);
  const opening = OPENINGS.find((known) => known === details.opening) ?? 'free';
  return rule ? explainSetup({ rule, opening, clock: parseTimeControl(String(details.clock)) }) : [];
}

/** Where the chosen room is, and what its terms mean, in at most `rows`. */
export function RoomDetails({ room, columns, rows }: { readonly room: ListedRoom } & Size): ReactElement {
  const lines = explainRoom(room).flatMap((paragraph) => wrap(paragraph, columns));
  const most = rows - 2;
  const shown =
    lines.length > most ? [...lines.slice(0, most - 1), fit(lines.slice(most - 1).join(' '), columns)] : lines;
  return (
    <Box flexDirection="column" marginBottom={1} flexShrink={0}>
      <Heading columns={columns}>{`${room.name} · ${formatAddress(room.address)}`}</Heading>
      <Paragraph>{shown.join('\n')}</Paragraph>
    </Box>
  );
}
