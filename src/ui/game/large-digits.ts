const SHAPES: Readonly<Record<string, string>> = {
  0: '█▀█ █_█ ▀▀▀',
  1: '▀█_ _█_ ▀▀▀',
  2: '▀▀█ █▀▀ ▀▀▀',
  3: '▀▀█ ▀▀█ ▀▀▀',
  4: '█_█ ▀▀█ __▀',
  5: '█▀▀ ▀▀█ ▀▀▀',
  6: '█▀▀ █▀█ ▀▀▀',
  7: '▀▀█ __█ __▀',
  8: '█▀█ █▀█ ▀▀▀',
  9: '█▀█ ▀▀█ ▀▀▀',
  '.': '_ _ ▀',
  ':': '▄ ▄ _',
};

/** A clock's text in three rows. */
export function largeDigits(time: string): string[] {
  const shapes = [...time].map((char) => (SHAPES[char] ?? '').split(' '));
  return [0, 1, 2].map((row) =>
    shapes
      .map((shape) => shape[row])
      .join(' ')
      .replaceAll('_', ' '),
  );
}
