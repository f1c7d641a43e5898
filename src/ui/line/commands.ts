import { closestMatch } from 'leven';
import type { Action } from '../../board/play.ts';
import { PASS, parsePoint } from '../../board/point.ts';
import { cleanText } from '../../protocol/text.ts';
import type { SessionCommand } from '../../session/api.ts';
import { typedText, usageOf } from '../text/typed.ts';

/** `quit`, `help`, `board` and `who` are for the screen; the rest go to the session. */
export type Typed =
  SessionCommand | ForScreen<'quit' | 'help' | 'who'> | { readonly type: 'board'; readonly move?: number };
type ForScreen<Name> = Name extends string ? { readonly type: Name } : never;

export interface TypingError {
  readonly type: 'error';
  readonly code: 'bad-point' | 'unknown-command' | 'missing-argument';
  readonly message: string;
}

export interface TypedCommand {
  /** Where the command is of use, so that a list can leave out the rest. */
  readonly scope: 'any' | 'offline' | 'room' | 'host' | 'opening' | 'line';
  /** As help shows it: in brackets when it may be left out. */
  readonly argument?: string;
  readonly make: (argument: string) => Typed;
}

const plain = (scope: TypedCommand['scope'], typed: Typed): TypedCommand => ({ scope, make: () => typed });
const action = (scope: TypedCommand['scope'], action: Action): TypedCommand => plain(scope, { type: 'act', action });

export const TYPED_COMMANDS = {
  ready: plain('room', { type: 'ready' }),
  unready: plain('room', { type: 'unready' }),
  say: { scope: 'room', argument: 'TEXT', make: (text) => ({ type: 'say', text }) },
  undo: plain('any', { type: 'undo' }),
  draw: plain('any', { type: 'draw' }),
  accept: plain('any', { type: 'accept' }),
  decline: plain('any', { type: 'decline' }),
  resign: plain('any', { type: 'resign' }),
  rematch: plain('any', { type: 'rematch' }),
  hint: plain('offline', { type: 'hint' }),
  retry: plain('offline', { type: 'retry' }),
  pass: action('any', { type: 'move', point: PASS }),
  claim: plain('room', { type: 'claim' }),
  black: action('opening', { type: 'choose', color: 'black' }),
  white: action('opening', { type: 'choose', color: 'white' }),
  two: action('opening', { type: 'branch' }),
  ten: action('opening', { type: 'branch' }),
  count: {
    scope: 'opening',
    argument: 'N',
    make: (n) => ({ type: 'act', action: { type: 'count', count: Number(n) } }),
  },
  sit: plain('room', { type: 'sit' }),
  stand: plain('room', { type: 'stand' }),
  mute: { scope: 'room', argument: 'NAME', make: (name) => ({ type: 'mute', name }) },
  unmute: { scope: 'room', argument: 'NAME', make: (name) => ({ type: 'unmute', name }) },
  admit: { scope: 'host', argument: '[NAME]', make: (name) => ({ type: 'admit', name }) },
  deny: { scope: 'host', argument: '[NAME]', make: (name) => ({ type: 'deny', name }) },
  remove: { scope: 'host', argument: 'NAME', make: (name) => ({ type: 'remove', name }) },
  who: plain('line', { type: 'who' }),
  board: { scope: 'line', argument: '[N]', make: (n) => ({ type: 'board', move: n ? Number(n) : undefined }) },
  help: plain('any', { type: 'help' }),
  quit: plain('any', { type: 'quit' }),
} satisfies Record<string, TypedCommand>;

export type TypedName = keyof typeof TYPED_COMMANDS;

const QUOTED_LENGTH = 24;

/** Reads a point or a slash command, as typed in the full screen or in line mode. Null for a blank line. */
export function parseTyped(line: string): Typed | TypingError | null {
  const command = splitCommand(line);
  if (!command) return line.trim() === '' ? null : parseMove(line);
  if (!Object.hasOwn(TYPED_COMMANDS, command.name)) return unknownCommand(command.name, Object.keys(TYPED_COMMANDS));
  const { argument, make }: TypedCommand = TYPED_COMMANDS[command.name as TypedName];
  if (argument && !argument.startsWith('[') && !command.argument) return missingArgument(command.name, argument);
  return make(argument === 'N' || argument === '[N]' ? command.argument.normalize('NFKC') : command.argument);
}

/** Null unless the line starts with a slash. An input method's full-width forms count as the plain ones. */
export function splitCommand(line: string): { readonly name: string; readonly argument: string } | null {
  const match = /^[/／](\S*)(.*)$/su.exec(line.trim());
  return match && { name: (match[1] ?? '').normalize('NFKC').toLowerCase(), argument: (match[2] ?? '').trim() };
}

export function unknownCommand(typed: string, known: readonly string[]): TypingError {
  const name = cleanText(typed, QUOTED_LENGTH);
  const meant = closestMatch(name, known, { maxDistance: name.length > 3 ? 2 : 1 });
  const message = meant ? typedText().mistyped(name, meant) : typedText().unknown(name);
  return { type: 'error', code: 'unknown-command', message };
}

export function missingArgument(name: string, argument: string): TypingError {
  return { type: 'error', code: 'missing-argument', message: typedText().usage(usageOf({ name, argument })) };
}

function parseMove(line: string): Typed | TypingError {
  // People write `H 8`, `h,8`, `h-8` and `8h` too.
  const compact = line
    .normalize('NFKC')
    .trim()
    .replace(/^(\d+)[\s,-]*([a-z])$/i, '$2$1')
    .replace(/^([a-z])[\s,-]+/i, '$1');
  const point = parsePoint(compact);
  if (point !== null) return { type: 'act', action: { type: 'move', point } };
  return { type: 'error', code: 'bad-point', message: typedText().badPoint(cleanText(line, QUOTED_LENGTH)) };
}
