import { Box } from 'ink';
import { type ReactElement, useMemo } from 'react';
import type { Zone } from '../../board/opening-steps.ts';
import type { Action } from '../../board/play.ts';
import { allPoints, centreOf, distance, isOnBoard, type Point, parsePoint } from '../../board/point.ts';
import { forbiddenPoints, positionAfter } from '../../board/position.ts';
import type { GameView, Session, SessionView } from '../../session/api.ts';
import { GAP, useBoardAndPanel } from '../board/beside.ts';
import { Board, PlayBoard } from '../board/board.tsx';
import type { BoardMarks } from '../board/spots.ts';
import { type ConsoleOptions, useConsole } from '../room/console.tsx';
import { Log, type LogLine } from '../room/log.tsx';
import { Knock, LinkFigure, Spectators } from '../room/members.tsx';
import { plainLine } from '../room/prompt.ts';
import { Frame } from '../shell/frame.tsx';
import { describeSetup } from '../text/game.ts';
import { screenText } from '../text/game-screen.ts';
import { roomText } from '../text/room-screen.ts';
import { Heading } from '../widgets/heading.tsx';
import type { Hint } from '../widgets/hints.tsx';
import { Choices, choicesAt } from './choices.tsx';
import { sessionHelp } from './help.ts';
import { useLookingBack } from './looking-back.ts';
import { Moves } from './moves.tsx';
import { Players } from './players.tsx';
import { type GameActions, gameShortcuts } from './shortcuts.ts';
import { Status } from './status.tsx';

/** A panel of this size has headings and large clocks. */
const ROOMY = { columns: 42, rows: 28 };

interface GameScreenProps {
  readonly session: Session;
  readonly view: SessionView;
  readonly game: GameView;
  readonly lines: readonly LogLine[];
  readonly actions: GameActions;
  readonly prompt: Omit<ConsoleOptions, 'columns' | 'shortcuts'>;
}

function pointsIn({ nearest, farthest }: Zone, size: number): Point[] {
  const reach = (point: Point): number => distance(point, centreOf(size));
  return allPoints(size).filter((point) => reach(point) >= nearest && reach(point) <= farthest);
}

function marksOf({ play, step, hint, unconfirmed, result }: GameView): BoardMarks {
  if (result) return {};
  return {
    forbidden: forbiddenPoints(play.position),
    zone: step.kind === 'place' && step.zone ? pointsIn(step.zone, play.position.size) : null,
    offers: play.offers,
    hint: hint?.type === 'move' ? hint.point : null,
    pending: unconfirmed,
  };
}

export function GameScreen({ session, view, game, lines, actions, prompt }: GameScreenProps): ReactElement {
  const { room, setup } = view;
  const { position } = game.play;
  const text = screenText();
  const { board, panel, top, page } = useBoardAndPanel(position.size);
  const roomy = panel.columns >= ROOMY.columns && panel.rows >= ROOMY.rows;
  const cards = roomy && board.round;
  const playing = game.you !== null && !game.result;
  const choosing = playing && game.yourTurn && choicesAt(game.step).length > 0;
  const placing: Hint[] = [
    [choosing ? '↑↓' : '←↑↓→', text.move],
    ['enter', choosing ? roomText().choose : text.place],
  ];
  const urgent = game.offer?.yoursToAnswer || game.away?.mayClaim || (room?.knocks.length ?? 0) > 0;
  const { typing } = prompt.state;
  const typed = parsePoint(plainLine(typing));
  const { ply, stop } = useLookingBack(position.moves.length, playing, !typing);
  const live = ply === null;
  const bottom = useConsole({
    ...prompt,
    columns: page.width,
    hints: urgent ? [] : playing && live ? placing : [['←→', text.step]],
    shortcuts: gameShortcuts(game, room, actions),
    enterLabel: playing && typed !== null ? text.place : undefined,
    placeholder: playing && !choosing ? text.promptHint : undefined,
  });

  const marks = useMemo(() => marksOf(game), [game]);
  const act = (action: Action): void => actions.send({ type: 'act', action });
  const aim = typed ?? marks.hint ?? null;
  const shown = useMemo(
    () => (ply === null ? position : positionAfter(position.rule, position.size, position.moves.slice(0, ply))),
    [position, ply],
  );
  const movesRows = Math.floor(panel.rows / (room ? 6 : 3));
  const offlineTitle = game.players.black.isYou && game.players.white.isYou ? text.twoPlayers : text.againstComputer;

  return (
    <Frame
      {...bottom.frame}
      title={room?.name ?? offlineTitle}
      subtitle={setup ? describeSetup(setup) : ''}
      aside={room && <LinkFigure room={room} />}
      {...page}
      help={() => sessionHelp(view)}
    >
      <Box marginTop={top} height={panel.rows} columnGap={GAP} flexShrink={0}>
        {playing ? (
          <PlayBoard
            position={shown}
            layout={board}
            marks={live ? marks : undefined}
            keys={live && !bottom.busy && !choosing}
            ready={live && game.yourTurn && !choosing}
            aim={live && aim !== null && isOnBoard(aim, position.size) ? aim : null}
            onPlace={(point) => (live ? act({ type: 'move', point }) : stop())}
          />
        ) : (
          <Board position={shown} layout={board} marks={live ? marks : undefined} />
        )}
        <Box flexDirection="column" width={panel.columns} overflowY="hidden">
          <Players session={session} game={game} columns={panel.columns} large={cards} />
          {bottom.completions?.({ ...panel, rows: panel.rows - (cards ? 7 : 3) }) ?? (
            <>
              {room && <Spectators room={room} />}
              <Box flexDirection="column" marginTop={cards ? 0 : 1} marginBottom={1} minHeight={2} flexShrink={0}>
                <Status session={session} game={game} room={room} ply={ply} columns={panel.columns} />
                {choosing && (
                  <Choices
                    key={game.play.actions.length}
                    step={game.step}
                    focused={live && !bottom.busy}
                    onChoose={act}
                  />
                )}
                {room && !game.offer?.yoursToAnswer && <Knock room={room} columns={panel.columns} />}
              </Box>
              {roomy && <Heading columns={panel.columns}>{text.moves}</Heading>}
              <Box minHeight={roomy && room ? movesRows + 1 : 0} flexShrink={0}>
                <Moves moves={position.moves} ply={shown.moves.length} columns={panel.columns} rows={movesRows} />
              </Box>
              {roomy && room && <Heading columns={panel.columns}>{text.chat}</Heading>}
              <Log lines={lines} columns={panel.columns} rows={Math.floor(panel.rows / 2)} />
            </>
          )}
        </Box>
      </Box>
      <Box flexGrow={1} />
      {bottom.row}
    </Frame>
  );
}
