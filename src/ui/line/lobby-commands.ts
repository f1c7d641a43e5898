import type { LobbyCommand, Person } from '../../room/lobby/api.ts';
import { splitAddressee } from '../../room/lobby/names.ts';
import { missingArgument, splitCommand, type TypingError, unknownCommand } from './commands.ts';

/** The screen answers `who`, `help` and `quit`, and for `challenge` it hosts a room first. */
export type TypedInLobby =
  | Exclude<LobbyCommand, { type: 'challenge' | 'activity' }>
  | { readonly type: 'challenge'; readonly who: string }
  | { readonly type: 'who' | 'help' | 'quit' };

/** Each command's argument as help shows it: in brackets when it may be left out. */
export const LOBBY_COMMANDS = {
  say: 'TEXT',
  whisper: 'NAME TEXT',
  challenge: 'NAME',
  accept: '[NAME]',
  decline: '[NAME]',
  withdraw: '',
  mute: 'NAME',
  unmute: 'NAME',
  who: '',
  help: '',
  quit: '',
} as const;

const WHISPER_ALIASES = ['w', 'msg', 'tell'];

/** A line without a slash is public chat. Null for a blank line. */
export function parseTypedInLobby(line: string, people: readonly Person[]): TypedInLobby | TypingError | null {
  const { name, argument } = splitCommand(line) ?? { name: null, argument: line.trim() };
  if (name === null) return argument ? { type: 'say', text: argument } : null;
  const type = (WHISPER_ALIASES.includes(name) ? 'whisper' : name) as keyof typeof LOBBY_COMMANDS;
  if (!Object.hasOwn(LOBBY_COMMANDS, type)) return unknownCommand(name, Object.keys(LOBBY_COMMANDS));
  const missing = missingArgument(type, LOBBY_COMMANDS[type]);
  switch (type) {
    case 'say':
      return argument ? { type, text: argument } : missing;
    case 'whisper': {
      const { who, text } = splitAddressee(argument, people);
      return text ? { type, who, text } : missing;
    }
    case 'challenge':
    case 'mute':
    case 'unmute':
      return argument ? { type, who: argument } : missing;
    case 'accept':
    case 'decline':
      return { type, who: argument };
    default:
      return { type };
  }
}
