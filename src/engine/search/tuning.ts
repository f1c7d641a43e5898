// Depth is a budget in units of surprise: 32 of them stand for odds of e to 1 against a move.

/** What the likeliest move costs: a quiet one, one that answers a three, and a four with its forced reply. */
export const QUIET_STEP = 32;
export const DEFENCE_STEP = 16;
export const FOUR_STEP = 24;
/** What each iteration adds. */
export const ITERATION_STEP = 24;

/** Later moves are searched less deeply, by this many sixteenths of their surprise. */
export const REDUCTION = 16;
export const PV_REDUCTION = 12;
/** Surprise up to this costs nothing, and each move tried before adds this many sixteenths. */
export const FREE_SURPRISE = 10;
export const LATENESS = 16;
/** A move is left out when its surprise exceeds the likeliest's by this, plus sixteenths of the depth. */
export const WIDTH = 40;
export const WIDTH_GROWTH = 12;
export const MAX_WIDTH = 220;
export const ROOT_WIDTH = 32;
/** How much further to look for a way out when every move so far loses. */
export const RESCUE_WIDTH = 128;
/** Taken off the surprise of the move that last refuted a sibling. */
export const KILLER_BONUS = 40;
/** How far the search's own experience can shift a move's surprise, and how fast it does. */
export const HISTORY_LIMIT = 32;
export const HISTORY_RATE = 16;

/** A node is cut when its score is above beta, or below alpha, by this margin plus sixteenths of the depth. */
export const AHEAD_MARGIN = 30;
export const AHEAD_GROWTH = 40;
export const BEHIND_MARGIN = 80;
export const BEHIND_GROWTH = 60;
/** Short of that, it loses depth by this many 256ths of the difference. */
export const AHEAD_REDUCTION = 12;
export const BEHIND_REDUCTION = 8;
/** Taken off the depth where the table knows no move. */
export const UNKNOWN_REDUCTION = 8;

/** The longest run of fours tried at a leaf, and the score below which none is. */
export const LEAF_FOURS = 8;
export const FOURS_FLOOR = -400;

export const ASPIRATION = 60;
