import type { World } from '../../arcade/games.ts';
import type { GameName } from '../../arcade/names.ts';
import { ARENA_STAGE } from '../arena/stage.ts';
import { MAZE_STAGE } from '../maze/stage.ts';
import { TANKS_STAGE } from '../tanks/stage.ts';
import type { Stage } from './stage.ts';

export const STAGES: Readonly<Record<GameName, Stage<World>>> = {
  maze: MAZE_STAGE,
  tanks: TANKS_STAGE,
  arena: ARENA_STAGE,
};
