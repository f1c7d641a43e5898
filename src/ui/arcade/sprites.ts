import type { Body } from '../../arcade/bodies.ts';
import { type Direction, type Spot, VECTORS } from '../../arcade/grid.ts';
import { type Battle, BLAST_LIFE, type Blast, type Shot } from '../../arcade/shots.ts';
import type { Ink } from './inks.ts';

/** Five rows of five. `#` is the sprite's ink, `+` its shade, and a space is clear. Smaller sizes sample it. */
export type Art = readonly string[];

/** Something on a tile, as two characters and as pixels. */
export interface Sprite extends Spot {
  /** In Unicode, then in ASCII. */
  readonly glyphs: readonly [string, string];
  readonly art: Art;
  readonly ink: Ink;
  readonly shade?: Ink;
  /** Its characters are cut out of a block of its ink. */
  readonly solid?: boolean;
  /** It stands out even with no colour. */
  readonly yours?: boolean;
  readonly barrel?: { readonly direction: Direction; readonly ink: Ink };
  /** In tiles: how far behind its tile it is drawn in pixels, so that it glides. */
  readonly lag?: Spot;
}

export const ART = {
  square: ['#####', '#+++#', '#+++#', '#+++#', '#####'],
  round: [' ### ', '#+++#', '#+++#', '#+++#', ' ### '],
  dot: ['     ', ' +#+ ', ' ### ', ' +#+ ', '     '],
  cross: ['#   #', ' + + ', '  #  ', ' + + ', '#   #'],
  star: ['+ # +', ' ### ', '#####', ' ### ', '+ # +'],
  ring: ['+ # +', ' + + ', '#   #', ' + + ', '+ # +'],
  corners: ['#+ +#', '+   +', '     ', '+   +', '#+ +#'],
} as const satisfies Record<string, Art>;

const ARROWS: Readonly<Record<Direction, readonly [string, string]>> = {
  n: ['↑', '^'],
  ne: ['↗', '/'],
  e: ['→', '>'],
  se: ['↘', '\\'],
  s: ['↓', 'v'],
  sw: ['↙', '/'],
  w: ['←', '<'],
  nw: ['↖', '\\'],
};

/** A letter with an arrow on the side that it faces, which also tells ASCII's two meanings of a slash apart. */
export function aiming(letter: string, facing: Direction): Sprite['glyphs'] {
  const pair = (arrow: string): string => (VECTORS[facing].x < 0 ? arrow + letter : letter + arrow);
  return [pair(ARROWS[facing][0]), pair(ARROWS[facing][1])];
}

export function placed({ x, y, stepped, stride, wait }: Body): Pick<Sprite, 'x' | 'y' | 'lag'> {
  const share = wait > 1 ? (wait - 1) / Math.max(wait, stride) : 0;
  return { x, y, lag: { x: VECTORS[stepped].x * share, y: VECTORS[stepped].y * share } };
}

/** On and off, two and a half times a second. */
export const blinks = (ticks: number): boolean => (ticks & 4) > 0;

const BLAST_STAGES = [
  { glyphs: ['██', '**'], art: ART.star, ink: 'white', shade: 'yellow' },
  { glyphs: ['▓▓', '**'], art: ART.star, ink: 'yellow', shade: 'orange' },
  { glyphs: ['▒▒', '++'], art: ART.ring, ink: 'orange', shade: 'ember' },
  { glyphs: ['░░', '..'], art: ART.cross, ink: 'ember', shade: 'speck' },
] as const;

function blastSprites({ x, y, kind, age }: Blast): Sprite[] {
  if (kind === 'spark') return [{ x, y, glyphs: ['**', '**'], art: ART.cross, ink: age < 2 ? 'yellow' : 'ember' }];
  const stage = Math.floor((age * BLAST_STAGES.length) / BLAST_LIFE[kind]);
  const at = (offset: Spot, index: number): Sprite[] => {
    const look = BLAST_STAGES[index];
    return look && index >= 0 ? [{ x: x + offset.x, y: y + offset.y, ...look }] : [];
  };
  const around = kind === 'explosion' && age > 0 ? Object.values(VECTORS) : [];
  return [...at({ x: 0, y: 0 }, stage), ...around.flatMap((to) => at(to, stage + Math.abs(to.x) + Math.abs(to.y) - 1))];
}

/** Blasts, which go under the bodies. */
export const blastsOf = ({ blasts }: Battle): Sprite[] => blasts.flatMap(blastSprites);

/** Those that can hurt you are larger. */
export function shotSprite({ x, y }: Shot, hostile: boolean, ink: Ink, shade: Ink): Sprite {
  return { x, y, glyphs: hostile ? ['()', '()'] : ['• ', '. '], art: ART.dot, ink, shade: hostile ? ink : shade };
}
