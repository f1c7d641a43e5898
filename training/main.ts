import { Command } from 'commander';
import { type FitOptions, fit } from './fit.ts';

const program = new Command('npm run train --').description("Makes the engine's weights. See docs/training.md.");

program
  .command('fit')
  .description('fit the network to labelled games')
  .argument('<games...>', 'files written by `play`')
  .option('--out <file>', 'where the weights go, after every epoch', 'src/engine/network/weights.bin')
  .option('--from <file>', 'go on from these weights')
  .option('--epochs <n>', 'passes over the games', Number, 6)
  .option('--rate <n>', 'the first learning rate, which falls to zero', Number, 0.004)
  .option('--seed <n>', 'seeds the first weights and the order of positions', Number, 1)
  .action(async (paths: string[], options: FitOptions) => void (await fit(paths, options, console.log)));

await program.parseAsync();
