import { Text } from 'ink';
import { type ReactElement, useState } from 'react';
import { formatPoint } from '../../board/point.ts';
import { cleanText } from '../../protocol/text.ts';
import { type GameRecord, isLiveLanGame } from '../../records/record.ts';
import { useLook, useShell } from '../shell/context.ts';
import { useKeyMap } from '../shell/hooks.ts';
import type { Size } from '../shell/page.tsx';
import { wrap } from '../text/columns.ts';
import { commentLines, pointName } from '../text/records.ts';
import { replayText } from '../text/replay.ts';
import type { Hint } from '../widgets/hints.tsx';
import { Dim, Line } from '../widgets/text.tsx';
import { branchLetter } from './board-labels.ts';
import type { GameScreens } from './game-screens.ts';
import { openingRemarks } from './opening-remarks.ts';
import { chosenBranch, currentStop, cycleBranch, type Replay, startReplay } from './replay.ts';
import { Viewer } from './viewer.tsx';
import { noEngineHelp } from './viewer-controls.ts';

interface ReplayScreenProps {
  /** Not empty. */
  readonly games: readonly GameRecord[];
  readonly gameScreens: GameScreens;
  readonly reviewOf: (record: GameRecord) => Promise<ReactElement>;
}

export function ReplayScreen({ games, gameScreens, reviewOf }: ReplayScreenProps): ReactElement {
  const shell = useShell();
  const [replay, setReplay] = useState(() => startReplay(games[0] as GameRecord));
  const { record } = replay;
  const { node } = currentStop(replay);
  const index = games.indexOf(record);
  const turnTo = (by: number) =>
    games.length > 1 && (() => setReplay(startReplay(games.at((index + by) % games.length) as GameRecord)));
  const isLive = isLiveLanGame(record);
  useKeyMap({
    up: () => setReplay(cycleBranch(replay, -1)),
    down: () => setReplay(cycleBranch(replay, 1)),
    '[': turnTo(-1),
    ']': turnTo(1),
    r: () => (isLive ? shell.notify(noEngineHelp()) : shell.push(reviewOf(record))),
  });

  const text = replayText();
  const hasComments = replay.line.some((stop) => stop.node.comment);
  const hints: (Hint | false)[] = [
    node.children.length > 1 && ['↑↓', text.keys.variation],
    games.length > 1 && ['[]', text.keys.games],
    !isLive && ['r', text.keys.review],
  ];
  return (
    <Viewer
      title={text.title}
      gameScreens={gameScreens}
      aside={games.length > 1 ? text.gameOf(index + 1, games.length) : undefined}
      replay={replay}
      setReplay={setReplay}
      hints={hints.filter((hint) => hint !== false)}
      keyHelp={text.replayHelp}
      remarkRows={replay.line.some((stop) => stop.node.children.length > 1) ? 2 : 0}
      remarks={({ columns }) => <Branches replay={replay} columns={columns} />}
      strip={hasComments ? (size) => <Comment replay={replay} {...size} /> : undefined}
    />
  );
}

const BRANCH_COLUMNS = 7;

/** The moves that the record gives here, where it gives several. */
function Branches({ replay, columns }: { readonly replay: Replay; readonly columns: number }): ReactElement | null {
  const look = useLook();
  const { children } = currentStop(replay).node;
  if (children.length < 2) return null;
  const chosen = chosenBranch(replay);
  const room = Math.max(1, Math.floor(columns / BRANCH_COLUMNS) - 1);
  const first = Math.max(0, chosen - room + 1);
  return (
    <Line>
      <Dim>{replayText().next}</Dim>
      {children.slice(first, first + room).map(({ move }, offset) => {
        const index = first + offset;
        return (
          <Text key={index}>
            {' '}
            <Text
              inverse={index === chosen}
              color={look.info}
            >{`${branchLetter(index)} ${move ? pointName(move.point) : '-'}`}</Text>
          </Text>
        );
      })}
      {first + room < children.length && ' …'}
    </Line>
  );
}

const MOST_LABELS = 40;

function Comment({ replay, columns, rows }: Size & { readonly replay: Replay }): ReactElement {
  const { node, number, kind } = currentStop(replay);
  const remarks = kind === 'main' ? openingRemarks(replay.record, number) : [];
  const labels = (node.labels ?? [])
    .slice(0, MOST_LABELS)
    .map(({ point, text }) => `${formatPoint(point)} ${cleanText(text, 20)}`);
  const paragraphs = [...remarks, ...(labels.length > 0 ? [labels.join(' · ')] : []), ...commentLines(node.comment)];
  const lines = paragraphs
    .slice(0, rows + 1)
    .flatMap((paragraph) => wrap(paragraph.slice(0, columns * (rows + 1)), columns));
  const isCut = lines.length > rows;
  return (
    <>
      {lines.length < rows && <Line />}
      <Text>{lines.slice(0, isCut ? rows - 1 : rows).join('\n')}</Text>
      {isCut && <Dim>{replayText().more}</Dim>}
    </>
  );
}
