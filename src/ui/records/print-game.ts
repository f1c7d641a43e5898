import { columnName, formatPoint, pointAt } from '../../board/point.ts';
import { colorAt, type Position } from '../../board/position.ts';
import { finalPosition, lineFrom, movesOf } from '../../records/lines.ts';
import type { GameRecord, RecordNode } from '../../records/record.ts';
import { gameText } from '../text/game.ts';
import { captionOf, commentLines, pointName, recordText } from '../text/records.ts';

interface MainStep {
  readonly node: RecordNode;
  readonly ply: number;
  /** The first line of each variation that is given in this step's place. */
  readonly variations: readonly (readonly number[])[];
}

function mainSteps(record: GameRecord): MainStep[] {
  let ply = 0;
  return lineFrom(record.root).map((node, index, line) => {
    if (node.move) ply++;
    const others = line[index - 1]?.children.slice(1) ?? [];
    return { node, ply, variations: others.map((other) => movesOf(lineFrom(other)).map((move) => move.point)) };
  });
}

export function gameLines(record: GameRecord): string[] {
  const { title, detail } = captionOf(record);
  const moves = mainSteps(record).flatMap(({ node: { move, comment }, ply, variations }) => [
    ...(move ? [`${ply}. ${gameText().colors[move.color]} ${pointName(move.point)}`] : []),
    ...commentLines(comment).map((line) => `    ${line}`),
    ...variations.map((points) => `    ${recordText().variation(points.map(pointName).join(' '))}`),
  ]);
  return [title, detail, ...moves, ...boardLines(finalPosition(record))];
}

function boardLines(position: Position): string[] {
  const indexes = Array.from({ length: position.size }, (_, index) => index);
  const letterAt = (column: number, row: number): string =>
    ({ black: 'X', white: 'O', none: '.' })[colorAt(position, pointAt(column, row)) ?? 'none'];
  return [
    `   ${indexes.map(columnName).join(' ').toUpperCase()}`,
    ...indexes
      .map((row) => `${String(row + 1).padStart(2)} ${indexes.map((column) => letterAt(column, row)).join(' ')}`)
      .reverse(),
  ];
}

/** The events that line mode prints for a live game, with what a file adds. */
export function gameEvents(record: GameRecord): object[] {
  const { black, white, rule, size, opening, clock, date, user, result } = record;
  const steps = mainSteps(record).flatMap(({ node: { move, setup, comment }, ply, variations }) => [
    ...(setup
      ? [
          {
            event: 'setup',
            black: setup.black.map(formatPoint),
            white: setup.white.map(formatPoint),
            empty: setup.empty.map(formatPoint),
            turn: setup.turn,
          },
        ]
      : []),
    ...(move ? [{ event: 'move', ply, color: move.color, point: formatPoint(move.point) }] : []),
    ...(comment ? [{ event: 'comment', ply, text: comment }] : []),
    ...variations.map((points) => ({ event: 'variation', ply, moves: points.map(formatPoint) })),
  ]);
  return [
    { event: 'start', you: user, black: black.name, white: white.name, rule, size, opening, clock, date },
    ...steps,
    ...(result ? [{ event: 'end', ...result }] : []),
  ];
}
