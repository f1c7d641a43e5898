import type { Spot } from '../../arcade/grid.ts';
import type { Names } from '../../room/live/live.ts';
import type { Look, Paint } from '../look/look.ts';
import type { Size } from '../shell/page.tsx';
import type { Drawing } from './field.ts';

/** How long into a round the status still says what to do. */
export const INTRO_TICKS = 60;

export interface Phrase {
  readonly text: string;
  readonly color?: Paint;
  readonly weight?: 'bold' | 'dim';
}

/** A row of figures: some at its left end, and some at its right. */
export type Readout = readonly [left: readonly Phrase[], right: readonly Phrase[]];

export interface Viewer {
  /** Your seat. */
  readonly you: number | null;
  readonly names: Names;
  readonly look: Look;
}

/** How one game is shown. */
export interface Stage<World> {
  /** The least room for its picture. */
  readonly needs: Size;
  /** Whether it has diagonals and shots. */
  readonly shooting: boolean;
  draw(world: World, viewer: Viewer, room: Size): Drawing;
  /** Above the picture, which is `columns` wide. A window with one row to spare shows only the first. */
  readouts(world: World, viewer: Viewer, columns: number): Readout[];
  /** What the player needs to know right now, if anything. */
  status(world: World, viewer: Viewer): string | null;
  /** Where a click is aimed from. */
  muzzle?(world: World, you: number): Spot | undefined;
}

export const heart = (look: Look): string => (look.ascii ? '#' : '♥');

export function gauge(value: number, most: number, color: Paint, mark = '■'): Phrase[] {
  const lit = Math.max(0, Math.min(most, value));
  return [
    { text: mark.repeat(lit), color },
    { text: '·'.repeat(most - lit), weight: 'dim' },
  ];
}
