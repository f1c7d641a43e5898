import { colorOfMove } from '../src/board/grid.ts';
import { isDecisive, winChanceOf } from '../src/engine/search/score.ts';
import { readGames } from './games.ts';

const BANDS = 10;

/** A table of the winning chances that the engine gave, beside what the games then brought. A draw counts half. */
export function calibrate(paths: readonly string[]): string[] {
  const bands = Array.from({ length: BANDS }, () => ({ positions: 0, given: 0, scored: 0 }));
  for (const { moves, scores, winner } of paths.flatMap(readGames)) {
    const opening = moves.split(' ').length - scores.length;
    for (const [index, score] of scores.entries()) {
      if (score === null || isDecisive(score)) continue;
      const chance = winChanceOf(score);
      const band = bands[Math.min(BANDS - 1, Math.floor(chance * BANDS))]!;
      band.positions++;
      band.given += chance;
      band.scored += winner === null ? 0.5 : Number(winner === colorOfMove(opening + index));
    }
  }
  const percent = (sum: number, count: number): string => `${((100 * sum) / count).toFixed(1)}%`.padStart(6);
  return bands
    .filter(({ positions }) => positions > 0)
    .map(
      ({ positions, given, scored }) =>
        `given ${percent(given, positions)}  scored ${percent(scored, positions)}  in ${positions} positions`,
    );
}
