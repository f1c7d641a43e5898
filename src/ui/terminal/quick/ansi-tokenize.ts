/**
 * The bundle uses this in place of the library with which Ink splits styled text into characters. Ink does that for all
 * the text of every frame, though little of it changes, so the results are remembered.
 */
import * as library from '@alcalzone/ansi-tokenize';

export * from '@alcalzone/ansi-tokenize';

const REMEMBERED = 400;

const tokensOf = new Map<string, library.Token[]>();
const charactersOf = new WeakMap<library.Token[], library.StyledChar[]>();

export function tokenize(text: string, endChar?: number): library.Token[] {
  if (endChar !== undefined) return library.tokenize(text, endChar);
  if (tokensOf.size > REMEMBERED) tokensOf.clear();
  const tokens = tokensOf.get(text) ?? library.tokenize(text);
  tokensOf.set(text, tokens);
  return tokens;
}

export function styledCharsFromTokens(tokens: library.Token[]): library.StyledChar[] {
  const characters = charactersOf.get(tokens) ?? library.styledCharsFromTokens(tokens);
  charactersOf.set(tokens, characters);
  return characters;
}
