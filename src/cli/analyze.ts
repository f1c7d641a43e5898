import { formatPoint } from '../board/point.ts';
import { type Position, positionAfter, sideToMove } from '../board/position.ts';
import type { Rule } from '../board/rules.ts';
import type { Analysis, SearchLine } from '../engine/api.ts';
import { createEngine } from '../engine/engine.ts';
import { DEFAULT_SETUP } from '../game/setup.ts';
import { finalPosition, setupPlies } from '../records/lines.ts';
import { loadGameForEngine } from '../records/load.ts';
import type { GameRecord } from '../records/record.ts';
import { readSettingsFile } from '../settings/file.ts';
import { toAscii } from '../ui/look/ascii.ts';
import { terminalDepth } from '../ui/look/color.ts';
import { makeLook } from '../ui/look/look.ts';
import {
  analysisBoard,
  analysisEffort,
  analysisStatus,
  analysisTable,
  analysisVerdict,
} from '../ui/report/analysis.ts';
import { styledText } from '../ui/terminal/cell.ts';
import { analysisText } from '../ui/text/analysis.ts';
import { describeSetup, gameText } from '../ui/text/game.ts';
import { Failure } from './failure.ts';
import { gameArgument } from './game-argument.ts';
import { showStatus, untilInterrupted } from './long-job.ts';

export interface AnalyzeOptions {
  readonly time: number;
  readonly lines?: number;
  readonly move?: number;
  readonly game?: number;
  readonly threads?: number;
  readonly rule?: Rule;
  readonly size?: number;
  readonly json?: boolean;
}

const SHOWN_LINES = 3;
const PLAIN_COLUMNS = 80;

export async function analyze(source: string, options: AnalyzeOptions): Promise<void> {
  const { rule, size, game, json } = options;
  const { record } = await gameArgument(loadGameForEngine(source, { rule, size, game }));
  const position = choosePosition(record, options.move);
  const analysis = await untilInterrupted((signal) => think(position, options, signal));
  const report = json ? JSON.stringify(asJson(position, analysis)) : asText(record, position, analysis);
  process.stdout.write(`${report}\n`);
}

function choosePosition(record: GameRecord, move: number | undefined): Position {
  const { rule, size, moves } = finalPosition(record);
  const setup = setupPlies(record);
  const played = moves.length - setup;
  if (move !== undefined && move > played) throw new Failure('no-such-move', analysisText().tooShort(played));
  const position = positionAfter(rule, size, moves.slice(0, setup + (move ?? played)));
  const endsInFoul = record.result?.reason === 'foul' && position.moves.length === moves.length;
  if (position.outcome || endsInFoul) throw new Failure('game-over', analysisText().over(played));
  return position;
}

async function think({ rule, size, moves }: Position, options: AnalyzeOptions, signal: AbortSignal): Promise<Analysis> {
  const { time: timeMs, threads, json, lines = json ? 1 : SHOWN_LINES } = options;
  const engine = createEngine({ threads });
  const proven = new AbortController();
  const onProgress = (analysis: Analysis): void => {
    if (!json) showStatus(analysisStatus(analysis));
    if (analysis.lines[0].winIn !== null) proven.abort();
  };
  try {
    // The time is for thinking, so let the engine load first.
    await engine.search({ rule, size, moves, maxNodes: 1 });
    const control = { signal: AbortSignal.any([signal, proven.signal]), onProgress };
    return withoutGuesses(await engine.search({ rule, size, moves, timeMs, lines }, control));
  } finally {
    if (!json) showStatus('');
    await engine.close();
  }
}

/** A proven win cuts the search short, so the other moves' chances and ranks would mislead. */
function withoutGuesses(analysis: Analysis): Analysis {
  const [best, ...others] = analysis.lines;
  if (best.winIn === null) return analysis;
  return { ...analysis, lines: [best, ...others.filter(({ winIn }) => winIn !== null)] };
}

function asJson(position: Position, { lines, depth, nodes, timeMs }: Analysis): object {
  const describe = ({ moves, winIn, lossIn, winChance }: SearchLine): object => ({
    best: formatPoint(moves[0]),
    winIn,
    lossIn,
    winChance: Number(winChance.toFixed(4)),
    line: moves.map(formatPoint),
  });
  const effort = { depth, nodes, timeMs: Math.round(timeMs) };
  return { ...describe(lines[0]), color: sideToMove(position), ...effort, others: lines.slice(1).map(describe) };
}

function asText({ rule, size }: GameRecord, position: Position, analysis: Analysis): string {
  const { isTTY, columns } = process.stdout;
  const { theme = 'wood', ascii = false } = readSettingsFile().stored;
  const depth = isTTY ? terminalDepth() : 1;
  const look = makeLook(theme, depth, ascii || depth === 1);
  const board = analysisBoard(position, analysis, look);
  const turn = analysisText().toMove(gameText().colors[sideToMove(position)], position.moves.length);
  const report = [
    `${describeSetup({ ...DEFAULT_SETUP, rule, size })} · ${turn}`,
    ...(depth > 1
      ? board.map((row) => `${styledText(row)}\x1b[0m`)
      : board.map((row) =>
          row
            .map(({ char }) => char)
            .join('')
            .trimEnd(),
        )),
    '',
    analysisVerdict(position, analysis),
    ...analysisTable(analysis, columns || PLAIN_COLUMNS, !look.ascii),
    analysisEffort(analysis),
  ].join('\n');
  return ascii ? toAscii(report) : report;
}
