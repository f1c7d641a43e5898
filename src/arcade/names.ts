/** All that start-up and the room list need to know of the arcade. */

export const ARCADE_GAMES = ['maze', 'tanks', 'arena'] as const;
export type GameName = (typeof ARCADE_GAMES)[number];

export const isArcadeGame = (name: string): name is GameName => ARCADE_GAMES.some((game) => game === name);

export const TANKS_SECONDS = 180;
