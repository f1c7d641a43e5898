/** A game in its middle, with the stones crowded around the centre. */
export const MOVES =
  'h8 i9 g9 i7 i8 g8 h9 h7 j7 g10 f10 j8 k9 g7 f7 g6 g5 f9 e10 i6 j5 h6 j6 f6 e6 h5 e8 k4 j4 j3'.split(' ');

/** 168 moves that never make three in a row. */
export function quietMoves(): string[] {
  const points = [...'abcdefghijkl'].flatMap((letter, x) =>
    Array.from({ length: 14 }, (_, y) => ({ name: `${letter}${y + 1}`, black: ((x >> 1) + y) % 2 === 0 })),
  );
  const whites = points.filter(({ black }) => !black);
  return points.filter(({ black }) => black).flatMap(({ name }, index) => [name, whites[index]?.name ?? '']);
}
