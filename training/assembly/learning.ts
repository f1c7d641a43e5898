// AssemblyScript: the network in floating point, with its gradients and Adam. `learner.ts` drives it.
import {
  CHANNELS,
  HALF,
  HIDDEN,
  HIDDEN_BIAS,
  HIDDEN_WEIGHTS,
  MAX_ROWS,
  NEARNESS_CLASSES,
  NEARNESS_WEIGHTS,
  PARTS,
  PARTS_PER_LINE,
  PLY_MOVES,
  POINT_BIAS,
  POLICY_BIAS,
  POLICY_WEIGHTS,
  POOL_DIVISOR,
  SECOND,
  SECOND_BIAS,
  SECOND_WEIGHTS,
  VALUE_WEIGHTS,
  WEIGHT_COUNT,
} from '../../src/engine/network/layout';
import { add, addScaled, addWherePositive, clear, dot } from './vectors';

/** The rows of all rules together. */
const ALL_ROWS = 2 * MAX_ROWS;
const VECTOR = 4 * CHANNELS;
const HALF_VECTOR = 4 * HALF;
/** Keeps every weight within what 16 bits can hold. */
const WEIGHT_LIMIT: f32 = 7.9;

// Shared with the caller.
export const weights = memory.data(4 * WEIGHT_COUNT, 64);
export const rowParts = memory.data(4 * PARTS_PER_LINE * ALL_ROWS, 64);
/** Four rows for each point that sees a stone. */
export const sample = memory.data(8 * PLY_MOVES, 64);
/** For each of those points, its nearness to the last move and to the one before. */
export const nearness = memory.data(2 * PLY_MOVES, 64);
/** Running sums: the value's loss, the policy's loss, and how often the likeliest move was the one played. */
export const losses = memory.data(24, 8);

const gradients = memory.data(4 * WEIGHT_COUNT, 64);
/** Adam's state, which a checkpoint keeps. */
export const means = memory.data(4 * WEIGHT_COUNT, 64);
export const squares = memory.data(4 * WEIGHT_COUNT, 64);

// A row is added up once a batch, and its gradient is handed to its parts once a batch.
const rows = memory.data(VECTOR * ALL_ROWS, 64);
const rowGradients = memory.data(VECTOR * ALL_ROWS, 64);
const rowSlots = memory.data(4 * ALL_ROWS, 64);
const slotRows = memory.data(4 * ALL_ROWS, 64);
const partUsed = memory.data(PARTS, 64);
let slotCount = 0;

const pointSlots = memory.data(16 * PLY_MOVES, 64);
const activations = memory.data(VECTOR * PLY_MOVES, 64);
const odds = memory.data(4 * PLY_MOVES, 64);
const bias = memory.data(VECTOR, 64);
const total = memory.data(VECTOR, 64);
const input = memory.data(VECTOR, 64);
const hidden = memory.data(4 * HIDDEN, 64);
const second = memory.data(4 * SECOND, 64);
const moverPolicy = memory.data(VECTOR, 64);
const policy = memory.data(VECTOR, 64);
const totalGradient = memory.data(VECTOR, 64);
const inputGradient = memory.data(VECTOR, 64);
const hiddenGradient = memory.data(4 * HIDDEN, 64);
const secondGradient = memory.data(4 * SECOND, 64);
const policyGradient = memory.data(VECTOR, 64);
const biasGradient = memory.data(VECTOR, 64);

function relu(vector: v128): v128 {
  return f32x4.pmax(vector, f32x4.splat(0));
}

function partOf(row: i32, index: i32): i32 {
  return <i32>load<u16>(rowParts + 2 * (2 * PARTS_PER_LINE * row + index));
}

/** The offset of a row's vector in `rows` and `rowGradients`. */
function slotOf(row: i32): i32 {
  const known = load<i32>(rowSlots + 4 * row);
  if (known) return known;
  const slot = ++slotCount * VECTOR;
  store<i32>(rowSlots + 4 * row, slot);
  store<i32>(slotRows + 4 * slotCount, row);
  clear(rows + slot, CHANNELS);
  clear(rowGradients + slot, CHANNELS);
  for (let index = 0; index < 2 * PARTS_PER_LINE; index++) {
    add(rows + slot + (index / PARTS_PER_LINE) * HALF_VECTOR, weights + partOf(row, index) * HALF_VECTOR, HALF);
  }
  return slot;
}

/** Copies a vector, exchanging its halves when White is to move. */
function orient(to: usize, from: usize, side: i32): void {
  memory.copy(to, from + side * HALF_VECTOR, HALF_VECTOR);
  memory.copy(to + HALF_VECTOR, from + (1 - side) * HALF_VECTOR, HALF_VECTOR);
}

function layer(from: usize, inputs: i32, to: usize, outputs: i32, table: i32, biases: i32, floor: f32): void {
  for (let output = 0; output < outputs; output++) {
    const sum = load<f32>(weights + 4 * (biases + output)) + dot(from, weights + 4 * (table + output * inputs), inputs);
    store<f32>(to + 4 * output, max(sum, floor));
  }
}

/** Passes the gradient `slope` of a layer's outputs to its weights and to `back`, that of its inputs. */
function layerBack(from: usize, back: usize, inputs: i32, slope: usize, outputs: i32, table: i32, biases: i32): void {
  add(gradients + 4 * biases, slope, outputs);
  for (let output = 0; output < outputs; output++) {
    const factor = load<f32>(slope + 4 * output);
    if (factor === 0) continue;
    addScaled(gradients + 4 * (table + output * inputs), from, factor, inputs);
    addScaled(back, weights + 4 * (table + output * inputs), factor, inputs);
  }
}

function reluBack(slope: usize, outputs: usize, count: i32): void {
  for (let at = 0; at < 4 * count; at += 4) if (load<f32>(outputs + at) <= 0) store<f32>(slope + at, 0);
}

function pool(points: i32): void {
  memory.copy(bias, weights + 4 * POINT_BIAS, HALF_VECTOR);
  memory.copy(bias + HALF_VECTOR, bias, HALF_VECTOR);
  for (let at = 0; at < VECTOR; at += 16) {
    v128.store(total + at, f32x4.mul(relu(v128.load(bias + at)), f32x4.splat(-(<f32>points))));
  }
  for (let line = 0; line < 4 * points; line++) store<i32>(pointSlots + 4 * line, slotOf(load<u16>(sample + 2 * line)));
  for (let point = 0; point < points; point++) {
    const slots = pointSlots + 16 * point;
    const a = rows + load<i32>(slots, 0);
    const b = rows + load<i32>(slots, 4);
    const c = rows + load<i32>(slots, 8);
    const d = rows + load<i32>(slots, 12);
    for (let at = 0; at < VECTOR; at += 16) {
      const lines = f32x4.add(
        f32x4.add(v128.load(a + at), v128.load(b + at)),
        f32x4.add(v128.load(c + at), v128.load(d + at)),
      );
      const activation = relu(f32x4.add(lines, v128.load(bias + at)));
      v128.store(activations + point * VECTOR + at, activation);
      v128.store(total + at, f32x4.add(v128.load(total + at), activation));
    }
  }
}

function poolBack(points: i32): void {
  clear(biasGradient, CHANNELS);
  addWherePositive(biasGradient, totalGradient, -(<f32>points), bias, CHANNELS);
  for (let point = 0; point < points; point++) {
    const slots = pointSlots + 16 * point;
    const a = rowGradients + load<i32>(slots, 0);
    const b = rowGradients + load<i32>(slots, 4);
    const c = rowGradients + load<i32>(slots, 8);
    const d = rowGradients + load<i32>(slots, 12);
    const logitSlope = v128.load32_splat(odds + 4 * point);
    for (let at = 0; at < VECTOR; at += 16) {
      const active = f32x4.gt(v128.load(activations + point * VECTOR + at), f32x4.splat(0));
      const fromHeads = f32x4.add(v128.load(totalGradient + at), f32x4.mul(logitSlope, v128.load(policy + at)));
      const slope = v128.and(active, fromHeads);
      v128.store(a + at, f32x4.add(v128.load(a + at), slope));
      v128.store(b + at, f32x4.add(v128.load(b + at), slope));
      v128.store(c + at, f32x4.add(v128.load(c + at), slope));
      v128.store(d + at, f32x4.add(v128.load(d + at), slope));
      v128.store(biasGradient + at, f32x4.add(v128.load(biasGradient + at), slope));
    }
  }
  add(gradients + 4 * POINT_BIAS, biasGradient, HALF);
  add(gradients + 4 * POINT_BIAS, biasGradient + HALF_VECTOR, HALF);
}

function record(index: i32, amount: f32): void {
  store<f64>(losses + 8 * index, load<f64>(losses + 8 * index) + amount);
}

/** The offset, among the weights, of a point's nearness to the last move (0) or the one before (1). */
function nearnessOf(point: i32, move: i32): i32 {
  return 4 * (NEARNESS_WEIGHTS + move * NEARNESS_CLASSES + <i32>load<u8>(nearness + 2 * point + move));
}

/** Leaves in `odds` the gradient of each point's logit, times `share`. */
function judgePolicy(points: i32, played: i32, share: f32): void {
  let best = -f32.MAX_VALUE;
  let likeliest = 0;
  for (let point = 0; point < points; point++) {
    const place = load<f32>(weights + nearnessOf(point, 0)) + load<f32>(weights + nearnessOf(point, 1));
    const logit = dot(activations + point * VECTOR, policy, CHANNELS) + place;
    store<f32>(odds + 4 * point, logit);
    if (logit <= best) continue;
    best = logit;
    likeliest = point;
  }
  const playedGap = best - load<f32>(odds + 4 * played);
  let sum: f32 = 0;
  for (let at = 0; at < 4 * points; at += 4) {
    const gap = best - load<f32>(odds + at);
    const weight: f32 = gap > 12 ? 0 : Mathf.exp(-gap);
    store<f32>(odds + at, weight);
    sum += weight;
  }
  record(1, playedGap + Mathf.log(sum));
  record(2, f32(played === likeliest));
  for (let point = 0; point < points; point++) {
    store<f32>(odds + 4 * point, share * (load<f32>(odds + 4 * point) / sum - f32(point === played)));
  }
}

/** Runs the sample forward, adds to the losses, and returns the winning chance that the network gives. */
export function judge(points: i32, side: i32, kind: i32, chance: f32, played: i32, policyShare: f32): f32 {
  pool(points);
  orient(inputGradient, total, side);
  clear(input, CHANNELS);
  addScaled(input, inputGradient, 1 / <f32>POOL_DIVISOR, CHANNELS);
  layer(input, CHANNELS, hidden, HIDDEN, HIDDEN_WEIGHTS, HIDDEN_BIAS + kind * HIDDEN, 0);
  layer(hidden, HIDDEN, second, SECOND, SECOND_WEIGHTS, SECOND_BIAS, 0);
  layer(hidden, HIDDEN, moverPolicy, CHANNELS, POLICY_WEIGHTS, POLICY_BIAS, -f32.MAX_VALUE);
  orient(policy, moverPolicy, side);
  judgePolicy(points, played, policyShare);
  const logit = dot(second, weights + 4 * VALUE_WEIGHTS, SECOND);
  record(0, max<f32>(logit, 0) + Mathf.log1p(Mathf.exp(-abs(logit))) - chance * logit);
  return 1 / (1 + Mathf.exp(-logit));
}

/** Adds the gradients of the sample just judged. `error` is the chance given less the true one. */
export function learn(points: i32, side: i32, kind: i32, error: f32): void {
  addScaled(gradients + 4 * VALUE_WEIGHTS, second, error, SECOND);
  clear(secondGradient, SECOND);
  addWherePositive(secondGradient, weights + 4 * VALUE_WEIGHTS, error, second, SECOND);
  clear(hiddenGradient, HIDDEN);
  layerBack(hidden, hiddenGradient, HIDDEN, secondGradient, SECOND, SECOND_WEIGHTS, SECOND_BIAS);
  clear(totalGradient, CHANNELS);
  for (let point = 0; point < points; point++) {
    const slope = load<f32>(odds + 4 * point);
    if (slope === 0) continue;
    addScaled(totalGradient, activations + point * VECTOR, slope, CHANNELS);
    for (let move = 0; move < 2; move++) {
      const at = gradients + nearnessOf(point, move);
      store<f32>(at, load<f32>(at) + slope);
    }
  }
  orient(policyGradient, totalGradient, side);
  layerBack(hidden, hiddenGradient, HIDDEN, policyGradient, CHANNELS, POLICY_WEIGHTS, POLICY_BIAS);
  reluBack(hiddenGradient, hidden, HIDDEN);
  clear(inputGradient, CHANNELS);
  layerBack(input, inputGradient, CHANNELS, hiddenGradient, HIDDEN, HIDDEN_WEIGHTS, HIDDEN_BIAS + kind * HIDDEN);
  orient(total, inputGradient, side);
  clear(totalGradient, CHANNELS);
  addScaled(totalGradient, total, 1 / <f32>POOL_DIVISOR, CHANNELS);
  poolBack(points);
}

/** Adam, with weight decay. The small constants keep the sums clear of denormal numbers, which are slow. */
function adam(first: i32, count: i32, rate: f32, decay: f32, damping: f32): void {
  for (let at = 4 * first; at < 4 * (first + count); at += 16) {
    const slope = f32x4.add(v128.load(gradients + at), f32x4.splat(1e-12));
    const mean = f32x4.add(f32x4.mul(v128.load(means + at), f32x4.splat(0.9)), f32x4.mul(slope, f32x4.splat(0.1)));
    const square = f32x4.add(
      f32x4.mul(v128.load(squares + at), f32x4.splat(0.99)),
      f32x4.mul(f32x4.mul(slope, slope), f32x4.splat(0.01)),
    );
    const step = f32x4.div(f32x4.mul(mean, f32x4.splat(rate)), f32x4.add(f32x4.sqrt(square), f32x4.splat(damping)));
    const weight = f32x4.sub(f32x4.mul(v128.load(weights + at), f32x4.splat(1 - rate * decay)), step);
    v128.store(weights + at, f32x4.pmax(f32x4.pmin(weight, f32x4.splat(WEIGHT_LIMIT)), f32x4.splat(-WEIGHT_LIMIT)));
    v128.store(means + at, mean);
    v128.store(squares + at, square);
    v128.store(gradients + at, f32x4.splat(0));
  }
}

/** Ends a batch. `damping` slows the parts that few samples use, which would otherwise learn their noise. */
export function update(rate: f32, decay: f32, damping: f32): void {
  for (let slot = 1; slot <= slotCount; slot++) {
    const row = load<i32>(slotRows + 4 * slot);
    store<i32>(rowSlots + 4 * row, 0);
    for (let index = 0; index < 2 * PARTS_PER_LINE; index++) {
      const part = partOf(row, index);
      add(gradients + part * HALF_VECTOR, rowGradients + slot * VECTOR + (index / PARTS_PER_LINE) * HALF_VECTOR, HALF);
      store<bool>(partUsed + part, true);
    }
  }
  slotCount = 0;
  for (let part = 1; part < PARTS; part++)
    if (load<bool>(partUsed + part)) adam(part * HALF, HALF, rate, decay, damping);
  memory.fill(partUsed, 0, PARTS);
  adam(POINT_BIAS, WEIGHT_COUNT - POINT_BIAS, rate, decay, 1e-3);
}
