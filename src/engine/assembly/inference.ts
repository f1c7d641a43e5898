// AssemblyScript: the network's inner loops, in 16-bit integers. `network/network.ts` drives them.
import {
  ACTIVATION_BITS,
  CHANGE_WORDS,
  CHANNELS,
  HALF,
  HIDDEN,
  HIDDEN_BIAS,
  HIDDEN_WEIGHTS,
  MAX_CHANGES,
  MAX_PLY,
  MAX_ROWS,
  NEARNESS_CLASSES,
  NEARNESS_WEIGHTS,
  PARTS_PER_LINE,
  PLY_MOVES,
  POINT_BIAS,
  POINT_BITS,
  POLICY_BIAS,
  POLICY_WEIGHTS,
  SCORE_SCALE,
  SECOND,
  SECOND_BIAS,
  SECOND_WEIGHTS,
  STONE_PLACED,
  SURPRISE_SCALE,
  VALUE_WEIGHTS,
  WEIGHT_BITS,
  WEIGHT_COUNT,
} from '../network/layout';

const GRID_CELLS = 1 << POINT_BITS;
const LINES = 364 * 364;
const VECTOR = 2 * CHANNELS;
const HALF_VECTOR = 2 * HALF;
const CHANGE = 4 * CHANGE_WORDS;
const TAKEN: usize = 0;

// Filled by the caller.
export const weights = memory.data(2 * WEIGHT_COUNT, 64);
export const rowsByKey = memory.data(2 * LINES, 64);
export const nearness = memory.data(2 * GRID_CELLS, 64);
export const rowParts = memory.data(4 * PARTS_PER_LINE * MAX_ROWS, 64);
export const changes = memory.data(CHANGE * MAX_CHANGES, 64);
export const moves = memory.data(4 * PLY_MOVES * (MAX_PLY + 1), 64);
/** For each colour and point: added to the move's logit, in 1/256 of a unit of surprise. */
export const history = memory.data(2 * 4 * GRID_CELLS, 64);

const rows = memory.data(VECTOR * MAX_ROWS, 64);
/** One vector for each change: the point's sum after it, or for a stone the total before it. */
const sums = memory.data(VECTOR * MAX_CHANGES, 64);
/** For each change: the address of the point's entry in `current`, and what that held before. */
const undoLog = memory.data(8 * MAX_CHANGES, 64);
/** For each point: the address of its sum, or TAKEN. */
const current = memory.data(4 * GRID_CELLS, 64);
/** The sum of a point that sees no stone. */
const blank = memory.data(VECTOR, 64);
/** Every point's activation, less that of a blank point, added up. */
const total = memory.data(VECTOR, 64);
const input = memory.data(VECTOR, 64);
const hidden = memory.data(2 * HIDDEN, 64);
const second = memory.data(2 * SECOND, 64);
const policy = memory.data(VECTOR, 64);
const logits = memory.data(4 * PLY_MOVES, 64);

let applied = 0;

/** Adds up each row's parts, and starts from an empty board. */
export function prepare(rowCount: i32): void {
  for (let view = 0; view < 2 * rowCount; view++) {
    for (let at = 0; at < HALF_VECTOR; at += 16) {
      let sum = i16x8.splat(0);
      for (let index = 0; index < PARTS_PER_LINE; index++) {
        const part = <i32>load<u16>(rowParts + 2 * (view * PARTS_PER_LINE + index));
        sum = i16x8.add(sum, v128.load(weights + part * HALF_VECTOR + at));
      }
      v128.store(rows + view * HALF_VECTOR + at, sum);
    }
  }
  memory.copy(blank, weights + 2 * POINT_BIAS, HALF_VECTOR);
  memory.copy(blank + HALF_VECTOR, weights + 2 * POINT_BIAS, HALF_VECTOR);
  for (let point = 0; point < GRID_CELLS; point++) store<usize>(current + 4 * point, blank);
  memory.fill(total, 0, VECTOR);
  applied = 0;
}

function relu(vector: v128): v128 {
  return i16x8.max_s(vector, i16x8.splat(0));
}

function copyVector(to: usize, from: usize, bytes: i32): void {
  for (let at = 0; at < bytes; at += 16) v128.store(to + at, v128.load(from + at));
}

/** Takes back the changes past the first `kept`, then applies the board's up to `count`. */
function catchUp(kept: i32, count: i32): void {
  let restored: usize = 0;
  for (let index = applied - 1; index >= kept; index--) {
    const entry = load<usize>(undoLog + 8 * index);
    if (load<usize>(entry) === TAKEN) restored = sums + index * VECTOR;
    store<usize>(entry, load<usize>(undoLog + 8 * index, 4));
  }
  if (restored) copyVector(total, restored, VECTOR);
  for (let index = kept; index < count; index++) {
    const change = changes + index * CHANGE;
    const entry = current + (load<u16>(change) & ~3);
    const before = load<usize>(entry);
    const after = sums + index * VECTOR;
    store<usize>(undoLog + 8 * index, entry);
    store<usize>(undoLog + 8 * index, before, 4);
    const oldKey = load<i32>(change, 4);
    if (oldKey === STONE_PLACED) {
      inline.always(removePoint(before, after));
      store<usize>(entry, TAKEN);
      continue;
    }
    const oldRow = rows + <i32>load<u16>(rowsByKey + 2 * oldKey) * VECTOR;
    const newRow = rows + <i32>load<u16>(rowsByKey + 2 * load<i32>(change, 8)) * VECTOR;
    if (oldRow === newRow) continue;
    for (let at: usize = 0; at < <usize>VECTOR; at += 64) {
      inline.always(replaceRow(before + at, after + at, oldRow + at, newRow + at, total + at));
    }
    store<usize>(entry, after);
  }
  applied = count;
}

function removePoint(sum: usize, savedTotal: usize): void {
  for (let at = 0; at < VECTOR; at += 16) {
    const old = v128.load(total + at);
    v128.store(savedTotal + at, old);
    v128.store(total + at, i16x8.add(old, i16x8.sub(relu(v128.load(blank + at)), relu(v128.load(sum + at)))));
  }
}

/** One cache line of a point's sum, unrolled. */
function replaceRow(before: usize, after: usize, oldRow: usize, newRow: usize, into: usize): void {
  const a = v128.load(before, 0);
  const b = v128.load(before, 16);
  const c = v128.load(before, 32);
  const d = v128.load(before, 48);
  const nextA = i16x8.add(a, i16x8.sub(v128.load(newRow, 0), v128.load(oldRow, 0)));
  const nextB = i16x8.add(b, i16x8.sub(v128.load(newRow, 16), v128.load(oldRow, 16)));
  const nextC = i16x8.add(c, i16x8.sub(v128.load(newRow, 32), v128.load(oldRow, 32)));
  const nextD = i16x8.add(d, i16x8.sub(v128.load(newRow, 48), v128.load(oldRow, 48)));
  v128.store(after, nextA, 0);
  v128.store(after, nextB, 16);
  v128.store(after, nextC, 32);
  v128.store(after, nextD, 48);
  v128.store(into, i16x8.add(v128.load(into, 0), i16x8.sub(relu(nextA), relu(a))), 0);
  v128.store(into, i16x8.add(v128.load(into, 16), i16x8.sub(relu(nextB), relu(b))), 16);
  v128.store(into, i16x8.add(v128.load(into, 32), i16x8.sub(relu(nextC), relu(c))), 32);
  v128.store(into, i16x8.add(v128.load(into, 48), i16x8.sub(relu(nextD), relu(d))), 48);
}

function addLanes(vector: v128): i32 {
  const pairs = i32x4.add(vector, v128.shuffle<i32>(vector, vector, 2, 3, 0, 1));
  return i32x4.extract_lane(pairs, 0) + i32x4.extract_lane(pairs, 1);
}

/** Adds neighbouring lanes: those of `a`, then those of `b`. */
function addPairs(a: v128, b: v128): v128 {
  return i32x4.add(v128.shuffle<i32>(a, b, 0, 2, 4, 6), v128.shuffle<i32>(a, b, 1, 3, 5, 7));
}

/** A fully connected layer, four outputs at a time, with no output below `floor`. */
function layer(from: usize, inputs: i32, to: usize, outputs: i32, table: i32, bias: i32, floor: i16): void {
  const stride = 2 * inputs;
  for (let output = 0; output < outputs; output += 4) {
    const row = weights + 2 * table + output * stride;
    let a = i32x4.splat(0);
    let b = a;
    let c = a;
    let d = a;
    for (let at = 0; at < stride; at += 16) {
      const values = v128.load(from + at);
      a = i32x4.add(a, i32x4.dot_i16x8_s(values, v128.load(row + at)));
      b = i32x4.add(b, i32x4.dot_i16x8_s(values, v128.load(row + at + stride)));
      c = i32x4.add(c, i32x4.dot_i16x8_s(values, v128.load(row + at + 2 * stride)));
      d = i32x4.add(d, i32x4.dot_i16x8_s(values, v128.load(row + at + 3 * stride)));
    }
    const rounded = i32x4.add(addPairs(addPairs(a, b), addPairs(c, d)), i32x4.splat(1 << (WEIGHT_BITS - 1)));
    const sum = i32x4.add(i32x4.shr_s(rounded, WEIGHT_BITS), v128.load16x4_s(weights + 2 * (bias + output)));
    v128.store64_lane(to + 2 * output, i16x8.max_s(i16x8.narrow_i32x4_s(sum, sum), i16x8.splat(floor)), 0);
  }
}

/** The score for the side to move. `side` is 0 for Black and 1 for White. Ranking moves builds on this call. */
export function evaluate(kept: i32, count: i32, side: i32, kind: i32): i32 {
  catchUp(kept, count);
  inline.always(copyVector(input, total + side * HALF_VECTOR, HALF_VECTOR));
  inline.always(copyVector(input + HALF_VECTOR, total + (1 - side) * HALF_VECTOR, HALF_VECTOR));
  inline.always(layer(input, CHANNELS, hidden, HIDDEN, HIDDEN_WEIGHTS, HIDDEN_BIAS + kind * HIDDEN, 0));
  inline.always(layer(hidden, HIDDEN, second, SECOND, SECOND_WEIGHTS, SECOND_BIAS, 0));
  let sum = i32x4.splat(0);
  for (let at = 0; at < 2 * SECOND; at += 16) {
    sum = i32x4.add(sum, i32x4.dot_i16x8_s(v128.load(second + at), v128.load(weights + 2 * VALUE_WEIGHTS + at)));
  }
  return ((addLanes(sum) >> WEIGHT_BITS) * SCORE_SCALE) >> ACTIVATION_BITS;
}

/** Lists from `start` in `moves` the empty points that see a stone, and returns where they end. */
export function listNearStones(first: i32, size: i32, stride: i32, start: i32): i32 {
  let end = start;
  for (let row = first; row < first + size * stride; row += stride) {
    for (let point = row; point < row + size; point++) {
      const sum = load<usize>(current + 4 * point);
      store<i32>(moves + 4 * end, point);
      end += i32(sum !== TAKEN) & i32(sum !== blank);
    }
  }
  return end;
}

function logitOf(sum: usize): i32 {
  let dot = i32x4.splat(0);
  for (let at: usize = 0; at < <usize>VECTOR; at += 64) {
    const a = i32x4.dot_i16x8_s(relu(v128.load(sum + at, 0)), v128.load(policy + at, 0));
    const b = i32x4.dot_i16x8_s(relu(v128.load(sum + at, 16)), v128.load(policy + at, 16));
    const c = i32x4.dot_i16x8_s(relu(v128.load(sum + at, 32)), v128.load(policy + at, 32));
    const d = i32x4.dot_i16x8_s(relu(v128.load(sum + at, 48)), v128.load(policy + at, 48));
    dot = i32x4.add(dot, i32x4.add(i32x4.add(a, b), i32x4.add(c, d)));
  }
  return addLanes(dot) / ((1 << (2 * ACTIVATION_BITS)) / SURPRISE_SCALE);
}

function nearnessWeight(first: i32, difference: i32): i32 {
  return load<i16>(weights + 2 * (NEARNESS_WEIGHTS + first + <i32>load<u8>(nearness + GRID_CELLS + difference)));
}

/** Moves this far behind the likeliest add nothing to the sum of the odds. */
const NEGLIGIBLE = 5 * SURPRISE_SCALE;
const odds = memory.data(4 * NEGLIGIBLE, 64);
for (let gap = 0; gap < NEGLIGIBLE; gap++) store<f32>(odds + 4 * gap, Mathf.exp(-(<f32>gap) / <f32>SURPRISE_SCALE));

/**
 * Turns the points from `start` to `end` in `moves` into ranked moves, likeliest first, and returns where they end.
 * Those more than `widest` behind the first are dropped. `last` and `previous` are the last two moves.
 */
export function rank(start: i32, end: i32, side: i32, widest: i32, last: i32, previous: i32): i32 {
  for (let half = 0; half < 2; half++) {
    const to = policy + (half ^ side) * HALF_VECTOR;
    const table = POLICY_WEIGHTS + half * HALF * HIDDEN;
    inline.always(layer(hidden, HIDDEN, to, HALF, table, POLICY_BIAS + half * HALF, i16.MIN_VALUE));
  }
  const list = moves + 4 * start;
  let best = i32.MIN_VALUE;
  for (let index = 0; index < end - start; index++) {
    const point = load<i32>(list + 4 * index);
    const lesson = load<i32>(history + 4 * (side * GRID_CELLS + point)) >> 8;
    const near =
      inline.always(nearnessWeight(0, point - last)) +
      inline.always(nearnessWeight(NEARNESS_CLASSES, point - previous));
    const place = (near * SURPRISE_SCALE) >> WEIGHT_BITS;
    const logit = inline.always(logitOf(load<usize>(current + 4 * point))) + place + lesson;
    store<i32>(logits + 4 * index, logit);
    best = max(best, logit);
  }
  let kept = 0;
  let allOdds: f32 = 0;
  for (let index = 0; index < end - start; index++) {
    const gap = best - load<i32>(logits + 4 * index);
    if (gap < NEGLIGIBLE) allOdds += load<f32>(odds + 4 * gap);
    if (gap > widest) continue;
    const move = (gap << POINT_BITS) | load<i32>(list + 4 * index);
    let at = list + 4 * kept++;
    for (; at > list && load<i32>(at - 4) > move; at -= 4) store<i32>(at, load<i32>(at - 4));
    store<i32>(at, move);
  }
  const least = (<i32>(Mathf.log(allOdds) * <f32>SURPRISE_SCALE)) << POINT_BITS;
  for (let at = list; at < list + 4 * kept; at += 4) store<i32>(at, load<i32>(at) + least);
  return start + kept;
}
