import { parsePoint } from '../../src/board/point.ts';

export function point(name: string) {
  const parsed = parsePoint(name);
  if (parsed === null) throw new Error(`Not a point: ${name}`);
  return parsed;
}

export const points = (names: string) => names.split(' ').filter(Boolean).map(point);
