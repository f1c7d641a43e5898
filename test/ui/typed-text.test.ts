import { afterEach, expect, test } from 'vitest';
import { readsAsWords } from '../../src/ui/game/commands.ts';
import { parseTyped } from '../../src/ui/line/commands.ts';
import { describeResult } from '../../src/ui/text/game.ts';
import { setLanguage } from '../../src/ui/text/language.ts';

afterEach(() => setLanguage('en'));

test('words are told from a mistyped move', () => {
  const words = ['gg', 'good luck', 'back in 5', '5 min', '你好', '等5分钟', ':)', '666'];
  const moves = ['h', 'hh8', 'h88x', 'h8 i9', 'ｈｈ８'];
  expect([...words, ...moves].filter(readsAsWords)).toEqual(words);
});

test('a mistyped command gets the nearest one, and a far one gets none', () => {
  expect(['/resgn', '/udno', '/xyzzy'].map((line) => parseTyped(line)?.message)).toEqual([
    'There is no command /resgn. Did you mean /resign?',
    'There is no command /udno. Did you mean /undo?',
    'There is no command /xyzzy. /help lists them.',
  ]);
});

test.each(['resign', 'time', 'absent'])('a loss by %s is not blamed on "the opponent" in Chinese', (reason) => {
  setLanguage('zh');
  expect(describeResult({ winner: 'black', reason }, '水獭')).toMatch(/^一方..，水獭获胜。$/);
});
