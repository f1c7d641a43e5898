import type { Point } from '../../board/point.ts';
import type { Mark, MarkKind, Review, ReviewedPosition } from '../../engine/review/types.ts';
import { gameText } from '../text/game.ts';
import { pointName } from '../text/records.ts';
import { reviewText } from '../text/review.ts';

/** As in chess, with `#` for the mate that was missed. */
export const MARK_SIGNS: Readonly<Record<MarkKind, string>> = {
  inaccuracy: '?!',
  mistake: '?',
  blunder: '??',
  'missed-win': '?#',
};

const LINE_SHOWN = 7;

export const percent = (chance: number): string => `${Math.round(chance * 100)}%`;

/** The winner's own moves in a forced win of so many plies. */
export const movesToWin = (plies: number): number => Math.ceil(plies / 2);

function lineText(points: readonly Point[]): string {
  return points.slice(0, LINE_SHOWN).map(pointName).join(' ') + (points.length > LINE_SHOWN ? '…' : '');
}

/** Sentences on a marked move. `number` is the move's number as the user sees it. */
export function describeMark(mark: Mark, number: number): { what: string; cost: string; better: string } {
  const text = reviewText();
  const { moves, winIn } = mark.better;
  const [before, after] = [percent(mark.chanceBefore), percent(mark.chanceAfter)];
  return {
    what: text.mark(number, gameText().colors[mark.color], pointName(mark.played), text.kinds[mark.kind]),
    cost: before === percent(0) ? text.lostSooner : text.drop(before, after),
    better: winIn === null ? text.better(lineText(moves)) : text.winIn(movesToWin(winIn), lineText(moves)),
  };
}

export function describeChances({ blackWinChance, forced, best }: ReviewedPosition): string[] {
  const text = reviewText();
  if (!best) return [];
  const black = Math.round(blackWinChance * 100) / 100;
  const standing = forced
    ? text.forced(gameText().colors[forced.winner], movesToWin(forced.plies))
    : text.chances(percent(black), percent(1 - black));
  return [standing, text.best(lineText(best.moves))];
}

/** `offset` turns a ply of the review into a move's number. */
export function describeDecider({ marks, decidingPly }: Review, offset: number): string {
  const text = reviewText();
  const mark = marks.find(({ ply }) => ply === decidingPly);
  if (!mark) return marks.length === 0 ? text.clean : text.undecided;
  return text.decided(mark.ply - offset, gameText().colors[mark.color], pointName(mark.played));
}
