import { type Command, InvalidArgumentError, Option } from 'commander';
import { FORMATS } from '../../records/formats.ts';
import { MAX_GAMES } from '../../records/limits.ts';
import { translations } from '../../ui/text/language.ts';
import {
  choiceOption,
  interfaceOption,
  jsonOption,
  ruleOption,
  sizeOption,
  wholeNumber,
  withExample,
} from '../options.ts';

const text = translations(
  {
    games: 'list your saved games, and your score against each opponent',
    replay: 'step through a game, try moves, and play on',
    review: 'have the engine find where a game was won and lost',
    convert: 'write a game in another format, or as a diagram',
    source: 'a file (SGF, psq or move list), moves such as "h8 i9", or - for standard input',
    number: 'which game of a file that holds several',
    encoding: "the file's encoding, such as gbk, big5 or utf-16 (default utf-8)",
    unknownEncoding: 'Name an encoding such as gbk, big5, shift_jis or utf-16.',
    to: 'the format to write',
    output: 'write to this file, whose extension may stand for --to',
    force: 'replace the output file if it exists',
    time: 'milliseconds for the whole review (default 200 a move)',
  },
  {
    games: '列出保存的对局，以及对每位对手的战绩',
    replay: '回放对局、试下、接着下',
    review: '让引擎复盘，找出胜负的关键',
    convert: '把棋谱转换成其他格式或棋谱图',
    source: '文件（SGF、psq 或着法序列）、“h8 i9”这样的着法，或用 - 表示标准输入',
    number: '文件中有多盘棋时，选第几盘',
    encoding: '文件的编码，如 gbk、big5 或 utf-16（默认 utf-8）',
    unknownEncoding: '请输入编码名称，如 gbk、big5、shift_jis 或 utf-16。',
    to: '输出格式',
    output: '写入这个文件，其扩展名可代替 --to',
    force: '输出文件已存在时覆盖它',
    time: '整盘复盘所用的毫秒数（默认每手 200）',
  },
);

const MAX_REVIEW_MS = 3_600_000;

function encodingNamed(label: string): string {
  try {
    return new TextDecoder(label).encoding;
  } catch {
    throw new InvalidArgumentError(text().unknownEncoding);
  }
}

/** A command that takes a GAME, and the options that say how to read it. */
function withGameArgument(command: Command): Command {
  return command
    .argument('<game>', text().source)
    .addOption(ruleOption())
    .addOption(sizeOption())
    .addOption(new Option('--game <n>', text().number).argParser(wholeNumber(1, MAX_GAMES)))
    .addOption(new Option('--encoding <name>', text().encoding).argParser(encodingNamed));
}

export function declareRecordCommands(program: Command): void {
  withExample(program.command('games'), 'gomoku games', 'gomoku games --json')
    .description(text().games)
    .addOption(interfaceOption())
    .addOption(jsonOption())
    .action(async (options) => (await import('../games.ts')).games(options));

  withExample(withGameArgument(program.command('replay')), 'gomoku replay final.sgf', 'gomoku replay "h8 i9 j10"')
    .description(text().replay)
    .addOption(jsonOption())
    .action(async (source, options) => (await import('../replay.ts')).replay(source, options));

  withExample(withGameArgument(program.command('review')), 'gomoku review final.sgf')
    .description(text().review)
    .addOption(new Option('--time <ms>', text().time).argParser(wholeNumber(1, MAX_REVIEW_MS)))
    .addOption(jsonOption())
    .action(async (source, options) => (await import('../review.ts')).review(source, options));

  withExample(
    withGameArgument(program.command('convert')),
    'gomoku convert final.psq --to sgf',
    'gomoku convert "h8 i9 j10" -o opening.svg',
  )
    .description(text().convert)
    .addOption(choiceOption('--to <format>', text().to, FORMATS))
    .option('-o, --output <file>', text().output)
    .option('--force', text().force)
    .action(async (source, options) => (await import('../convert.ts')).convertCommand(source, options));
}
