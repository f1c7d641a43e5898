import type { Opening } from '../board/opening-steps.ts';
import type { Rule } from '../board/rules.ts';

export const RULE_NAMES: Readonly<Record<Rule, string>> = {
  freestyle: 'Freestyle',
  standard: 'Standard',
  renju: 'Renju',
  caro: 'Caro',
};

/** The first match counts. Numbers are the Gomocup protocol's; KataGomo runs its words together after `basicrule`. */
const SPELLINGS: readonly (readonly [RegExp, Rule, Opening?])[] = [
  [/soosyrv|索索夫/i, 'renju', 'soosyrv'],
  [/taraguchi|塔拉/i, 'renju', 'taraguchi'],
  [/free|fastgame|无禁|^gomoku$|^0$/i, 'freestyle'],
  [/renju|yamaguchi|^rif$|连珠|有禁|^4$/i, 'renju'],
  [/standard|^1$/i, 'standard'],
  [/caro|^9$/i, 'caro'],
];

/** The rule that another program means by this name, or null. */
export function ruleNamed(name: string): { rule: Rule; opening: Opening } | null {
  const trimmed = name.trim();
  const spelling = SPELLINGS.find(([pattern]) => pattern.test(trimmed));
  return spelling ? { rule: spelling[1], opening: spelling[2] ?? 'free' } : null;
}
