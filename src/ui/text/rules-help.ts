import type { Opening } from '../../board/opening-steps.ts';
import type { Rule } from '../../board/rules.ts';
import type { GameSetup } from '../../game/setup.ts';
import { translations } from './language.ts';

export const rulesText = translations(
  {
    title: (rule: string) => `The rule: ${rule}`,
    basics: 'Black moves first. Take turns to place a stone, and make a line across, down or on a diagonal.',
    rules: {
      freestyle: 'Five or more in a row wins.',
      standard: 'Exactly five in a row wins. Six or more does not.',
      renju:
        'Five in a row wins. Black may not make two open threes, two fours, or six in a row with one stone; those points are marked. White has no limits.',
      caro: 'Exactly five in a row wins, unless the opponent’s stones block both ends.',
    } satisfies Record<Rule, string>,
    openings: {
      free: 'Stones go anywhere from the start, which favours Black.',
      pro: 'Black starts on the centre, and Black’s second stone must be outside the central 5x5.',
      'long-pro': 'Black starts on the centre, and Black’s second stone must be outside the central 7x7.',
      swap: 'One player places the first three stones, and the other picks a colour. So make it even.',
      swap2: 'One player places three stones. The other picks a colour, or adds two stones and hands the choice back.',
      taraguchi:
        'The first five stones go in growing squares around the centre, and colours may be swapped after each. In place of the fifth, Black may offer ten moves for White to pick from.',
      soosyrv:
        'One player places three stones near the centre, and the other picks a colour. White plays and names a number; Black may swap, then offers that many fifth moves for White to pick from.',
    } satisfies Record<Opening, string>,
    clock: (minutes: number, seconds: number) =>
      `Each player has ${minutes} min, and gains ${seconds} s with each move. Running out loses.`,
  },
  {
    title: (rule) => `规则：${rule}`,
    basics: '黑方先行，双方轮流落子，在横、竖或斜线上连子。',
    rules: {
      freestyle: '连成五子或更多即胜。',
      standard: '恰好连成五子才胜，长连不算。',
      renju: '连成五子即胜。黑方不得下出三三、四四或长连，禁手点会标出；白方没有限制。',
      caro: '恰好连成五子即胜，但两端都被对方堵住时不算。',
    },
    openings: {
      free: '从第一手起可以随意落子，对黑方有利。',
      pro: '黑方第一手下天元，第二手须在中央 5x5 之外。',
      'long-pro': '黑方第一手下天元，第二手须在中央 7x7 之外。',
      swap: '一方摆出前三子，另一方选择执黑或执白，所以要摆得均衡。',
      swap2: '一方摆出三子；另一方可以选择黑白，也可以再下两子，把选择权交回去。',
      taraguchi:
        '前五手依次下在中央逐渐扩大的方格内，每手之后都可以交换。第五手黑方也可以改为给出十个打点，由白方选一个。',
      soosyrv: '一方在中央摆三子，另一方选择黑白。白方下第四手并指定打点数；黑方可以交换，随后给出打点，由白方选一个。',
    },
    clock: (minutes, seconds) => `每方 ${minutes} 分钟，每下一手加 ${seconds} 秒，超时判负。`,
  },
);

/** A paragraph each on the rule, and on the opening and the clock where there are any. */
export function explainSetup({ rule, opening, clock }: Omit<GameSetup, 'size'>): string[] {
  const rules = rulesText();
  const paragraphs = [rules.rules[rule]];
  if (opening !== 'free') paragraphs.push(rules.openings[opening]);
  if (clock) paragraphs.push(rules.clock(Number((clock.baseMs / 60_000).toFixed(2)), clock.incrementMs / 1000));
  return paragraphs;
}
