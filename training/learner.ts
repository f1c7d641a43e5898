import { assemble } from '../scripts/assemble.ts';
import * as layout from '../src/engine/network/layout.ts';
import { readWeights } from '../src/engine/network/network.ts';
import type { Random } from '../src/engine/random.ts';
import type { Sample } from './samples.ts';

type Address = { readonly value: number };

/** The exports of assembly/learning.ts. */
interface Kernels {
  readonly memory: { readonly buffer: ArrayBuffer };
  readonly weights: Address;
  readonly means: Address;
  readonly squares: Address;
  readonly rowParts: Address;
  readonly sample: Address;
  readonly nearness: Address;
  readonly losses: Address;
  judge(points: number, side: number, kind: number, chance: number, played: number, policyShare: number): number;
  learn(points: number, side: number, kind: number, error: number): void;
  update(rate: number, decay: number, damping: number): void;
}

/** Means over samples. The losses are cross-entropies. */
export interface Losses {
  readonly value: number;
  readonly policy: number;
  readonly movesMatched: number;
}

/** How much the move counts beside the value. */
const POLICY_WEIGHT = 0.4;
const WEIGHT_DECAY = 0.04;
const RARE_PART_DAMPING = 1;

/** The network in floating point, while it learns. */
export class Learner {
  /** The bytes of all that it has learned: the weights, and the optimiser's two averages. */
  readonly state: readonly Uint8Array[];
  private readonly weights: Float32Array;
  private readonly sample: Uint16Array;
  private readonly nearness: Uint16Array;
  private readonly losses: Float64Array;
  private judged = 0;

  static async create(rowParts: Uint16Array): Promise<Learner> {
    const module = new WebAssembly.Module(await assemble('training/assembly/learning.ts'));
    return new Learner(new WebAssembly.Instance(module).exports as Kernels, rowParts);
  }

  private constructor(
    private readonly kernels: Kernels,
    rowParts: Uint16Array,
  ) {
    const { buffer } = kernels.memory;
    this.weights = new Float32Array(buffer, kernels.weights.value, layout.WEIGHT_COUNT);
    const tables = [kernels.weights, kernels.means, kernels.squares];
    this.state = tables.map(({ value }) => new Uint8Array(buffer, value, this.weights.byteLength));
    this.sample = new Uint16Array(buffer, kernels.sample.value, 4 * layout.PLY_MOVES);
    this.nearness = new Uint16Array(buffer, kernels.nearness.value, layout.PLY_MOVES);
    this.losses = new Float64Array(buffer, kernels.losses.value, 3);
    new Uint16Array(buffer, kernels.rowParts.value, 4 * layout.PARTS_PER_LINE * layout.MAX_ROWS).set(rowParts);
  }

  randomize(random: Random): void {
    const fill = (start: number, end: number, spread: number): void => {
      for (let index = start; index < end; index++) this.weights[index] = (2 * random() - 1) * spread;
    };
    // The parts for exact stones start at zero, so that a line never met in training is judged by its shapes.
    fill(layout.SHAPE_PARTS * layout.HALF, layout.RULE_PARTS * layout.HALF, 0.15);
    this.weights.fill(-0.1, layout.POINT_BIAS, layout.HIDDEN_BIAS);
    this.weights.fill(0.1, layout.HIDDEN_BIAS, layout.POLICY_BIAS);
    fill(layout.POLICY_BIAS, layout.NEARNESS_WEIGHTS, 0.2);
  }

  /** Returns the winning chance that the network gives. */
  judge({ rows, nearness, side, kind, chance, played, policyShare }: Sample): number {
    this.sample.set(rows);
    this.nearness.set(nearness);
    this.judged++;
    return this.kernels.judge(rows.length / 4, side, kind, chance, played, policyShare * POLICY_WEIGHT);
  }

  learn(batch: readonly Sample[], rate: number): void {
    for (const sample of batch) {
      this.kernels.learn(sample.rows.length / 4, sample.side, sample.kind, this.judge(sample) - sample.chance);
    }
    this.kernels.update(rate, WEIGHT_DECAY, RARE_PART_DAMPING);
  }

  /** The losses of the samples judged since the last call. */
  takeLosses(): Losses {
    const [value = 0, policy = 0, movesMatched = 0] = this.losses.map((sum) => sum / this.judged);
    this.losses.fill(0);
    this.judged = 0;
    return { value, policy, movesMatched };
  }

  /** The weights as the engine reads them. */
  quantize(): Int16Array {
    return Int16Array.from(this.weights, (weight, index) => Math.round(weight * scaleOf(index)));
  }

  load(path: string): void {
    const quantized = new Int16Array(Uint8Array.from(readWeights(path)).buffer);
    this.weights.set(Float32Array.from(quantized, (weight, index) => weight / scaleOf(index)));
  }
}

function scaleOf(index: number): number {
  if (index < layout.HIDDEN_WEIGHTS) return 2 ** layout.ACTIVATION_BITS;
  return 2 ** layout.WEIGHT_BITS / (index < layout.SECOND_WEIGHTS ? layout.POOL_DIVISOR : 1);
}
