import { ARENA } from './arena/referee.ts';
import type { ArenaWorld } from './arena/world.ts';
import { MAZE, type MazeWorld } from './maze/referee.ts';
import type { GameName } from './names.ts';
import type { Rules } from './rules.ts';
import { TANKS } from './tanks/referee.ts';
import type { TanksWorld } from './tanks/world.ts';

export type World = MazeWorld | TanksWorld | ArenaWorld;

/** Each takes only its own worlds, which its schema sees to. */
export const RULES: Readonly<Record<GameName, Rules<World>>> = { maze: MAZE, tanks: TANKS, arena: ARENA };
