import stringWidth from 'string-width';
import { formatPoint } from '../../board/point.ts';
import { forbiddenPoints, type Position, sideToMove } from '../../board/position.ts';
import type { Analysis, SearchLine } from '../../engine/api.ts';
import { fitBoard } from '../board/layout.ts';
import { paintBoard } from '../board/paint.ts';
import type { Look } from '../look/look.ts';
import type { Cells } from '../terminal/cell.ts';
import { analysisText } from '../text/analysis.ts';
import { gameText } from '../text/game.ts';
import { alignColumns } from './columns.ts';
import { bar, formatCount } from './format.ts';

const BAR_WIDTH = 10;

/** Players count the winner's moves, not plies. */
const winnerMoves = (plies: number): number => Math.ceil(plies / 2);

/** Only a proof is shown as certain. */
const formatChance = (chance: number): string => `${Math.min(99, Math.max(1, Math.round(chance * 100)))}%`;

function outlook({ winChance, winIn, lossIn }: SearchLine, withBar: boolean): string {
  if (winIn !== null) return analysisText().winIn(winnerMoves(winIn));
  if (lossIn !== null) return analysisText().lossIn(winnerMoves(lossIn));
  return withBar ? `${formatChance(winChance).padStart(3)} ${bar(winChance, BAR_WIDTH)}` : formatChance(winChance);
}

/** The smallest board, with each candidate's rank on its point. */
export function analysisBoard(position: Position, { lines }: Analysis, look: Look): Cells {
  const labels = new Map(lines.map(({ moves }, index) => [moves[0], String(index + 1)]));
  const layout = fitBoard(position.size, { columns: 0, rows: 0 }, look);
  return paintBoard(position, { labels, forbidden: forbiddenPoints(position) }, layout, look);
}

export function analysisVerdict(position: Position, { lines: [best] }: Analysis): string {
  const text = analysisText();
  const color = gameText().colors[sideToMove(position)];
  const point = formatPoint(best.moves[0]);
  if (best.winIn === 1) return text.winsNow(color, point);
  if (best.winIn !== null) return text.wins(color, winnerMoves(best.winIn), point);
  if (best.lossIn !== null) return text.loses(color, winnerMoves(best.lossIn), point);
  return text.chances(color, formatChance(best.winChance), point);
}

/** A row for each candidate. A line too long for `columns` goes on below itself. */
export function analysisTable({ lines }: Analysis, columns: number, withBars: boolean): string[] {
  const heading = analysisText().columns;
  const leads = lines.map((line, index) => [`${index + 1}`, formatPoint(line.moves[0]), outlook(line, withBars)]);
  const indent = Math.max(...alignColumns([heading.slice(0, -1), ...leads]).map((row) => stringWidth(row))) + 2;
  const movesPerRow = Math.max(1, Math.floor((columns - indent) / 'a10 '.length));
  const rows = lines.flatMap(({ moves: [, ...replies] }, index) =>
    Array.from({ length: Math.max(1, Math.ceil(replies.length / movesPerRow)) }, (_, row) => [
      ...(row === 0 ? (leads[index] ?? []) : ['', '', '']),
      replies
        .slice(row * movesPerRow, (row + 1) * movesPerRow)
        .map(formatPoint)
        .join(' '),
    ]),
  );
  return alignColumns([heading, ...rows]);
}

export function analysisEffort({ depth, nodes, timeMs }: Analysis): string {
  return analysisText().effort(depth, formatCount(nodes), (timeMs / 1000).toFixed(1));
}

export function analysisStatus(analysis: Analysis): string {
  const [best] = analysis.lines;
  return `${analysisEffort(analysis)} · ${outlook(best, false)} · ${best.moves.map(formatPoint).join(' ')}`;
}
