import { DIRECTIONS, type Direction } from '../../arcade/grid.ts';
import type { Input } from '../../arcade/input.ts';
import type { RoomCommand } from '../../room/view.ts';
import type { ArcadeCommand, ArcadeView } from '../../session/arcade/api.ts';
import {
  parseTyped,
  splitCommand,
  TYPED_COMMANDS,
  type TypedCommand,
  type TypingError,
  unknownCommand,
} from '../line/commands.ts';
import type { CommandHelp } from '../room/prompt.ts';
import { arcadeText } from '../text/arcade.ts';
import { typedText } from '../text/typed.ts';

const ROOM_COMMANDS = [
  'ready',
  'unready',
  'say',
  'sit',
  'stand',
  'mute',
  'unmute',
  'admit',
  'deny',
  'remove',
] as const satisfies readonly RoomCommand['type'][];
const SHARED = [...ROOM_COMMANDS, 'who', 'help', 'quit'] as const;

export type TypedInArcade =
  ArcadeCommand | { readonly type: 'who' } | { readonly type: 'help' } | { readonly type: 'quit' };

const savesRuns = ({ game, room }: ArcadeView): boolean => game === 'arena' && room?.hosting !== false;

/** The typed commands that are of use here. */
export function commandsFor(view: ArcadeView): CommandHelp[] {
  const { room } = view;
  const own = arcadeText().commands;
  const help = { ...typedText().help, quit: own.quit };
  const shared = SHARED.flatMap((name): CommandHelp[] => {
    const { scope, argument }: TypedCommand = TYPED_COMMANDS[name];
    const usable = scope === 'any' || (scope === 'host' ? room?.hosting : room !== null || name === 'ready');
    return usable ? [{ name, argument, help: help[name] }] : [];
  });
  return savesRuns(view) ? [{ name: 'save', help: own.save }, ...shared] : shared;
}

/** Null unless the line starts with a slash. */
export function parseCommand(line: string, { game }: ArcadeView): TypedInArcade | TypingError | null {
  const command = splitCommand(line);
  if (!command) return null;
  if (command.name === 'save' && game === 'arena') return { type: 'save' };
  if (command.name === 'rematch') return { type: 'ready' };
  if (!SHARED.some((name) => name === command.name)) return unknownCommand(command.name, SHARED);
  return parseTyped(line) as TypedInArcade | TypingError;
}

const WORDS: Readonly<Record<string, Direction>> = { up: 'n', down: 's', left: 'w', right: 'e' };

/** Reads line mode's `move ne`, `left`, `stop`, `fire` or `fire s`. */
export function parseOrder(line: string): Input | null {
  const order = /^(?:(move|fire|stop)\b)?\s*([a-z]*)$/.exec(line.normalize('NFKC').trim().toLowerCase());
  const [, verb = 'move', word = ''] = order ?? [];
  if (!order || (verb === 'stop' && word)) return null;
  const type = verb === 'fire' ? 'fire' : 'move';
  if (!word) return verb === 'move' ? null : { type, direction: null };
  const direction = Object.hasOwn(WORDS, word) ? WORDS[word] : DIRECTIONS.find((known) => known === word);
  return direction ? { type, direction } : null;
}
