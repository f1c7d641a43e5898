/** Bits of colour, as Node's `getColorDepth` gives them: none, 16, 256 or millions. */
export type Depth = 1 | 4 | 8 | 24;

export type Hex = `#${string}`;

const channels = (hex: Hex): number[] => [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));

export function blend(base: Hex, over: Hex, share: number): Hex {
  const top = channels(over);
  const mixed = channels(base).map((value, index) => Math.round(value + ((top[index] ?? 0) - value) * share));
  return `#${mixed.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}

const CUBE_LEVELS = [0, 95, 135, 175, 215, 255];

/** The nearest of the 256 colours. Ink's own conversion takes the cube's levels to be even, which they are not. */
function nearestIndexed(hex: Hex): { index: number; exact: boolean } {
  const wanted = channels(hex);
  const steps = wanted.map((value) => (value < 48 ? 0 : Math.max(1, Math.round((value - 55) / 40))));
  const mean = wanted.reduce((sum, value) => sum + value) / 3;
  const grey = Math.min(23, Math.max(0, Math.round((mean - 8) / 10)));
  const error = (level: (index: number) => number): number =>
    wanted.reduce((sum, value, index) => sum + (value - level(index)) ** 2, 0);
  const [asGrey, inCube] = [error(() => 8 + 10 * grey), error((index) => CUBE_LEVELS[steps[index] ?? 0] ?? 0)];
  return {
    index: asGrey < inCube ? 232 + grey : 16 + steps.reduce((index, step) => index * 6 + step, 0),
    exact: Math.min(asGrey, inCube) === 0,
  };
}

/** A colour in the form that this terminal can show. `basic` names it among the 16. */
export function fitColor(depth: Depth, hex: Hex, basic: string): string | undefined {
  if (depth < 8) return depth === 4 ? basic : undefined;
  const { index, exact } = nearestIndexed(hex);
  return depth === 8 || exact ? `ansi256(${index})` : hex;
}

export function terminalDepth(): Depth {
  // Node takes any CI for a log with no colour, but here there is a terminal.
  const { CI: _ci, ...env } = process.env;
  if (env.NO_COLOR) return 1;
  delete env.NO_COLOR;
  return process.stdout.getColorDepth(env) as Depth;
}
