import { type Command, InvalidArgumentError, Option } from 'commander';
import { OPENINGS } from '../../board/opening-steps.ts';
import { MAX_LEVEL } from '../../engine/api.ts';
import { parseTimeControl, type TimeControl } from '../../game/setup.ts';
import { playText } from '../../ui/text/play-commands.ts';
import {
  choiceOption,
  interfaceOption,
  jsonOption,
  nameOption,
  ruleOption,
  sizeOption,
  wholeNumber,
  withExample,
} from '../options.ts';

const MAX_PORT = 65535;
const MAX_MOVE_MS = 3_600_000;

function timeControl(value: string): TimeControl {
  const clock = parseTimeControl(value);
  if (!clock) throw new InvalidArgumentError(playText().badClock);
  return clock;
}

function withSetupOptions(command: Command): Command {
  const text = playText();
  return command
    .addOption(ruleOption())
    .addOption(sizeOption())
    .addOption(choiceOption('--opening <opening>', text.opening, OPENINGS))
    .option('--clock <5+3>', text.clock, timeControl);
}

/** The options of every command that enters a room. */
export function withRoomOptions(command: Command): Command {
  return command.addOption(interfaceOption()).option('--log <file>', playText().log).addOption(jsonOption());
}

export const portOption = (): Option => new Option('--port <n>', playText().port).argParser(wholeNumber(1, MAX_PORT));

export function declarePlayCommands(program: Command): void {
  const text = playText();
  const level = wholeNumber(1, MAX_LEVEL);

  const play = withExample(
    program.command('play'),
    'gomoku play --level 5 --color white',
    'gomoku play --two-player --rule renju',
  )
    .description(text.play)
    .addOption(new Option(`--level <1-${MAX_LEVEL}>`, text.level).argParser(level).conflicts(['twoPlayer', 'engine']))
    .addOption(choiceOption('--color <color>', text.color, ['black', 'white', 'random']))
    .addOption(new Option('--two-player', text.twoPlayer).conflicts('engine'))
    .option('--engine <command>', text.engine)
    .option('--time <ms>', text.time, wholeNumber(1, MAX_MOVE_MS));
  withSetupOptions(play)
    .addOption(nameOption())
    .addOption(jsonOption())
    .action(async (options) => (await import('../play.ts')).play(options));

  const host = withExample(
    program.command('host'),
    'gomoku host --room Kitchen --rule renju --clock 5+3',
    'gomoku host --bot 4',
  )
    .description(text.host)
    .option('--room <name>', text.room)
    .option('--private', text.private)
    .option('--bot <level>', text.bot, level)
    .addOption(portOption());
  withRoomOptions(withSetupOptions(host).addOption(nameOption())).action(async (options) =>
    (await import('../host.ts')).host(options),
  );

  for (const name of ['join', 'watch'] as const) {
    const command = withExample(
      program.command(name),
      `gomoku ${name}`,
      `gomoku ${name} Kitchen`,
      `gomoku ${name} 192.168.1.20:41900`,
    )
      .description(text[name])
      .argument('[room...]', text.target)
      .addOption(nameOption());
    withRoomOptions(command).action(async (words: string[], options) =>
      (await import('../join.ts')).join(words.join(' '), { ...options, watch: name === 'watch' }),
    );
  }

  const lobby = withExample(program.command('lobby'), 'gomoku lobby --name Otter').description(text.lobby);
  withRoomOptions(withSetupOptions(lobby).addOption(nameOption())).action(async (options) =>
    (await import('../lobby.ts')).lobby(options),
  );

  const resume = withExample(program.command('resume'), 'gomoku resume', 'gomoku resume 192.168.1.20')
    .description(text.resume)
    .argument('[address]', text.address)
    .addOption(nameOption().hideHelp());
  withRoomOptions(resume).action(async (address, options) => (await import('../resume.ts')).resume(address, options));
}
