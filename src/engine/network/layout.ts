// Sizes shared by the engine, the trainer and their AssemblyScript kernels, so this file is valid in both languages.

/** Numbers that describe a point from one colour's side. A point carries Black's, then White's. */
export const HALF = 32;
export const CHANNELS = 2 * HALF;
export const HIDDEN = 32;
export const SECOND = 16;
/** Freestyle, standard, caro, and renju for each colour. */
export const KINDS = 5;

/** A line's vector is the sum of one part from each of these groups. Part 0 is zero. */
export const PARTS_PER_LINE = 5;
export const STONE_PARTS = 1;
export const OWN_PARTS = STONE_PARTS + (121 * 122) / 2;
export const OPPOSING_PARTS = OWN_PARTS + (31 * 32) / 2;
export const SHAPE_PARTS = OPPOSING_PARTS + (31 * 32) / 2;
export const RULE_PARTS = SHAPE_PARTS + 121;
export const PARTS = RULE_PARTS + KINDS * 121;

/** A move's odds also depend on where it lies from each of the last two moves. */
export const NEARNESS_CLASSES = 36;

/** Where each table starts among the weights. A layer's weights go output by output. */
export const POINT_BIAS = PARTS * HALF;
export const HIDDEN_BIAS = POINT_BIAS + HALF;
export const SECOND_BIAS = HIDDEN_BIAS + KINDS * HIDDEN;
export const POLICY_BIAS = SECOND_BIAS + SECOND;
export const HIDDEN_WEIGHTS = POLICY_BIAS + CHANNELS;
export const SECOND_WEIGHTS = HIDDEN_WEIGHTS + HIDDEN * CHANNELS;
export const POLICY_WEIGHTS = SECOND_WEIGHTS + SECOND * HIDDEN;
export const VALUE_WEIGHTS = POLICY_WEIGHTS + CHANNELS * HIDDEN;
export const NEARNESS_WEIGHTS = VALUE_WEIGHTS + SECOND;
export const WEIGHT_COUNT = NEARNESS_WEIGHTS + 2 * NEARNESS_CLASSES;

/** Binary places of activations, parts and biases, and of the layers' weights. */
export const ACTIVATION_BITS = 8;
export const WEIGHT_BITS = 12;
/** The sum over the board is divided by this before the hidden layer. */
export const POOL_DIVISOR = 8;

/** A score is this many times the log-odds of winning. */
export const SCORE_SCALE = 200;
/** A move's surprise is this many times the negative logarithm of its probability. */
export const SURPRISE_SCALE = 32;
/** A ranked move is its surprise shifted by this many bits, plus its point. */
export const POINT_BITS = 10;

/** The board's log of changed lines, which the network reads. */
export const CHANGE_WORDS = 4;
export const MAX_CHANGES = 41 * 400 + 4;
/** In place of the old key: the entry is about the stone itself. */
export const STONE_PLACED = -1;

export const MAX_ROWS = 32768;
export const MAX_PLY = 128;
/** Room in the move stack for one ply. */
export const PLY_MOVES = 512;
