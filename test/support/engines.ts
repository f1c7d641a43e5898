import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Analysis, Engine, SearchControl, SearchLine, SearchRequest } from '../../src/engine/api.ts';

export const MOCK_ENGINE = fileURLToPath(new URL('../engine/gomocup/fixtures/mock-engine.mjs', import.meta.url));

/** The command line of a Gomocup engine with one of the habits in the script. */
export const mockCommand = (habit = 'plain') => `"${process.execPath}" "${MOCK_ENGINE}" ${habit}`;

export const line = (move: number, winChance = 0.5, proof: Partial<SearchLine> = {}): SearchLine => ({
  moves: [move],
  winChance,
  winIn: null,
  lossIn: null,
  ...proof,
});

type Answer = (request: SearchRequest, control: SearchControl) => SearchLine[] | Promise<SearchLine[]>;

/** An engine whose answers the test writes. It keeps what it was asked. */
export function scriptedEngine(answer: Answer): Engine & { requests: SearchRequest[] } {
  const requests: SearchRequest[] = [];
  return {
    requests,
    async search(request, control = {}) {
      requests.push(request);
      return { lines: await answer(request, control), depth: 1, nodes: 1e6, timeMs: 0 } as unknown as Analysis;
    },
    reset() {},
    async close() {},
  };
}

/** A process that has ended but was not yet collected counts as gone. */
export function isRunning(pid: number) {
  try {
    process.kill(pid, 0);
    return process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}
