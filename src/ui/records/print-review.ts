import { colorOfMove } from '../../board/grid.ts';
import { formatPoint } from '../../board/point.ts';
import type { Review } from '../../engine/review/types.ts';
import { finalPosition, lineFrom, movesOf, setupPlies } from '../../records/lines.ts';
import type { GameRecord } from '../../records/record.ts';
import { gameText } from '../text/game.ts';
import { captionOf } from '../text/records.ts';
import { reviewText } from '../text/review.ts';
import { describeDecider, describeMark, MARK_SIGNS, percent } from './verdicts.ts';

const BAR_COLUMNS = 20;

/** The moves that were played and judged. `offset` turns a ply of the review into a move's number. */
function judgedMoves(record: GameRecord, { positions, marks }: Review) {
  const { moves } = finalPosition(record);
  const offset = moves.length - movesOf(lineFrom(record.root)).length;
  const judged = moves.flatMap((point, index) => {
    const after = positions[index + 1];
    const mark = marks.find(({ ply }) => ply === index + 1);
    return after ? [{ number: index + 1 - offset, color: colorOfMove(index), point, after, mark }] : [];
  });
  return { offset, judged: judged.slice(setupPlies(record)) };
}

export function reviewLines(record: GameRecord, review: Review): string[] {
  const { title, detail } = captionOf(record);
  const { offset, judged } = judgedMoves(record, review);
  const chart = judged.map(({ number, color, point, after: { blackWinChance }, mark }) => {
    const move = `${formatPoint(point)}${mark ? MARK_SIGNS[mark.kind] : ''}`.padEnd(6);
    const bar = '#'.repeat(Math.round(blackWinChance * BAR_COLUMNS)).padEnd(BAR_COLUMNS, '.');
    return `${String(number).padStart(3)}. ${gameText().colors[color]} ${move}${percent(blackWinChance).padStart(4)} ${bar}`;
  });
  const marks = review.marks.map((mark) => Object.values(describeMark(mark, mark.ply - offset)).join(' '));
  return [title, detail, '', reviewText().chartTitle, ...chart, '', ...marks, describeDecider(review, offset)];
}

export function reviewEvents(record: GameRecord, review: Review): object[] {
  const { offset, judged } = judgedMoves(record, review);
  return [
    ...judged.map(({ number, color, point, after, mark }) => ({
      event: 'move',
      ply: number,
      color,
      point: formatPoint(point),
      blackWinChance: Number(after.blackWinChance.toFixed(3)),
      forced: after.forced,
      mark: mark?.kind ?? null,
      better: mark?.better.moves.map(formatPoint) ?? null,
      winIn: mark?.better.winIn ?? null,
    })),
    {
      event: 'review',
      decidingPly: review.decidingPly === null ? null : review.decidingPly - offset,
      winner: record.result?.winner ?? null,
    },
  ];
}
