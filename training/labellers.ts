import type { Point } from '../src/board/point.ts';
import type { Position } from '../src/board/position.ts';
import { ExternalEngine } from '../src/engine/gomocup/external-engine.ts';
import { scoreOf, WIN } from '../src/engine/search/score.ts';
import { Searcher } from '../src/engine/search/searcher.ts';
import { Table, tableMemory } from '../src/engine/search/table.ts';

/** Gives the moves and scores that the network learns from. */
export interface Labeller {
  label(position: Position): Promise<{ move: Point; score: number | null }>;
  newGame(): void;
  close(): Promise<void>;
}

const TABLE_BYTES = 2 ** 20;

export function selfLabeller(maxNodes: number, weightsPath?: string): Labeller {
  const table = new Table(tableMemory(TABLE_BYTES));
  const searcher = new Searcher(table, weightsPath);
  return {
    async label({ rule, size, moves }) {
      const [line] = searcher.search({ rule, size, moves, maxNodes }, { shouldStop: () => false }).lines;
      const { winIn, lossIn, winChance } = line;
      return { move: line.moves[0], score: winIn ? WIN - winIn : lossIn ? lossIn - WIN : scoreOf(winChance) };
    },
    newGame: () => table.clear(),
    close: async () => {},
  };
}

/** A Gomocup engine. Its score is read from messages such as `Eval 120` or `Eval -M8`, taken to be on our scale. */
export function teacherLabeller(commandLine: string, maxNodes: number): Labeller {
  let score: number | null = null;
  const onLine = (line: string): void => {
    const [, sign, mate, digits] = /\bEval ([+-]?)(M?)(\d+)/.exec(line) ?? [];
    if (digits) score = (sign === '-' ? -1 : 1) * (mate ? WIN - Number(digits) : Number(digits));
  };
  const engine = new ExternalEngine(commandLine, { onLine });
  return {
    async label({ rule, size, moves }) {
      score = null;
      const { lines } = await engine.search({ rule, size, moves, maxNodes });
      return { move: lines[0].moves[0], score };
    },
    newGame: () => engine.reset(),
    close: () => engine.close(),
  };
}
