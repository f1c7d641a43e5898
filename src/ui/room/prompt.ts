import { useState } from 'react';
import { useInputs } from '../shell/hooks.ts';
import { isCharacter, type Key } from '../terminal/input.ts';
import { type Draft, draftOf, edited, textOf, withText } from '../widgets/editing.ts';
import { meaningOf, type Shortcut, shortcutForKey, shortcutForLine } from './shortcut.ts';

export interface CommandHelp {
  readonly name: string;
  readonly argument?: string | undefined;
  readonly help: string;
}

interface Typing {
  readonly draft: Draft;
  /** Opened with Tab, so that even `h8` is a message. */
  readonly chat: boolean;
  /** Among the commands that match. */
  readonly selected: number;
  /** Of the shortcuts as the line was begun. An answer must not go to a question that came later. */
  readonly meanings?: readonly string[];
}

/** Kept by whoever outlives the screens of a room, so that a half-typed line survives the start of a game. */
export interface PromptState {
  readonly typing: Typing | null;
  /** A complaint about the last line, until the next key. */
  readonly message: string | null;
  setTyping(typing: Typing | null): void;
  setMessage(message: string | null): void;
}

export function usePromptState(): PromptState {
  const [typing, setTyping] = useState<Typing | null>(null);
  const [message, setMessage] = useState<string | null>(null);
  return { typing, message, setTyping, setMessage };
}

export interface PromptOptions {
  readonly state: PromptState;
  readonly commands: readonly CommandHelp[];
  readonly canChat: boolean;
  /** Any other character starts a line. Where there is chat these do too, and act on Enter if nothing follows. */
  readonly shortcuts: readonly Shortcut[];
  readonly onLine: (line: string, chat: boolean) => void;
}

export const completed = ({ name, argument }: CommandHelp): Draft => draftOf(`/${name}${argument ? ' ' : ''}`);

/** The commands that the line could become, or null when it is no command. */
export function matchingCommands(typing: Typing | null, commands: readonly CommandHelp[]): CommandHelp[] | null {
  const [, typed, space] =
    /^\/(\S*)(\s)?/.exec(typing ? textOf(typing.draft).normalize('NFKC').toLowerCase() : '') ?? [];
  return typed === undefined ? null : commands.filter(({ name }) => (space ? name === typed : name.startsWith(typed)));
}

/** The line with full-width forms made plain. It is empty while none is open, or Tab has made it a message. */
export const plainLine = (typing: Typing | null): string =>
  typing && !typing.chat ? textOf(typing.draft).normalize('NFKC') : '';

/** The shortcut that Enter would run, because the line holds its key alone. */
export function typedShortcut(typing: Typing | null, shortcuts: readonly Shortcut[]): Shortcut | undefined {
  const shortcut = shortcutForLine(plainLine(typing), shortcuts);
  return shortcut && typing?.meanings?.includes(meaningOf(shortcut)) ? shortcut : undefined;
}

/** A line for points, commands and chat. While it is open it takes every key. */
export function usePrompt({ state, commands, canChat, shortcuts, onLine }: PromptOptions): void {
  const { typing, setTyping } = state;
  const meanings = typing?.meanings ?? shortcuts.map(meaningOf);
  const show = (draft: Draft, chat = typing?.chat ?? false): void =>
    setTyping(chat || textOf(draft) !== '' ? { draft, chat, selected: 0, meanings } : null);
  const submit = (line: string): void => {
    setTyping(null);
    if (line.trim() !== '') onLine(line, typing?.chat ?? false);
  };

  const whileClosed = (key: Key, clicked = false): boolean => {
    const shortcut = shortcutForKey(key, shortcuts);
    // "you sure?" must not accept a draw.
    const couldBeChat = canChat && isCharacter(key) && !clicked && !shortcut?.instant;
    if (shortcut && !couldBeChat) shortcut.run();
    else if (key === 'tab' && canChat) show(draftOf(''), true);
    // The slash key gives this comma under a Chinese input method.
    else if (isCharacter(key) && !' ?？'.includes(key)) show(draftOf(key === '、' ? '/' : key));
    else return false;
    return true;
  };

  const whileOpen = (open: Typing, key: Key): void => {
    const line = textOf(open.draft);
    const matches = /\s/.test(line) ? [] : (matchingCommands(open, commands) ?? []);
    const match = matches[open.selected];
    const whole = matches.some(({ name }) => line.slice(1).normalize('NFKC').toLowerCase() === name);
    const shortcut = typedShortcut(open, shortcuts);
    const step = { up: matches.length - 1, down: 1 }[key];
    if (match && step !== undefined) setTyping({ ...open, selected: (open.selected + step) % matches.length });
    else if (match && (key === 'tab' || (key === 'enter' && !whole))) {
      show(completed(match));
    } else if (key === 'enter' && shortcut) {
      setTyping(null);
      shortcut.run();
    } else if (key === 'enter') submit(line);
    else if (key === 'escape') setTyping(null);
    else if (key === 'tab') show(open.draft, canChat && !open.chat);
    else show(edited(open.draft, key) ?? open.draft);
  };

  // Pasted chat is one message. Elsewhere each whole line counts as typed, and the rest waits for Enter.
  const paste = (text: string): void => {
    const lines = typing?.chat ? [text] : text.split(/\r\n?|\n/);
    let draft = typing?.draft ?? draftOf('');
    for (const line of lines.slice(0, -1)) {
      submit(textOf(withText(draft, line)));
      draft = draftOf('');
    }
    show(withText(draft, lines.at(-1) ?? ''));
  };

  useInputs((input) => {
    if (input.type === 'paste') paste(input.text);
    else if (input.type !== 'key') return false;
    else if (typing) whileOpen(typing, input.key);
    else return whileClosed(input.key, input.clicked);
    return true;
  });
}
