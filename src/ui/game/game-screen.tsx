import { Box } from 'ink';
import { type ReactElement, useMemo, useState } from 'react';
import type { Zone } from '../../board/opening-steps.ts';
import type { Action } from '../../board/play.ts';
import { allPoints, centreOf, distance, isOnBoard, type Point, parsePoint } from '../../board/point.ts';
import { forbiddenPoints, positionAfter } from '../../board/position.ts';
import type { GameView, Session, SessionView } from '../../session/api.ts';
import { Board, PlayBoard } from '../board/board.tsx';
import { fitBoard } from '../board/layout.ts';
import type { BoardMarks } from '../board/spots.ts';
import { type ConsoleOptions, useConsole } from '../room/console.tsx';
import { Log, type LogLine } from '../room/log.tsx';
import { Knock, LinkFigure, Spectators } from '../room/members.tsx';
import { useLook } from '../shell/context.ts';
import { Frame } from '../shell/frame.tsx';
import { useKeyMap } from '../shell/hooks.ts';
import { useBodySize } from '../shell/page.tsx';
import { describeSetup } from '../text/game.ts';
import { screenText } from '../text/game-screen.ts';
import { roomText } from '../text/room-screen.ts';
import { textOf } from '../widgets/editing.ts';
import type { Hint } from '../widgets/hints.tsx';
import { Choices, choicesAt } from './choices.tsx';
import { sessionHelp } from './help.ts';
import { Moves } from './moves.tsx';
import { Players } from './players.tsx';
import { type GameActions, gameShortcuts } from './shortcuts.ts';
import { Status } from './status.tsx';

const GAP = 2;
const PANEL = { least: 26, most: 46, rows: 21 };
const LEAST_WIDTH = 78;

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

function useGameLayout(size: number) {
  const body = useBodySize();
  const room = { columns: body.columns - GAP - PANEL.least, rows: body.rows - 1 };
  const board = fitBoard(size, room, useLook());
  const width = Math.min(body.columns, Math.max(LEAST_WIDTH, board.columns + GAP + PANEL.most));
  const height = Math.min(room.rows, Math.max(board.rows, PANEL.rows - 1));
  const needs = { columns: board.columns + GAP + PANEL.least, rows: Math.max(board.rows, 14) + 1 };
  return { board, width, height, needs, top: Math.ceil((room.rows - height) / 2), panel: width - board.columns - GAP };
}

/** Stepping through the moves. The result is how many the board shows, or null for all. */
function useLookingBack(plies: number, allowed: boolean, hasKeys: boolean): number | null {
  const [wanted, setWanted] = useState<number | null>(null);
  const ply = allowed && wanted !== null && wanted < plies ? wanted : null;
  const go = (to: number) => allowed && hasKeys && (() => setWanted(to < plies ? Math.max(0, to) : null));
  const at = ply ?? plies;
  useKeyMap({ left: go(at - 1), right: go(at + 1), up: go(at - 10), down: go(at + 10), home: go(0), end: go(plies) });
  return ply;
}

export function GameScreen({ session, view, game, lines, actions, prompt }: GameScreenProps): ReactElement {
  const { room, setup } = view;
  const { position } = game.play;
  const text = screenText();
  const layout = useGameLayout(position.size);
  const playing = game.you !== null && !game.result;
  const choosing = playing && game.yourTurn && choicesAt(game.step).length > 0;
  const placing: Hint[] = [
    [choosing ? '↑↓' : '←↑↓→', text.move],
    ['enter', choosing ? roomText().choose : text.place],
  ];
  const urgent = game.offer?.yoursToAnswer || game.away?.mayClaim || (room?.knocks.length ?? 0) > 0;
  const bottom = useConsole({
    ...prompt,
    columns: layout.width,
    hints: urgent ? [] : playing ? placing : [['←→', text.step]],
    shortcuts: gameShortcuts(game, room, actions),
    placeholder: playing && !choosing ? text.promptHint : undefined,
  });
  const ply = useLookingBack(position.moves.length, !playing, !bottom.busy);

  const marks = useMemo(() => marksOf(game), [game]);
  const act = (action: Action): void => actions.send({ type: 'act', action });
  const { typing } = prompt.state;
  const typed = typing && !typing.chat ? parsePoint(textOf(typing.draft).normalize('NFKC')) : null;
  const aim = typed ?? marks.hint ?? null;
  const shown = ply === null ? position : positionAfter(position.rule, position.size, position.moves.slice(0, ply));
  const offlineTitle = game.players.black.isYou && game.players.white.isYou ? text.twoPlayers : text.againstComputer;

  return (
    <Frame
      {...bottom.frame}
      title={room?.name ?? offlineTitle}
      subtitle={setup ? describeSetup(setup) : ''}
      aside={room && <LinkFigure room={room} />}
      width={layout.width}
      needs={layout.needs}
      help={() => sessionHelp(view)}
    >
      <Box marginTop={layout.top} height={layout.height} columnGap={GAP} flexShrink={0}>
        {playing ? (
          <PlayBoard
            position={position}
            layout={layout.board}
            marks={marks}
            keys={!bottom.busy && !choosing}
            ready={game.yourTurn && !choosing}
            aim={aim !== null && isOnBoard(aim, position.size) ? aim : null}
            onPlace={(point) => act({ type: 'move', point })}
          />
        ) : (
          <Board position={shown} layout={layout.board} marks={ply === null ? marks : {}} />
        )}
        <Box flexDirection="column" width={layout.panel} overflowY="hidden">
          <Players session={session} game={game} columns={layout.panel} />
          {bottom.completions?.(layout.height - 3) ?? (
            <>
              {room && <Spectators room={room} />}
              <Box flexDirection="column" marginY={1} minHeight={2} flexShrink={0}>
                <Status session={session} game={game} room={room} ply={ply} columns={layout.panel} />
                {choosing && (
                  <Choices key={game.play.actions.length} step={game.step} focused={!bottom.busy} onChoose={act} />
                )}
                {room && <Knock room={room} columns={layout.panel} />}
              </Box>
              <Moves
                moves={position.moves}
                ply={shown.moves.length}
                columns={layout.panel}
                rows={Math.floor(layout.height / (room ? 6 : 3))}
              />
              <Log lines={lines} columns={layout.panel} rows={Math.floor(layout.height / 2)} />
            </>
          )}
        </Box>
      </Box>
      <Box flexGrow={1} />
      {bottom.row}
    </Frame>
  );
}
