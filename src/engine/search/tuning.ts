// Depth is a budget in units of surprise: 32 of them stand for odds of e to 1 against a move.

/** What the likeliest move costs: a quiet one, one that answers a three, and a four with its forced reply. */
export const QUIET_STEP = 27;
export const DEFENCE_STEP = 14;
export const FOUR_STEP = 16;
/** What each iteration adds. */
export const ITERATION_STEP = 26;

/** Later moves are searched less deeply, by this many sixteenths of their surprise. */
export const REDUCTION = 15;
export const PV_REDUCTION = 12;
/** Each move tried before adds this many sixteenths to a move's surprise. */
export const LATENESS = 20;
/** A move is left out when its surprise exceeds the likeliest's by this, plus sixteenths of the depth. */
export const WIDTH = 52;
export const WIDTH_GROWTH = 12;
export const MAX_WIDTH = 270;
export const ROOT_WIDTH = 24;
/** How much further to look for a way out when every move so far loses. */
export const RESCUE_WIDTH = 72;
/** Taken off the surprise of the move that last refuted a sibling. */
export const KILLER_BONUS = 50;
/** How far the search's own experience can shift a move's surprise, and how fast it does. */
export const HISTORY_LIMIT = 24;
export const HISTORY_RATE = 14;

/** A node is cut when its score is above beta, or below alpha, by this margin plus sixteenths of the depth. */
export const AHEAD_MARGIN = 85;
export const AHEAD_GROWTH = 58;
export const BEHIND_MARGIN = 130;
export const BEHIND_GROWTH = 64;
/** Short of that, it loses depth by this many 256ths of the difference. */
export const AHEAD_REDUCTION = 17;
export const BEHIND_REDUCTION = 10;
/** Taken off the depth where the table knows no move. */
export const UNKNOWN_REDUCTION = 4;

/** The longest run of fours tried at a leaf, and the score below which none is. */
export const LEAF_FOURS = 7;
export const FOURS_FLOOR = -700;

export const ASPIRATION = 60;
