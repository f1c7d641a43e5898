import { Command, Help } from 'commander';
import { cliText, translatePhrase } from '../ui/text/cli.ts';
import { LANGUAGES } from '../ui/text/language.ts';
import { declareArcadeCommand } from './declare/arcade.ts';
import { declareEngineCommands } from './declare/engine.ts';
import { declareNetworkCommands } from './declare/network.ts';
import { declarePlayCommands } from './declare/play.ts';
import { declareRecordCommands } from './declare/record.ts';
import { Failure } from './failure.ts';
import { choiceOption, interfaceOption, nameOption, withExample } from './options.ts';

/** Turns commander's complaints into failures that point to the right help. */
function reportUsageErrors(command: Command, path: string): void {
  command.exitOverride((error) => {
    if (!error.message.startsWith('error: ')) throw error;
    throw new Failure('usage', `${translatePhrase(error.message.slice('error: '.length))}\n${cliText().seeHelp(path)}`);
  });
  // Nobody types the menu's name.
  for (const child of command.commands)
    reportUsageErrors(child, child.name() === 'menu' ? path : `${path} ${child.name()}`);
}

/** Every command, worded in the current language. */
export function buildProgram(version: string): Command {
  const text = cliText();
  const plain = new Help();
  const program = new Command('gomoku')
    .description(text.about)
    .addOption(choiceOption('--lang <language>', text.lang, LANGUAGES))
    .version(version, '-V, --version', text.version)
    .helpOption('-h, --help', text.help)
    .helpCommand('help [command]', text.help)
    .configureOutput({ outputError: () => {} })
    .configureHelp({
      showGlobalOptions: true,
      styleTitle: translatePhrase,
      optionDescription: (option) => translatePhrase(plain.optionDescription(option)),
      argumentDescription: (argument) => translatePhrase(plain.argumentDescription(argument)),
      subcommandTerm: (command) => plain.subcommandTerm(command).replace(' [options]', ''),
    });
  withExample(program, 'gomoku', 'gomoku play --level 5', 'gomoku host --rule renju', 'gomoku join');

  declarePlayCommands(program);
  declareNetworkCommands(program);
  declareRecordCommands(program);
  declareEngineCommands(program);
  declareArcadeCommand(program);
  withExample(program.command('menu', { hidden: true }), 'gomoku --name Otter')
    .description(text.menu)
    .addOption(nameOption())
    .addOption(interfaceOption())
    .action(async (options) => (await import('./menu.ts')).menu(program, options));
  reportUsageErrors(program, 'gomoku');
  return program;
}

/** The arguments, with `menu` in front if they name no command. A default command would swallow mistyped ones. */
export function withDefaultCommand(program: Command, args: readonly string[]): string[] {
  // Asked for help on a mistyped command, commander would show all of it rather than suggest one.
  const [named = ''] = args[0] === 'help' ? args.slice(1) : args;
  if (/^\w/.test(named) && named !== 'help' && !program.commands.some((command) => command.name() === named))
    return [named];
  const isValue = (index: number): boolean => ['--lang', '--name', '--interface'].includes(args[index - 1] ?? '');
  const asksForMore = (arg: string, index: number): boolean =>
    arg.startsWith('-') ? ['-h', '--help'].includes(arg) : !isValue(index);
  return args.some(asksForMore) ? [...args] : ['menu', ...args];
}
