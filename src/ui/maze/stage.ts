import stringWidth from 'string-width';
import { MAZE_CELLS, MAZE_SIDE, progressOf } from '../../arcade/maze/maze.ts';
import type { MazeWorld, Runner } from '../../arcade/maze/referee.ts';
import { gauge, INTRO_TICKS, type Phrase, type Stage } from '../arcade/stage.ts';
import { arcadeText, formatTicks } from '../text/arcade.ts';
import { fit } from '../text/columns.ts';
import { drawMaze } from './draw.ts';

const GAP = 4;
const BAR = 10;
const NAME_COLUMNS = 14;
const COLORS = [
  { ink: 'yellow', trail: 'brick' },
  { ink: 'white', trail: 'darkBlue' },
] as const;

/** You are on the left. */
const leftToRight = ({ runners }: MazeWorld, you: number | null): Runner[] =>
  you === 1 ? runners.toReversed() : runners;

export const MAZE_STAGE: Stage<MazeWorld> = {
  needs: { columns: 2 * MAZE_SIDE + GAP, rows: MAZE_CELLS + 1 },
  shooting: false,

  draw(world, { you, look }, room) {
    const half = { columns: Math.floor((room.columns - GAP) / 2), rows: room.rows };
    const [left = [], right = []] = leftToRight(world, you).map((at, side) =>
      drawMaze(world.grid, { at, ...COLORS[side === 0 ? 0 : 1] }, half, look),
    );
    const gap = Array.from({ length: GAP }, () => ({ char: ' ' }));
    const period = Math.floor((left[0]?.length ?? 0) / MAZE_CELLS);
    return { cells: left.map((row, y) => [...row, ...gap, ...(right[y] ?? row)]), period };
  },

  readouts(world, { you, names, look }, columns) {
    const [left = [], right = []] = leftToRight(world, you).map((runner, side): Phrase[] => {
      const progress = progressOf(world.grid, runner);
      const color = side === 0 ? look.accent : look.info;
      const name = runner.seat === you ? arcadeText().you : (names[runner.seat] ?? '');
      return [
        { text: `${fit(name, NAME_COLUMNS).trimEnd()} `, color, weight: 'bold' },
        ...gauge(Math.floor((progress * BAR) / 100), BAR, color),
        { text: ` ${progress}%` },
      ];
    });
    const used = left.reduce((sum, { text }) => sum + stringWidth(text), 0);
    const indent = { text: ' '.repeat(Math.max(1, (columns + GAP) / 2 - used)) };
    return [[[...left, indent, ...right], [{ text: formatTicks(world.tick), weight: 'bold' }]]];
  },

  status: (world, { you }) => (you !== null && world.tick < INTRO_TICKS ? arcadeText().maze.goal : null),
};
