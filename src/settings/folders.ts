import { join, resolve } from 'node:path';
import envPaths from 'env-paths';

/** Holds the settings and everything else that the game keeps. It may not exist yet. */
export function dataFolder(): string {
  const home = process.env.GOMOKU_HOME;
  return home ? resolve(home) : envPaths('lan-gomoku', { suffix: '' }).data;
}

export function gamesFolder(): string {
  return join(dataFolder(), 'games');
}
