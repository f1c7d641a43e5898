import type { Color } from '../../board/grid.ts';
import { MAX_OFFER_COUNT, type Opening, type Step } from '../../board/opening-steps.ts';
import type { Rule } from '../../board/rules.ts';
import type { GameResult } from '../../game/result.ts';
import { formatTimeControl, type GameSetup } from '../../game/setup.ts';
import type { Opponent } from '../../session/api.ts';
import { translations } from './language.ts';

export const gameText = translations(
  {
    colors: { black: 'Black', white: 'White' } satisfies Record<Color, string>,
    rules: { freestyle: 'freestyle', standard: 'standard', renju: 'renju', caro: 'caro' } satisfies Record<
      Rule,
      string
    >,
    openings: {
      free: 'free opening',
      pro: 'pro',
      'long-pro': 'long pro',
      swap: 'swap',
      swap2: 'swap2',
      taraguchi: 'Taraguchi-10',
      soosyrv: 'Soosyrv-8',
    } satisfies Record<Opening, string>,
    results: {
      five: (winner: string) => `${winner} wins with five in a row.`,
      resign: (winner: string) => `${winner} wins by resignation.`,
      time: (winner: string) => `${winner} wins on time.`,
      absent: (winner: string) => `${winner} wins: opponent absent.`,
      'full-board': () => 'Draw: the board is full.',
      passes: () => 'Draw: both passed.',
      agreement: () => 'Draw by agreement.',
      abandoned: () => 'The game was abandoned.',
    } satisfies Record<GameResult['reason'], (winner: string) => string>,
    computer: (level: number) => `Computer ${level}`,
    secondPlayer: 'Guest',
    stones: { black: 'a black stone', white: 'a white stone' },
    place: (stone: string, where: string) => `Place ${stone}${where}.`,
    centre: ' on the centre',
    within: (side: number) => ` within the central ${side}x${side}`,
    outside: (side: number) => ` outside the central ${side}x${side}`,
    choose: 'Choose your colour: /black or /white.',
    chooseOrAdd: 'Choose /black or /white, or add /two stones and let the other choose.',
    chooseOrOffer: 'Choose /black or /white, or stay Black and offer /ten fifth moves.',
    count: `Say how many fifth moves Black must offer: /count 1 to ${MAX_OFFER_COUNT}.`,
    offer: 'Offer a fifth move. No two offers may be symmetric.',
    pick: 'Keep one of the offered fifth moves.',
  },
  {
    colors: { black: '黑方', white: '白方' },
    rules: { freestyle: '无禁手', standard: '标准', renju: '连珠', caro: '越南规则' },
    openings: {
      free: '自由开局',
      pro: '职业开局',
      'long-pro': '长职业开局',
      swap: '三手交换',
      swap2: '二次交换',
      taraguchi: '塔拉山口-10',
      soosyrv: '索索夫-8',
    },
    results: {
      five: (winner) => `${winner}连成五子获胜。`,
      resign: (winner) => `一方认输，${winner}获胜。`,
      time: (winner) => `一方超时，${winner}获胜。`,
      absent: (winner) => `一方缺席，${winner}获胜。`,
      'full-board': () => '棋盘已满，和棋。',
      passes: () => '双方都停一手，和棋。',
      agreement: () => '双方同意和棋。',
      abandoned: () => '对局作废。',
    },
    computer: (level) => `电脑 ${level} 级`,
    secondPlayer: '客人',
    stones: { black: '一颗黑子', white: '一颗白子' },
    place: (stone, where) => `请${where}下${stone}。`,
    centre: '在天元',
    within: (side) => `在中央 ${side}x${side} 之内`,
    outside: (side) => `在中央 ${side}x${side} 之外`,
    choose: '请选择执子：/black 执黑，/white 执白。',
    chooseOrAdd: '请选 /black 或 /white，或用 /two 再下两子，让对方选。',
    chooseOrOffer: '请选 /black 或 /white，或用 /ten 继续执黑并给出十个打点。',
    count: `请指定黑方第五手的打点数：/count 1 到 ${MAX_OFFER_COUNT}。`,
    offer: '请给出一个第五手打点，各打点不得对称。',
    pick: '请从打点中保留一个作为第五手。',
  },
);

/** `renju · 15x15 · swap2 · 5+3`, without the parts that are not in use. */
export function describeSetup({ rule, size, opening, clock }: GameSetup): string {
  const { rules, openings } = gameText();
  return [rules[rule], `${size}x${size}`, opening !== 'free' && openings[opening], clock && formatTimeControl(clock)]
    .filter(Boolean)
    .join(' · ');
}

/** The winner is called by colour unless `winnerName` is given. */
export function describeResult(result: GameResult, winnerName?: string): string {
  const text = gameText();
  return text.results[result.reason](winnerName ?? (result.winner ? text.colors[result.winner] : ''));
}

/** What to do at a step, said to the player who must do it. `stone` is the colour of the next stone. */
export function describeStep(step: Step, stone: Color): string {
  const text = gameText();
  if (step.kind === 'choose') {
    return step.branch === 'add-two' ? text.chooseOrAdd : step.branch ? text.chooseOrOffer : text.choose;
  }
  if (step.kind !== 'place') return text[step.kind];
  if (!step.zone) return text.place(text.stones[stone], '');
  const { nearest, farthest } = step.zone;
  const where =
    nearest > 0 ? text.outside(2 * nearest - 1) : farthest > 0 ? text.within(2 * farthest + 1) : text.centre;
  return text.place(text.stones[stone], where);
}

/** For `OfflineOptions`. An external engine names itself. */
export function opponentName(opponent: Opponent): string {
  return opponent.kind === 'level' ? gameText().computer(opponent.level) : gameText().secondPlayer;
}
