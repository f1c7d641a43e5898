import { readFileSync, writeFileSync } from 'node:fs';
import { type Random, seededRandom } from '../src/engine/random.ts';
import { readGames } from './games.ts';
import { Learner, type Losses } from './learner.ts';
import { type Sample, Sampler } from './samples.ts';

export interface FitOptions {
  readonly out: string;
  /** Weights to go on from. */
  readonly from?: string;
  readonly epochs: number;
  readonly rate: number;
  readonly seed: number;
}

const BATCH = 512;
/** One game in this many is kept out of training, to judge by. */
const HELD_OUT = 25;
const WARM_UP_BATCHES = 100;

/** Fits the network to the games in `paths`, writing the weights after every epoch. */
export async function fit(paths: readonly string[], options: FitOptions, log: (line: string) => void): Promise<Losses> {
  const random = seededRandom(options.seed);
  const sampler = new Sampler();
  const training: Sample[] = [];
  const heldOut: Sample[] = [];
  for (const path of paths) {
    for (const [index, game] of readGames(path).entries()) {
      (index % HELD_OUT === 0 ? heldOut : training).push(...sampler.samplesOf(game));
    }
  }
  if (training.length === 0) throw new Error(`Too few games in ${paths.join(', ')}`);
  log(`${training.length} positions to learn from, ${heldOut.length} held out`);

  const learner = await Learner.create(sampler.rowParts);
  if (options.from) learner.load(new Int16Array(Uint8Array.from(readFileSync(options.from)).buffer));
  else learner.randomize(random);
  const batches = Math.ceil(training.length / BATCH);
  const judge = (): Losses => {
    for (const sample of heldOut) learner.judge(sample);
    return learner.takeLosses();
  };
  let losses = judge();
  log(`before: held out ${describe(losses)}`);
  for (let epoch = 0; epoch < options.epochs; epoch++) {
    shuffle(training, random);
    for (let batch = 0; batch < batches; batch++) {
      const step = epoch * batches + batch;
      const rate = options.rate * Math.min((step + 1) / WARM_UP_BATCHES, 1 - step / (options.epochs * batches));
      learner.learn(training.slice(batch * BATCH, (batch + 1) * BATCH), rate);
    }
    const trained = learner.takeLosses();
    losses = judge();
    writeFileSync(options.out, learner.quantize());
    log(`epoch ${epoch + 1}/${options.epochs}: trained ${describe(trained)}; held out ${describe(losses)}`);
  }
  return losses;
}

function describe({ value, policy, movesMatched }: Losses): string {
  return `value ${value.toFixed(4)}, policy ${policy.toFixed(3)}, same move ${(100 * movesMatched).toFixed(1)}%`;
}

function shuffle<Item>(items: Item[], random: Random): void {
  for (let index = items.length - 1; index > 0; index--) {
    const chosen = Math.floor(random() * (index + 1));
    [items[index], items[chosen]] = [items[chosen]!, items[index]!];
  }
}
