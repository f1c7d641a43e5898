import { isCharacter, type Key } from '../terminal/input.ts';
import { graphemes } from './text.tsx';

/** A line being typed, split at the caret. */
export interface Draft {
  readonly before: string;
  readonly after: string;
}

export const draftOf = (text: string): Draft => ({ before: text, after: '' });
export const textOf = (draft: Draft): string => draft.before + draft.after;

/** Far above what any field accepts, so that a stray paste cannot make drawing slow. */
const LONGEST = 2000;

export function withText({ before, after }: Draft, text: string): Draft {
  const kept = text.slice(0, Math.max(0, LONGEST - before.length - after.length));
  return {
    before: before + kept.replace(/\r\n|[\r\n\t]/g, ' ').replace(/[\p{Control}\p{Bidi_Control}\p{Surrogate}]/gu, ''),
    after,
  };
}

/** The draft after a key, or null if the key does no editing. */
export function edited(draft: Draft, key: Key): Draft | null {
  if (isCharacter(key)) return withText(draft, key);
  const { before, after } = draft;
  const previous = graphemes(before).at(-1) ?? '';
  const next = graphemes(after)[0] ?? '';
  const [head, tail] = [before.slice(0, before.length - previous.length), after.slice(next.length)];
  switch (key) {
    case 'backspace':
      return { before: head, after };
    case 'delete':
      return { before, after: tail };
    case 'left':
      return { before: head, after: previous + after };
    case 'right':
      return { before: before + next, after: tail };
    case 'home':
    case 'ctrl-a':
      return { before: '', after: before + after };
    case 'end':
    case 'ctrl-e':
      return draftOf(before + after);
    case 'ctrl-u':
      return { before: '', after };
    case 'ctrl-k':
      return draftOf(before);
    case 'ctrl-w':
      return { before: before.replace(/\S*\s*$/, ''), after };
    default:
      return null;
  }
}
