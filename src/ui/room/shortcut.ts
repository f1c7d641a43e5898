import { isCharacter, type Key } from '../terminal/input.ts';

export interface Shortcut {
  readonly key: Key;
  /** Without one it has no hint. */
  readonly label?: string | undefined;
  /** Keeps its hint out of a crowded row. */
  readonly unlisted?: boolean;
  /** Other lines that stand for the key. */
  readonly words?: readonly string[];
  /** Tells one question from another that has the same answers. */
  readonly about?: string;
  /** For a screen on which letters never start a message. */
  readonly instant?: boolean;
  readonly run: () => void;
}

export const YES = { key: 'y', words: ['yes', '是', '好', '同意'] } as const;
export const NO = { key: 'x', words: ['n', 'no', '否', '不', '拒绝'] } as const;

export const meaningOf = ({ key, label, about }: Shortcut): string => `${key} ${label} ${about}`;

export function shortcutForKey(key: Key, shortcuts: readonly Shortcut[]): Shortcut | undefined {
  return shortcuts.find((candidate) => candidate.key === key.normalize('NFKC'));
}

export function shortcutForLine(line: string, shortcuts: readonly Shortcut[]): Shortcut | undefined {
  const word = line.trim().toLowerCase();
  return shortcuts.find(({ key, words }) => (isCharacter(key) && key === word) || words?.includes(word));
}
