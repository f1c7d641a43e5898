import { writeFileSync } from 'node:fs';
import { type Random, seededRandom } from '../src/engine/random.ts';
import { Checkpoint } from './checkpoint.ts';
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
const BATCHES_BETWEEN_REPORTS = 1000;

/** Fits the network to the games in `paths`. A stopped run goes on from its last report. */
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
  if (options.from) learner.load(options.from);
  else learner.randomize(random);
  const checkpoint = new Checkpoint(learner, options.out, [paths, options, training.length]);
  const stepsMade = checkpoint.restore();
  const batches = Math.ceil(training.length / BATCH);
  const steps = options.epochs * batches;
  const judge = (): Losses => {
    for (const sample of heldOut) learner.judge(sample);
    return learner.takeLosses();
  };
  let losses = judge();
  log(`batch ${stepsMade}/${steps}: held out ${describe(losses)}`);
  for (let step = 0; step < steps; step++) {
    const batch = step % batches;
    if (batch === 0) shuffle(training, random);
    if (step < stepsMade) continue;
    const rate = options.rate * Math.min((step + 1) / WARM_UP_BATCHES, 1 - step / steps);
    learner.learn(training.slice(batch * BATCH, (batch + 1) * BATCH), rate);
    if (batch + 1 < batches && (batch + 1) % BATCHES_BETWEEN_REPORTS !== 0) continue;
    const trained = learner.takeLosses();
    losses = judge();
    checkpoint.save(step + 1);
    log(`batch ${step + 1}/${steps}: trained ${describe(trained)}; held out ${describe(losses)}`);
  }
  writeFileSync(options.out, learner.quantize());
  checkpoint.remove();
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
