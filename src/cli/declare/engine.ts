import { type Command, InvalidArgumentError } from 'commander';
import { MAX_SIZE } from '../../board/point.ts';
import { MAX_LEVEL } from '../../engine/api.ts';
import { engineCommandText } from '../../ui/text/engine-commands.ts';
import { jsonOption, ruleOption, sizeOption, wholeNumber, withExample } from '../options.ts';

const DAY_MS = 86_400_000;
const MAX_THREADS = 64;
const MAX_MOVES = 2 * MAX_SIZE ** 2;
const MAX_GAMES = 1_000_000;
const MAX_LINES = 20;
const MAX_ELO = 1000;

const splitPair = (value: string): string[] => value.normalize('NFKC').split(',');

function perSide(most: number): (value: string) => [number, number] {
  return (value) => {
    const [first = 0, second = first, ...more] = splitPair(value).map(wholeNumber(0, most));
    if (more.length > 0) throw new InvalidArgumentError(engineCommandText().match.badSides);
    return [first, second];
  };
}

function eloBounds(value: string): { elo0: number; elo1: number } {
  const [elo0 = Number.NaN, elo1 = Number.NaN, ...more] = splitPair(value).map((part) => Number(part || Number.NaN));
  if (more.length === 0 && -MAX_ELO <= elo0 && elo0 < elo1 && elo1 <= MAX_ELO) return { elo0, elo1 };
  throw new InvalidArgumentError(engineCommandText().match.badSprt);
}

function gameCount(value: string): number {
  const count = wholeNumber(2, MAX_GAMES)(value);
  if (count % 2 === 1) throw new InvalidArgumentError(engineCommandText().match.oddGames);
  return count;
}

export function declareEngineCommands(program: Command): void {
  const { analyze, engine, match } = engineCommandText();

  withExample(program.command('analyze'), 'gomoku analyze "h8 i9 j10 h9"', 'gomoku analyze game.sgf --move 20')
    .description(analyze.about)
    .argument('<game>', analyze.game)
    .option('--time <ms>', analyze.time, wholeNumber(1, DAY_MS), 3000)
    .option('--lines <n>', analyze.lines, wholeNumber(1, MAX_LINES))
    .option('--move <n>', analyze.move, wholeNumber(0, MAX_MOVES))
    .option('--game <n>', analyze.number, wholeNumber(1, MAX_GAMES))
    .option('--threads <n>', analyze.threads, wholeNumber(1, MAX_THREADS))
    .addOption(ruleOption())
    .addOption(sizeOption())
    .addOption(jsonOption())
    .action(async (game, options) => (await import('../analyze.ts')).analyze(game, options));

  withExample(program.command('engine'), "printf 'START 15\\nTURN 7,7\\n' | gomoku engine")
    .description(engine.about)
    .option('--level <n>', engine.level, wholeNumber(1, MAX_LEVEL))
    .action(async (options) => (await import('../engine.ts')).engine(options));

  withExample(
    program.command('match').addHelpText('after', `\n${match.perSide}`),
    'gomoku match 4 3 --games 40',
    'gomoku match full ./pbrain-other --time 100,25 --openings book.txt',
    'gomoku match full full --threads 2,1 --sprt 0,30',
  )
    .description(match.about)
    .argument('<engine>', match.first)
    .argument('<opponent>', match.second)
    .option('--games <n>', match.games, gameCount)
    .option('--openings <file>', match.openings)
    .option('--skip <n>', match.skip, wholeNumber(0, MAX_GAMES))
    .option('--time <a[,b]>', match.time, perSide(DAY_MS))
    .option('--nodes <a[,b]>', match.nodes, perSide(10 ** 12))
    .option('--depth <a[,b]>', match.depth, perSide(MAX_MOVES))
    .option('--threads <a[,b]>', match.threads, perSide(MAX_THREADS))
    .option('--sprt <elo0,elo1>', match.sprt, eloBounds)
    .option('--concurrency <n>', match.concurrency, wholeNumber(1, MAX_THREADS), 1)
    .option('--tolerance <ms>', match.tolerance, wholeNumber(0, DAY_MS), 1000)
    .option('--draw-after <n>', match.drawAfter, wholeNumber(1, MAX_MOVES))
    .option('--seed <n>', match.seed, wholeNumber(0, 2 ** 31 - 1), 1)
    .option('--out <file>', match.out)
    .addOption(ruleOption())
    .addOption(sizeOption())
    .addOption(jsonOption())
    .action(async (first, second, options) => (await import('../match.ts')).match([first, second], options));
}
