import { Box } from 'ink';
import { type ReactElement, useState } from 'react';
import type { Person } from '../../room/lobby/api.ts';
import { useKeyMap } from '../shell/hooks.ts';
import { fitBefore, widest } from '../text/columns.ts';
import { lanText } from '../text/lan.ts';
import { lobbyText } from '../text/lobby.ts';
import { List } from '../widgets/list.tsx';
import { Dim, Line } from '../widgets/text.tsx';

export type PersonAction = keyof ReturnType<typeof lanText>['actions'];

interface PeopleProps {
  /** Everyone but you. */
  readonly people: readonly Person[];
  readonly columns: number;
  readonly rows: number;
  readonly focused: boolean;
  readonly onAction: (action: PersonAction, person: Person) => void;
}

/** Keeps the tag that tells namesakes apart, when the name must be cut. */
function fitName(name: string, columns: number): string {
  const [nickname = '', tag = ''] = name.split(/(?=#)/);
  return fitBefore(nickname, tag, columns);
}

function Actions({
  person,
  focused,
  onDone,
}: {
  readonly person: Person;
  readonly focused: boolean;
  readonly onDone: (action: PersonAction | null) => void;
}): ReactElement {
  const [selected, setSelected] = useState(0);
  const actions: PersonAction[] = ['challenge', 'whisper', person.muted ? 'unmute' : 'mute'];
  useKeyMap({ escape: focused && (() => onDone(null)) });
  return (
    <>
      <Line bold>{`  ${person.name}`}</Line>
      <List items={actions} selected={selected} onSelect={setSelected} onChoose={onDone} focused={focused}>
        {(action) => lanText().actions[action]}
      </List>
    </>
  );
}

/** Who is in the lobby. Choosing someone lists what can be done. */
export function People({ people, columns, rows, focused, onAction }: PeopleProps): ReactElement {
  const text = lanText();
  const [selectedId, setSelectedId] = useState<string>();
  const [openId, setOpenId] = useState<string>();
  const opened = people.find(({ id }) => id === openId);
  const stateOf = ({ muted, activity }: Person): string => (muted ? text.muted : lobbyText().activities[activity]);
  const nameColumns = columns - 3 - widest(people.map(stateOf));
  const done = (action: PersonAction | null): void => {
    setOpenId(undefined);
    if (action && opened) onAction(action, opened);
  };
  return (
    <Box flexDirection="column" width={columns} flexShrink={0}>
      <Line>
        <Dim>{`  ${text.people(people.length)}`}</Dim>
      </Line>
      {people.length === 0 && <Line>{`  ${text.alone}`}</Line>}
      {opened ? (
        <Actions person={opened} focused={focused} onDone={done} />
      ) : (
        <List
          items={people}
          selected={people.findIndex(({ id }) => id === selectedId)}
          onSelect={(index) => setSelectedId(people[index]?.id)}
          onChoose={({ id }) => setOpenId(id)}
          rows={rows - 1}
          focused={focused}
        >
          {(person) => (
            <>
              {fitName(person.name, nameColumns)} <Dim>{stateOf(person)}</Dim>
            </>
          )}
        </List>
      )}
    </Box>
  );
}
