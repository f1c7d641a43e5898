import { readFileSync } from 'node:fs';
import { type Point, parsePoint } from '../../src/board/point.ts';
import type { SearchRequest } from '../../src/engine/api.ts';

export const pointsOf = (moves: string): Point[] => moves.split(' ').flatMap((name) => parsePoint(name) ?? []);
export const linesOf = (path: string): string[] => readFileSync(path, 'utf8').trim().split(/\r?\n/);

/** The first even openings of each rule. */
export function openings(perRule: number, size = 15): SearchRequest[] {
  return (['freestyle', 'standard', 'renju'] as const).flatMap((rule) =>
    linesOf(`test/data/openings-${rule}.txt`)
      .slice(0, perRule)
      .map((line) => ({ rule, size, moves: pointsOf(line) })),
  );
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}
