import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { EngineError } from './engine-error.ts';

const WORD = /(?:"[^"]*"|'[^']*'|\\ |[^\s"'])+/g;
const QUOTING = /"([^"]*)"|'([^']*)'|\\( )/g;

/**
 * A program and its arguments. Quotes group words, and a backslash escapes only a space, so that Windows paths
 * need no doubling. Nothing else that a shell would expand means anything, but for a leading `~/`.
 */
export function splitCommandLine(line: string): [program: string, ...args: string[]] {
  const whole = expandHome(line.trim());
  if (existsSync(whole)) return [whole];
  const [program, ...args] = (line.match(WORD) ?? []).map((word) => expandHome(word.replace(QUOTING, '$1$2$3')));
  const hasStrayQuote = line.replace(WORD, '').trim() !== '';
  if (!program || hasStrayQuote) throw new EngineError('engine-bad-command', line);
  return [program, ...args];
}

function expandHome(word: string): string {
  return word.startsWith('~/') ? homedir() + word.slice(1) : word;
}
