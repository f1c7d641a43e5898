import { Box } from 'ink';
import { type ReactElement, useState } from 'react';
import type { UnfinishedGame } from '../../session/api.ts';
import { forgetGame, unfinishedGames } from '../../session/unfinished.ts';
import { type ScreenSource, useShell } from '../shell/context.ts';
import { Frame } from '../shell/frame.tsx';
import { useKeyMap } from '../shell/hooks.ts';
import { useCard } from '../shell/page.tsx';
import { describeSetup, gameText } from '../text/game.ts';
import { menuText } from '../text/menu.ts';
import { Confirm, confirmHints } from '../widgets/confirm.tsx';
import { List } from '../widgets/list.tsx';
import { Dim, fit, widest } from '../widgets/text.tsx';

const CARD = { columns: 100, rows: 22 };

function describePlayers({ opponent, room }: UnfinishedGame): string {
  const text = menuText();
  if (!opponent) return room ?? text.entries.two[0];
  return text.against(opponent.level === null ? opponent.name : gameText().computer(opponent.level));
}

export function describeUnfinished(game: UnfinishedGame): string {
  return `${describePlayers(game)} · ${menuText().moves(game.plies)}`;
}

function describeTime(date: Date): string {
  const two = (number: number): string => String(number).padStart(2, '0');
  return `${two(date.getMonth() + 1)}-${two(date.getDate())} ${two(date.getHours())}:${two(date.getMinutes())}`;
}

export function ResumeScreen({ resume }: { readonly resume: (id: string) => ScreenSource }): ReactElement {
  const shell = useShell();
  const card = useCard(CARD);
  const text = menuText();
  const [games, setGames] = useState(() => unfinishedGames().games);
  const [selected, setSelected] = useState(0);
  const [asking, setAsking] = useState(false);
  useKeyMap({ d: () => setAsking(true), delete: () => setAsking(true) });

  const forget = (yes: boolean): void => {
    setAsking(false);
    const game = games[selected];
    if (!yes || !game) return;
    forgetGame(game.id);
    const left = unfinishedGames().games;
    setGames(left);
    setSelected(Math.min(selected, left.length - 1));
    if (left.length === 0) shell.back();
  };
  const indent = widest(games.map(describeUnfinished)) + 2;
  const hints = [
    ['↑↓', text.choose],
    ['enter', text.open],
    ['d', text.forget],
  ] as const;
  return (
    <Frame title={text.entries.resume[0]} hints={asking ? confirmHints() : hints} modal={asking} {...card}>
      <Box flexDirection="column" flexGrow={1} marginTop={1}>
        <List
          items={games}
          selected={selected}
          onSelect={setSelected}
          onChoose={({ id }) => shell.replace(resume(id))}
          rows={card.height - 2}
          focused={!asking}
        >
          {(game) => (
            <>
              {fit(describeUnfinished(game), indent)}
              <Dim>{`${describeTime(game.savedAt)}  ${describeSetup(game.setup)}`}</Dim>
            </>
          )}
        </List>
      </Box>
      {asking && <Confirm question={text.forgetQuestion} onAnswer={forget} />}
    </Frame>
  );
}
