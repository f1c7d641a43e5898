import { Command, InvalidArgumentError, Option } from 'commander';
import { RULES } from '../src/board/rules.ts';
import { EngineError } from '../src/engine/gomocup/engine-error.ts';
import { describeEngineError } from '../src/ui/text/engine-error.ts';
import { calibrate } from './calibrate.ts';
import { type FitOptions, fit } from './fit.ts';
import { type PlayOptions, play } from './play.ts';

function positive(text: string): number {
  if (!(Number(text) > 0 && Number.isFinite(Number(text)))) throw new InvalidArgumentError('Give a number above 0.');
  return Number(text);
}

function whole(text: string): number {
  if (!Number.isInteger(positive(text))) throw new InvalidArgumentError('Give a whole number.');
  return Number(text);
}

const program = new Command('npm run train --').description("Makes the engine's weights. See docs/training.md.");

program
  .command('play')
  .description('play labelled games, adding to those already in the file')
  .argument('<file>', 'where the games go, one a line')
  .option('--games <n>', 'how many the file should hold', whole, 10_000)
  .option('--nodes <n>', 'nodes a move', whole, 1500)
  .option('--seed <n>', 'seeds the openings: give each file its own', whole, 1)
  .addOption(new Option('--rules <rules...>', 'the rules, taken in turn').choices(RULES).default(RULES))
  .option('--teacher <command>', 'a Gomocup engine to play the games in place of ours')
  .option('--weights <file>', 'weights for our engine in place of the built ones')
  .action((path: string, options: PlayOptions) => play(path, options, console.log));

program
  .command('fit')
  .description('fit the network to labelled games')
  .argument('<games...>', 'files written by `play`')
  .option('--out <file>', 'where the weights go', 'src/engine/network/weights.bin')
  .option('--from <file>', 'go on from these weights')
  .option('--epochs <n>', 'passes over the games', whole, 6)
  .option('--rate <n>', 'the first learning rate, which falls to zero', positive, 0.01)
  .option('--seed <n>', 'seeds the first weights and the order of positions', whole, 1)
  .action(async (paths: string[], options: FitOptions) => void (await fit(paths, options, console.log)));

program
  .command('calibrate')
  .description('compare the winning chances given in games with their results')
  .argument('<games...>', 'files written by `play`')
  .action((paths: string[]) => console.log(calibrate(paths).join('\n')));

await program
  .parseAsync()
  .catch((error: Error) => program.error(error instanceof EngineError ? describeEngineError(error) : error.message));
