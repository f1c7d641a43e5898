import { Box } from 'ink';
import { type ReactElement, useEffect, useState } from 'react';
import { forbiddenPoints, type Position } from '../../board/position.ts';
import { MAX_LEVEL } from '../../engine/api.ts';
import type { Mark } from '../../engine/review/types.ts';
import type { GameRecord } from '../../records/record.ts';
import type { Session } from '../../session/api.ts';
import { PlayBoard } from '../board/board.tsx';
import { Stone } from '../board/stone.tsx';
import { parseTyped } from '../line/commands.ts';
import { useConsole } from '../room/console.tsx';
import { usePromptState } from '../room/prompt.ts';
import { useLook, useShell } from '../shell/context.ts';
import { Frame } from '../shell/frame.tsx';
import { useCleanup, useStore } from '../shell/hooks.ts';
import { useBodySize } from '../shell/page.tsx';
import { describeEvent } from '../text/events.ts';
import { describeSetup, gameText } from '../text/game.ts';
import { screenText } from '../text/game-screen.ts';
import { pointName } from '../text/records.ts';
import { reviewText } from '../text/review.ts';
import { rulesText } from '../text/rules-help.ts';
import { shellText } from '../text/shell.ts';
import { Paragraph } from '../widgets/text.tsx';
import { gameFrom } from './play-on.tsx';
import { type PuzzleStatus, puzzleStatus } from './puzzle.ts';
import { movesToWin } from './verdicts.ts';
import { GAP, viewerLayout } from './viewer-layout.ts';

interface Puzzle {
  readonly record: GameRecord;
  /** Before the move that missed the win. */
  readonly position: Position;
  readonly missed: Mark;
  readonly name: string;
  /** Called as the screen closes, when the user asks for the answer. */
  readonly onSolution: () => void;
}

/** A missed win to find, with the strongest level defending. It is not saved. */
export async function puzzleScreen(puzzle: Puzzle): Promise<ReactElement> {
  const { record, position, missed, name } = puzzle;
  const { startOfflineGame } = await import('../../session/offline.ts');
  const game = gameFrom(record, position, { name, color: missed.color, opponent: { kind: 'level', level: MAX_LEVEL } });
  return <PuzzleScreen puzzle={puzzle} session={await startOfflineGame({ ...game, save: false })} />;
}

function PuzzleScreen({ puzzle, session }: { readonly puzzle: Puzzle; readonly session: Session }): ReactElement {
  const { record, position: start, missed, onSolution } = puzzle;
  const shell = useShell();
  const look = useLook();
  const { board, panel, width, top, needs } = viewerLayout(record.size, useBodySize(), look, false);
  const { game } = useStore(session);
  const [showsFirstMove, setShowsFirstMove] = useState(false);
  useCleanup(() => session.close());
  useEffect(
    () => session.onEvent((event) => event.event === 'error' && shell.notify(describeEvent(event))),
    [session, shell],
  );

  const position = game?.play.position ?? start;
  const winIn = missed.better.winIn ?? 1;
  const status = puzzleStatus(start, winIn, position);
  const atStart = position.moves.length === start.moves.length;
  const text = reviewText().puzzle;
  const state = usePromptState();
  const showSolution = (): void => {
    onSolution();
    shell.back();
  };
  // The review has proved the first move, and a short search might not find it again.
  const showHint = (): void => (atStart ? setShowsFirstMove(true) : session.send({ type: 'hint' }));
  const bottom = useConsole({
    state,
    commands: [],
    canChat: false,
    hints: game?.result
      ? []
      : [
          ['←↑↓→', text.keys.aim],
          ['enter', text.keys.place],
        ],
    shortcuts: [
      { key: 'v', label: text.keys.hint, unlisted: Boolean(game?.result), run: showHint },
      { key: 'u', label: text.keys.again, run: () => shell.replace(puzzleScreen(puzzle)) },
      { key: 'w', label: text.keys.solution, run: showSolution },
    ],
    onLine: (line) => {
      const typed = parseTyped(line);
      if (typed?.type === 'act') session.send(typed);
      else state.setMessage(text.onlyPoints);
    },
    columns: width,
    placeholder: screenText().promptHint,
    leaveQuestion: null,
    onLeave: () => shell.back(),
  });

  const laterHint = game?.hint?.type === 'move' ? game.hint.point : null;
  const hint = atStart && showsFirstMove ? missed.better.moves[0] : laterHint;
  const colors = { solved: look.good, failed: look.bad, late: look.accent, yourMove: undefined, defending: undefined };
  return (
    <Frame
      {...bottom.frame}
      title={text.title}
      subtitle={describeSetup({ ...record, opening: 'free', clock: null })}
      help={() => [
        { title: text.title, entries: [text.about, rulesText().rules[record.rule]] },
        { title: shellText().keys, entries: text.help },
      ]}
      needs={needs}
      width={width}
      height={board.rows + 3}
    >
      <Box marginTop={top} flexShrink={0} columnGap={GAP}>
        <PlayBoard
          position={position}
          layout={board}
          marks={{ hint, forbidden: game?.yourTurn ? forbiddenPoints(position) : [] }}
          aim={hint}
          keys={!bottom.busy}
          ready={game?.yourTurn}
          onPlace={(point) => session.send({ type: 'act', action: { type: 'move', point } })}
        />
        <Box width={panel.columns} flexDirection="column" rowGap={1}>
          <Paragraph bold>
            <Stone color={missed.color} /> {text.task(gameText().colors[missed.color], movesToWin(winIn))}
          </Paragraph>
          <Paragraph dimColor={look.dim}>{text.instead(pointName(missed.played))}</Paragraph>
          <Paragraph bold={status.state === 'solved'} color={colors[status.state]}>
            {describeStatus(status)}
          </Paragraph>
        </Box>
      </Box>
      <Box flexGrow={1} />
      {bottom.row}
    </Frame>
  );
}

function describeStatus(status: PuzzleStatus): string {
  const text = reviewText().puzzle;
  if (status.state === 'yourMove') return text.yourMove(status.left);
  return status.state === 'solved' ? text.solved(status.moves) : text[status.state];
}
