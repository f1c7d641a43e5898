import { type ReactElement, useMemo } from 'react';
import { newArena } from '../../arcade/arena/referee.ts';
import { RULES, type World } from '../../arcade/games.ts';
import { GOAL, START } from '../../arcade/maze/maze.ts';
import { newMaze } from '../../arcade/maze/referee.ts';
import type { GameName } from '../../arcade/names.ts';
import { route } from '../../arcade/paths.ts';
import { newTanks } from '../../arcade/tanks/referee.ts';
import type { Look } from '../look/look.ts';
import { drawMaze } from '../maze/draw.ts';
import { useLook } from '../shell/context.ts';
import type { Size } from '../shell/page.tsx';
import type { Cells } from '../terminal/cell.ts';
import { Picture } from '../widgets/picture.tsx';
import { STAGES } from './stages.ts';

const SEED = 3;
const LEAST: Size = { columns: 38, rows: 19 };

/** A round in which everyone has fired for a few seconds. */
function underWay(start: World, ticks: number): World {
  const rules = RULES[start.game];
  let world = start;
  for (let tick = 0; tick < ticks; tick++) {
    world = rules.tick(rules.apply(world, { seat: tick % 4, input: { type: 'fire', direction: null } }));
  }
  return world;
}

function picture(game: GameName, room: Size, look: Look): Cells {
  if (game !== 'maze') {
    const world = game === 'arena' ? newArena(SEED, [0, 1]) : newTanks(SEED, [0, 1, 2, 3, 4]);
    return STAGES[game].draw(underWay(world, 84), { you: 0, names: [], look }, room).cells;
  }
  const { grid } = newMaze(SEED);
  return drawMaze(grid, { at: route(grid, START, GOAL)[120] ?? START, ink: 'yellow', trail: 'brick' }, room, look);
}

/** A still of a game, where there is room for one. */
export function Preview({
  game,
  room: { columns, rows },
}: {
  readonly game: GameName;
  readonly room: Size;
}): ReactElement | null {
  const look = useLook();
  const fits = columns >= LEAST.columns && rows >= LEAST.rows;
  const cells = useMemo(() => fits && picture(game, { columns, rows }, look), [fits, game, columns, rows, look]);
  return cells ? <Picture cells={cells} /> : null;
}
