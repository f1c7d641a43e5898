import type { Hex } from '../look/color.ts';
import type { Look, Paint } from '../look/look.ts';

/** Each colour, and its name among the 16. A field paints its own dark floor, so it looks alike on any terminal. */
const INKS = {
  floor: ['#14171f', 'black'],
  speck: ['#262b38', 'black'],
  wall: ['#566178', 'blackBright'],
  wallLight: ['#717e99', 'blackBright'],
  brick: ['#a8582f', 'yellow'],
  mortar: ['#5f3018', 'red'],
  white: ['#ffffff', 'whiteBright'],
  black: ['#0b0d12', 'black'],
  grey: ['#737a8c', 'white'],
  red: ['#f0524a', 'redBright'],
  darkRed: ['#8f2c2a', 'red'],
  blue: ['#4f9dff', 'blueBright'],
  darkBlue: ['#27559c', 'blue'],
  cyan: ['#4fe0e6', 'cyanBright'],
  darkCyan: ['#1c7680', 'cyan'],
  green: ['#63d471', 'greenBright'],
  darkGreen: ['#2a7a3b', 'green'],
  yellow: ['#ffdd55', 'yellowBright'],
  orange: ['#ff9433', 'yellow'],
  ember: ['#8a4418', 'red'],
  violet: ['#c77dff', 'magentaBright'],
  pink: ['#ff6fa5', 'magenta'],
} as const satisfies Record<string, readonly [Hex, string]>;

export type Ink = keyof typeof INKS;
export const INK_NAMES = Object.keys(INKS) as Ink[];

const palettes = new WeakMap<Look, Record<Ink, Paint>>();

export function paletteOf(look: Look): Readonly<Record<Ink, Paint>> {
  const fitted = (ink: Ink): [Ink, Paint] => [ink, look.color(INKS[ink][0], INKS[ink][1])];
  const palette = palettes.get(look) ?? (Object.fromEntries(INK_NAMES.map(fitted)) as Record<Ink, Paint>);
  palettes.set(look, palette);
  return palette;
}

/** Pixels are half blocks in two colours. */
export const hasPixels = (look: Look): boolean => !look.ascii && look.depth > 1;
