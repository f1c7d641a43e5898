import { Box, Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { COLORS } from '../../board/grid.ts';
import { forbiddenPoints, sideToMove } from '../../board/position.ts';
import { isLiveLanGame } from '../../records/record.ts';
import { PlayBoard } from '../board/board.tsx';
import type { BoardMarks } from '../board/spots.ts';
import { Stone } from '../board/stone.tsx';
import { useLook, useSettings, useShell } from '../shell/context.ts';
import { Frame } from '../shell/frame.tsx';
import { type HelpSection, Reader } from '../shell/help.tsx';
import { useKeyMap } from '../shell/hooks.ts';
import { type Size, useBodySize } from '../shell/page.tsx';
import { describeSetup } from '../text/game.ts';
import { commentLines, describeDate, describeEnd, sideName } from '../text/records.ts';
import { replayText } from '../text/replay.ts';
import { shellText } from '../text/shell.ts';
import type { Hint } from '../widgets/hints.tsx';
import { Dim, Line } from '../widgets/text.tsx';
import { boardLabels } from './board-labels.ts';
import type { GameScreens } from './game-screens.ts';
import { MoveGrid, type Sign } from './move-grid.tsx';
import { gameFrom, LevelQuestion, levelOf } from './play-on.tsx';
import { Prompt } from './prompt.tsx';
import { currentStop, goTo, type Replay, type Stop } from './replay.ts';
import { type Mode, useViewerControls } from './viewer-controls.ts';
import { GAP, viewerLayout } from './viewer-layout.ts';

export interface ViewerProps {
  readonly title: string;
  readonly gameScreens: GameScreens;
  /** Goes before the move counter. */
  readonly aside?: string;
  readonly replay: Replay;
  readonly setReplay: (replay: Replay) => void;
  /** The screen's own keys. They follow the first of the shared ones. */
  readonly hints: readonly Hint[];
  readonly keyHelp: readonly Hint[];
  readonly moreHelp?: readonly HelpSection[];
  readonly marks?: BoardMarks;
  readonly signOf?: (stop: Stop) => Sign | undefined;
  /** What stands between the players and the moves, in `remarkRows` rows. */
  readonly remarks: (size: Size) => ReactNode;
  readonly remarkRows: number;
  /** A chart or comments, if there are any. */
  readonly strip?: (size: Size) => ReactNode;
}

const HEADING_ROWS = 4;

/** A record on a board, with its players and moves: all that replay and review have in common. */
export function Viewer({ replay, setReplay, ...props }: ViewerProps): ReactElement {
  const shell = useShell();
  const look = useLook();
  const { nickname } = useSettings();
  const { record } = replay;
  const { position, node, number, kind } = currentStop(replay);
  const { board, panel, strip, width, height, top, needs } = viewerLayout(
    record.size,
    useBodySize(),
    look,
    props.strip !== undefined,
  );
  const { mode, setMode, withNumbers, place, goToTyped } = useViewerControls(replay, setReplay);
  const text = replayText();
  const entries = commentLines(node.comment);
  useKeyMap({
    c:
      entries.length > 0 &&
      (() =>
        shell.push(<Reader title={text.comment} sections={[{ title: text.progress(number, lastNumber), entries }]} />)),
  });

  const color = sideToMove(position);
  const playOn = (level: number | null): void => {
    setMode('viewing');
    if (level)
      shell.push(
        props.gameScreens.offlineGameScreen(
          gameFrom(record, position, { name: nickname, color, opponent: { kind: 'level', level } }),
        ),
      );
  };
  const lastNumber = replay.line.at(-1)?.number ?? 0;
  const marks: BoardMarks = {
    last: node.move?.point ?? null,
    forbidden: mode === 'trying' ? forbiddenPoints(position) : [],
    labels: boardLabels(replay, withNumbers),
    ...props.marks,
  };
  const stripBox = (
    <Box height={strip.rows} flexShrink={0} flexDirection="column">
      {props.strip?.(strip)}
    </Box>
  );
  return (
    <Frame
      title={props.title}
      subtitle={[describeSetup(record), describeDate(record)].filter(Boolean).join(' · ')}
      aside={[props.aside, text.progress(number, lastNumber)].filter(Boolean).join(' · ')}
      hints={hintsFor(mode, replay, props.hints)}
      help={() => [{ title: shellText().keys, entries: [...props.keyHelp, ...text.help] }, ...(props.moreHelp ?? [])]}
      modal={mode.startsWith('asking')}
      onBack={mode === 'trying' ? () => setMode('viewing') : undefined}
      backLabel={mode === 'trying' ? text.keys.stopTrying : undefined}
      needs={needs}
      width={width}
      height={height}
    >
      <Box marginTop={top} flexShrink={0} columnGap={GAP}>
        <PlayBoard
          position={position}
          layout={board}
          marks={marks}
          keys={mode === 'trying'}
          ready={!position.outcome}
          onPlace={place}
        />
        <Box width={panel.columns} height={panel.rows} flexDirection="column">
          {COLORS.map((side) => (
            <Line key={side}>
              <Stone color={side} /> <Text bold={record.result?.winner === side}>{sideName(record, side)}</Text>
            </Line>
          ))}
          <Line>
            {kind === 'main' ? (
              <Dim>{describeEnd(record.result)}</Dim>
            ) : (
              <Text color={look.info}>{kind === 'tried' ? text.trying : text.inVariation}</Text>
            )}
          </Line>
          <Box height={props.remarkRows} marginTop={1} flexShrink={0} flexDirection="column" overflowY="hidden">
            {props.remarks({ columns: panel.columns, rows: props.remarkRows })}
          </Box>
          {!strip.below && stripBox}
          <MoveGrid
            replay={replay}
            columns={panel.columns}
            rows={panel.rows - HEADING_ROWS - props.remarkRows - (strip.below ? 1 : strip.rows)}
            signOf={props.signOf}
            onPick={(index) => setReplay(goTo(replay, index))}
          />
        </Box>
      </Box>
      {strip.below && stripBox}
      <Box flexGrow={1} />
      {mode === 'asking-move' && (
        <Prompt label={text.goPrompt} columns={width} onSubmit={goToTyped} onCancel={() => setMode('viewing')} />
      )}
      {mode === 'asking-level' && <LevelQuestion color={color} usual={levelOf(record)} onAnswer={playOn} />}
    </Frame>
  );
}

function hintsFor(mode: Mode, { record }: Replay, own: readonly Hint[]): Hint[] {
  const { keys, level } = replayText();
  const playOn: Hint[] = isLiveLanGame(record) ? [] : [['p', keys.playOn]];
  switch (mode) {
    case 'asking-move':
      return [
        ['enter', keys.go],
        ['esc', keys.cancel],
      ];
    case 'asking-level':
      return [
        ['enter', level(levelOf(record))],
        ['esc', keys.cancel],
      ];
    case 'trying':
      return [['←↑↓→', keys.aim], ['enter', keys.place], ['backspace', keys.takeBack], ...playOn];
    case 'playing':
      return [
        ['space', keys.pause],
        ['+-', keys.pace],
        ['n', keys.numbers],
      ];
    case 'viewing':
      return [['←→', keys.step], ...own, ['t', keys.try], ...playOn, ['space', keys.auto], ['n', keys.numbers]];
  }
}
