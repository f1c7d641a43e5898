import type { Point } from '../../board/point.ts';
import type { Position } from '../../board/position.ts';
import type { Engine, SearchLine } from '../api.ts';

export interface JudgeBudget {
  readonly timeMs?: number;
  /** A budget in nodes alone gives the same verdicts on every machine. */
  readonly nodes?: number;
}

export interface Verdict {
  readonly point: Point;
  /** For the side that plays `point`. */
  readonly winChance: number;
}

/** The share of candidates that go on to the next, deeper, round. */
const SURVIVORS = 1 / 3;

/** Weighs one position at full strength. All its questions share one budget; each takes a `share` of what is left. */
export class Judge {
  readonly #engine: Engine;
  readonly #position: Position;
  readonly #signal: AbortSignal | undefined;
  readonly #deadline: number | undefined;
  #nodes: number | undefined;

  constructor(engine: Engine, position: Position, budget: JudgeBudget, signal?: AbortSignal) {
    this.#engine = engine;
    this.#position = position;
    this.#signal = signal;
    this.#deadline = budget.timeMs === undefined ? undefined : performance.now() + budget.timeMs;
    this.#nodes = budget.nodes;
  }

  async bestLine(share: number, only?: readonly Point[]): Promise<SearchLine> {
    return (await this.#search(this.#position.moves, share, 1, only))[0];
  }

  /** The winning chances of the best `count` of `points`, best first. */
  async bestChances(points: readonly Point[], count: number): Promise<number[]> {
    const lines = await this.#search(this.#position.moves, 1, count, points);
    return Array.from({ length: count }, (_, rank) => (lines[rank] ?? lines.at(-1)!).winChance);
  }

  /** The point of least `cost`, found by looking ever deeper at ever fewer of them. */
  async select(points: readonly Point[], cost: (winChance: number) => number): Promise<Verdict> {
    let field: Verdict[] = points.map((point) => ({ point, winChance: 0.5 }));
    const rounds = Math.max(1, Math.ceil(Math.log(points.length) / -Math.log(SURVIVORS)));
    for (let round = 0; round < rounds; round++) {
      const judged: Verdict[] = [];
      for (const [index, { point }] of field.entries()) {
        if (this.#isSpent() && judged.length > 0) break;
        const share = 1 / ((rounds - round) * field.length - index);
        const [reply] = await this.#search([...this.#position.moves, point], share, 1);
        judged.push({ point, winChance: 1 - reply.winChance });
      }
      judged.sort((a, b) => cost(a.winChance) - cost(b.winChance));
      field = judged.slice(0, Math.ceil(judged.length * SURVIVORS));
      if (this.#isSpent()) break;
    }
    return field[0]!;
  }

  #isSpent(): boolean {
    return this.#signal?.aborted || performance.now() >= (this.#deadline ?? Number.POSITIVE_INFINITY);
  }

  async #search(
    moves: readonly Point[],
    share: number,
    lines: number,
    only?: readonly Point[],
  ): Promise<readonly [SearchLine, ...SearchLine[]]> {
    const { rule, size } = this.#position;
    const timeMs = this.#deadline && Math.max(1, (this.#deadline - performance.now()) * share);
    const maxNodes = this.#nodes === undefined ? undefined : Math.max(1, Math.round(this.#nodes * share));
    if (this.#nodes !== undefined) this.#nodes *= 1 - share;
    // Asking for `lines` is also what makes an external engine consult the built-in one.
    const request = { rule, size, moves, timeMs, maxNodes, lines, only };
    return (await this.#engine.search(request, { signal: this.#signal })).lines;
  }
}
