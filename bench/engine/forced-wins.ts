import { readFileSync } from 'node:fs';
import { parsePoint } from '../../src/board/point.ts';
import type { Rule } from '../../src/board/rules.ts';
import type { Engine } from '../../src/engine/api.ts';

const TIME_MS = 1000;

export async function forcedWins(engine: Engine, path: string): Promise<string> {
  const lines = readFileSync(path, 'utf8').trim().split('\n');
  const times: number[] = [];
  for (const line of lines) {
    const { rule, moves } = JSON.parse(line) as { rule: Rule; moves: string };
    engine.reset();
    const points = moves.split(' ').flatMap((name) => parsePoint(name) ?? []);
    const analysis = await engine.search({ rule, size: 15, moves: points, timeMs: TIME_MS });
    if (analysis.lines[0].winIn !== null) times.push(analysis.timeMs);
  }
  const median = times.sort((a, b) => a - b)[times.length >> 1] ?? Number.NaN;
  return `${times.length} of ${lines.length} proven within ${TIME_MS} ms, the median in ${median.toFixed(1)} ms`;
}
