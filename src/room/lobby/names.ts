import { cleanText } from '../../protocol/text.ts';
import { MAX_NAME_LENGTH } from '../limits.ts';
import type { Person } from './api.ts';

const SHORTEST_TAG = 4;

export interface Named {
  readonly id: string;
  readonly nickname: string;
  /** The same for nicknames that differ only in case or width. */
  readonly folded: string;
}

const fold = (name: string): string =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\p{Cf}|\p{VS}/gu, '');

/** Without `#`, so that nobody can dress up as another's tag. */
export const plainNickname = (name: string): string => cleanText(name.replace(/[#＃﹟]/g, ' '), MAX_NAME_LENGTH) || '?';

export function named(id: string, name: string): Named {
  const nickname = plainNickname(name);
  return { id, nickname, folded: fold(nickname) };
}

/** The nickname, and after it as much of the id as tells it from its namesakes. */
export function labelOf({ id, nickname, folded }: Named, everyone: readonly Named[]): string {
  const namesakes = everyone.filter((other) => other.id !== id && other.folded === folded);
  if (namesakes.length === 0) return nickname;
  let length = SHORTEST_TAG;
  while (namesakes.some((other) => other.id.startsWith(id.slice(0, length)))) length++;
  return `${nickname}#${id.slice(0, length)}`;
}

/** By id, by name, or by name and tag. A tag still works after the namesake has left. */
export function findPerson(who: string, people: readonly Person[]): Person | 'no-such-person' | 'ambiguous-name' {
  const [name, tag = ''] = fold(who.trim()).replace(/^@/, '').split('#');
  const matches = ({ id, name: label }: Person): boolean =>
    id === who || (fold(label).replace(/^@/, '').split('#')[0] === name && id.startsWith(tag));
  const [first, second] = people.filter((person) => !person.isYou && matches(person));
  return second ? 'ambiguous-name' : (first ?? 'no-such-person');
}

/** Splits `NAME TEXT`. Names may hold spaces, so it takes the longest that someone has, or else the first word. */
export function splitAddressee(line: string, people: readonly Person[]): { who: string; text: string } {
  const words = line.trim().split(/\s+/);
  let count = Math.min(words.length, MAX_NAME_LENGTH);
  while (count > 1 && findPerson(words.slice(0, count).join(' '), people) === 'no-such-person') count--;
  return { who: words.slice(0, count).join(' '), text: words.slice(count).join(' ') };
}
