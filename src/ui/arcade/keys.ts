import { type Direction, turned } from '../../arcade/grid.ts';
import type { Input } from '../../arcade/input.ts';
import type { Key } from '../terminal/input.ts';

const MOVES: Readonly<Record<Key, Direction | null>> = {
  w: 'n',
  a: 'w',
  s: 's',
  d: 'e',
  q: 'nw',
  e: 'ne',
  z: 'sw',
  c: 'se',
  x: null,
  up: 'n',
  left: 'w',
  down: 's',
  right: 'e',
  // The corners of the numeric keypad.
  home: 'nw',
  'page-up': 'ne',
  end: 'sw',
  'page-down': 'se',
};

const SHOTS: Readonly<Record<Key, Direction | null>> = {
  i: 'n',
  j: 'w',
  k: 's',
  ',': 's',
  l: 'e',
  u: 'nw',
  o: 'ne',
  m: 'sw',
  '.': 'se',
  // A Chinese input method's full stop.
  '。': 'se',
  ' ': null,
};

/** Caps Lock and full-width letters make no difference. */
export function inputFor(pressed: Key): Input | null {
  const key = pressed.normalize('NFKC').toLowerCase().replace('shift-', '');
  if (Object.hasOwn(MOVES, key)) return { type: 'move', direction: MOVES[key] ?? null };
  return Object.hasOwn(SHOTS, key) ? { type: 'fire', direction: SHOTS[key] ?? null } : null;
}

/** Two fingers that come down together are this close. */
const CHORD_MS = 60;

/** Makes a diagonal of two keys pressed together, as players of other games expect. */
export class Chords {
  private readonly last = new Map<Input['type'], { direction: Direction | null; at: number; held: boolean }>();

  resolve({ type, direction }: Input, now: number): Input {
    const last = this.last.get(type);
    const close = last !== undefined && now - last.at <= CHORD_MS;
    this.last.set(type, { direction, at: now, held: close && last.direction === direction });
    // The repeats of a held key are as close as that, but a key that follows them is a turn.
    if (!close || last.held || direction?.length !== 1) return { type, direction };
    const side = [-1, 1].find((side) => turned(direction, 2 * side) === last.direction);
    return { type, direction: side ? turned(direction, side) : direction };
  }
}
