import { Box, Text } from 'ink';
import { type ReactElement, useState } from 'react';
import type { ListedRoom } from '../../discovery/room.ts';
import { useLanOptions, useLook, useShell } from '../shell/context.ts';
import { Frame } from '../shell/frame.tsx';
import { useKeyMap } from '../shell/hooks.ts';
import { useCard } from '../shell/page.tsx';
import { lanText } from '../text/lan.ts';
import { menuText } from '../text/menu.ts';
import type { Hint } from '../widgets/hints.tsx';
import { Spinner } from '../widgets/spinner.tsx';
import { TextField } from '../widgets/text-field.tsx';
import { SlowSearchAdvice } from './advice.tsx';
import { doctorScreen } from './open.tsx';
import { RoomDetails } from './room-details.tsx';
import { type Joiner, RoomList, useChosenRoom, useMayPlay } from './room-list.tsx';
import { useRooms } from './use-rooms.ts';

const CARD = { columns: 100, rows: 26 };
/** The details take what a short list leaves, and never fewer rows than this. */
const LEAST_DETAIL_ROWS = 5;

/** The live list. Looking at it tells nobody that you are here. */
export function RoomsScreen({ joiner, watch }: { readonly joiner: Joiner; readonly watch: boolean }): ReactElement {
  const join = joiner(useLanOptions());
  const shell = useShell();
  const look = useLook();
  const card = useCard(CARD);
  const rooms = useRooms();
  const [selected, select] = useChosenRoom(rooms);
  const mayPlay = useMayPlay();
  const [typing, setTyping] = useState(false);
  const [text, menu] = [lanText(), menuText()];
  const chosen = rooms[selected];
  const detailRows = Math.max(LEAST_DETAIL_ROWS, card.height - 4 - rooms.length);
  const wouldWatch = (room: ListedRoom | undefined): boolean => watch || (room !== undefined && !mayPlay(room));
  useKeyMap({
    enter: () => shell.push(join('', watch)),
    w: chosen && (() => shell.push(join(chosen, true))),
    d: () => shell.push(doctorScreen()),
    a: () => setTyping(true),
  });

  const hints: Hint[] = chosen ? [['↑↓', menu.choose]] : [];
  hints.push(['enter', wouldWatch(chosen) ? text.watch : chosen ? text.join : text.joinFirst]);
  if (chosen && !wouldWatch(chosen)) hints.push(['w', text.watch]);
  hints.push(['a', text.byAddress], ['d', text.doctor]);
  const typingHints: Hint[] = [
    ['enter', text.join],
    ['esc', menu.cancel],
  ];
  const joinTyped = (address: string): void => {
    setTyping(false);
    if (address) shell.push(join(address, watch));
  };
  return (
    <Frame
      title={text.title}
      aside={rooms.length > 1 ? `${selected + 1}/${rooms.length}` : ''}
      hints={typing ? typingHints : hints}
      modal={typing}
      {...card}
    >
      <Box flexDirection="column" flexGrow={1} marginTop={1}>
        {chosen ? (
          <RoomList
            rooms={rooms}
            selected={selected}
            onSelect={select}
            onChoose={(room) => shell.push(join(room, wouldWatch(room)))}
            columns={card.width}
            rows={card.height - 2 - detailRows}
            focused={!typing}
          />
        ) : (
          <>
            <Box marginBottom={1}>
              <Text bold>
                <Spinner /> {text.looking}
              </Text>
            </Box>
            <SlowSearchAdvice />
          </>
        )}
      </Box>
      {chosen && <RoomDetails room={chosen} columns={card.width} rows={detailRows} />}
      {typing && (
        <Box>
          <Text bold color={look.accent}>{`${text.address}> `}</Text>
          <TextField placeholder="192.168.1.20" columns={32} onSubmit={joinTyped} onCancel={() => setTyping(false)} />
        </Box>
      )}
    </Frame>
  );
}
