import type { ThemeName } from '../../settings/file.ts';
import { blend, type Depth, fitColor, type Hex } from './color.ts';

/** An Ink colour, or undefined where the terminal shows none. */
export type Paint = string | undefined;

/** How things are drawn on this terminal with the user's theme. Text colours read well on dark and on light. */
export interface Look {
  readonly depth: Depth;
  /** Pictures must use ASCII alone. Text is converted by itself. */
  readonly ascii: boolean;
  /** Whether secondary text may be dimmed. */
  readonly dim: boolean;
  readonly accent: Paint;
  readonly good: Paint;
  readonly bad: Paint;
  readonly info: Paint;
  readonly board: BoardColors;
  /** Any other colour, with its name among the 16, such as `color('#3f8fd2', 'blue')`. */
  color(hex: Hex, basic: string): Paint;
}

export type BoardColors = Readonly<
  Record<
    | 'wood'
    | 'shaded'
    | 'line'
    | 'label'
    | 'black'
    | 'white'
    | 'otherBlack'
    | 'otherWhite'
    | 'ghostBlack'
    | 'ghostWhite'
    | 'cursor'
    | 'cursorSquare'
    | 'last'
    | 'lastSquare'
    | 'win'
    | 'forbidden'
    | 'hint',
    Paint
  >
>;

/** Among the 16 colours only these two make a board on which both stones show. */
const YELLOW = { wood: 'yellow', cursor: 'blue', cursorSquare: 'blueBright', ghostBlack: 'blackBright' };
const CYAN = { wood: 'cyan', cursor: 'yellowBright', cursorSquare: 'yellowBright', ghostBlack: 'blue' };
type BasicColors = typeof YELLOW;

type Palette = Readonly<
  Record<'wood' | 'line' | 'label' | 'black' | 'white' | 'cursor' | 'cursorSquare' | 'alert' | 'win' | 'hint', Hex>
> & {
  readonly basic: BasicColors;
};

// Every board is of middle lightness, so that both stones stand out from it. Most of the usual colours are among
// the 256, whose codes are half as long to parse and to send.
export const PALETTES: Readonly<Record<ThemeName, Palette>> = {
  wood: {
    wood: '#d4a259',
    line: '#875f00',
    label: '#303030',
    black: '#000000',
    white: '#ffffff',
    cursor: '#0000af',
    cursorSquare: '#5f87d7',
    alert: '#d70000',
    win: '#2f9e57',
    hint: '#0a6630',
    basic: YELLOW,
  },
  paper: {
    wood: '#b5ad98',
    line: '#756e5e',
    label: '#3b3832',
    black: '#141414',
    white: '#ffffff',
    cursor: '#0b3ea8',
    cursorSquare: '#5f87d7',
    alert: '#c01818',
    win: '#3f9c62',
    hint: '#0a6630',
    basic: YELLOW,
  },
  slate: {
    wood: '#5f7890',
    line: '#3c4f62',
    label: '#eef2f6',
    black: '#0b0d10',
    white: '#f6f8fa',
    cursor: '#ffdf5f',
    cursorSquare: '#ffd700',
    alert: '#ff7a66',
    win: '#c08a1e',
    hint: '#9bf5b4',
    basic: CYAN,
  },
  contrast: {
    wood: '#008787',
    line: '#003a3a',
    label: '#ffffff',
    black: '#000000',
    white: '#ffffff',
    cursor: '#ffff00',
    cursorSquare: '#ffff00',
    alert: '#ffaf00',
    win: '#d700af',
    hint: '#ffff00',
    basic: CYAN,
  },
};

export function makeLook(theme: ThemeName, depth: Depth, ascii: boolean): Look {
  const color = (hex: Hex, basic: string): Paint => fitColor(depth, hex, basic);
  const { wood, line, label, black, white, cursor, cursorSquare, alert, win, hint, basic } = PALETTES[theme];
  // The terminal's own text colour is the one with most contrast to its background.
  const textColor = theme === 'contrast' ? (): Paint => undefined : color;
  return {
    depth,
    ascii,
    dim: theme !== 'contrast',
    accent: textColor('#d75f00', 'magenta'),
    good: textColor('#2f9e57', 'green'),
    bad: textColor('#e0483e', 'red'),
    info: textColor('#3b8bd6', 'cyan'),
    color,
    board: {
      wood: color(wood, basic.wood),
      shaded: color(blend(wood, black, 0.25), 'blackBright'),
      line: color(line, 'black'),
      label: color(label, 'black'),
      black: color(black, 'black'),
      white: color(white, 'whiteBright'),
      otherBlack: color(blend(black, white, 0.25), 'blackBright'),
      otherWhite: color(blend(white, black, 0.18), 'white'),
      ghostBlack: color(blend(wood, black, 0.45), basic.ghostBlack),
      ghostWhite: color(blend(wood, white, 0.55), 'white'),
      cursor: color(cursor, basic.cursor),
      cursorSquare: color(cursorSquare, basic.cursorSquare),
      last: color(alert, 'red'),
      lastSquare: color(blend(wood, alert, theme === 'contrast' ? 1 : 0.55), 'red'),
      win: color(win, 'magenta'),
      forbidden: color(alert, 'red'),
      hint: color(hint, basic.cursor),
    },
  };
}
