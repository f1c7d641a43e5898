export const MAX_FILE_BYTES = 8 * 1024 * 1024;
/** Moves and other nodes in one file, over all its games and variations. */
export const MAX_NODES = 1_000_000;
export const MAX_GAMES = 50_000;
/** Variations inside variations. */
export const MAX_NESTING = 1000;
/** Nodes from the start of a game to the end of any one line. */
export const MAX_LINE_NODES = 2000;
/** Stones that the setup properties of one file may name, since a rectangle names hundreds in a few bytes. */
export const MAX_SETUP_STONES = 1_000_000;
