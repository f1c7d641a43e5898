import { type Command, InvalidArgumentError, Option } from 'commander';
import { type GameName, isArcadeGame } from '../../arcade/names.ts';
import { arcadeCommandText } from '../../ui/text/arcade-commands.ts';
import { playText } from '../../ui/text/play-commands.ts';
import { nameOption, wholeNumber, withExample } from '../options.ts';
import { portOption, withRoomOptions } from './play.ts';

const HOSTING = ['room', 'private', 'port'];
const PLAN = ['seed', 'score', 'seconds', 'map', 'continue'];

function gameName(value: string): GameName {
  const name = value.trim().toLowerCase();
  if (isArcadeGame(name)) return name;
  throw new InvalidArgumentError(arcadeCommandText().badGame);
}

export function declareArcadeCommand(program: Command): void {
  const text = arcadeCommandText();
  const arcade = withExample(
    program.command('arcade'),
    'gomoku arcade tanks --score 20',
    'gomoku arcade tanks --join',
    'gomoku arcade arena --solo --map cave.txt',
  )
    .description(text.arcade)
    .argument('[game]', text.game, gameName)
    .addOption(new Option('--join [room]', text.join).conflicts([...HOSTING, ...PLAN, 'solo', 'replay']))
    .option('--seed <n>', text.seed, wholeNumber(0, 2 ** 31))
    .option('--score <n>', text.score, wholeNumber(1, 999))
    .option('--seconds <n>', text.seconds, wholeNumber(1, 3600))
    .addOption(new Option('--solo', text.solo).conflicts(HOSTING))
    .option('--map <file>', text.map)
    .addOption(new Option('--continue [file]', text.continue).conflicts(['map', 'seed']))
    .addOption(new Option('--replay [file]', text.replay).conflicts([...HOSTING, ...PLAN]))
    .option('--room <name>', playText().room)
    .option('--private', playText().private)
    .addOption(portOption())
    .addOption(nameOption());
  withRoomOptions(arcade).action(async (game, options) => (await import('../arcade.ts')).arcade(game, options));
}
