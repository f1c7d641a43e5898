import { createHash } from 'node:crypto';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { deserialize, serialize } from 'node:v8';
import { writeFileSync } from 'atomically';
import type { Learner } from './learner.ts';

interface Saved {
  readonly step: number;
  readonly state: readonly Uint8Array[];
}

/** Where a fit has got to. Its name comes from `run`, so only the same run finds it again. */
export class Checkpoint {
  private readonly path: string;

  constructor(
    private readonly learner: Learner,
    beside: string,
    run: unknown,
  ) {
    const name = createHash('sha256').update(JSON.stringify(run)).digest('hex').slice(0, 8);
    this.path = `${beside}.${name}.checkpoint`;
  }

  /** Puts the learner back as it was saved, and returns the steps made by then, or 0. */
  restore(): number {
    if (!existsSync(this.path)) return 0;
    const { step, state } = deserialize(readFileSync(this.path)) as Saved;
    for (const [index, bytes] of state.entries()) this.learner.state[index]!.set(bytes);
    return step;
  }

  save(step: number): void {
    writeFileSync(this.path, serialize({ step, state: this.learner.state } satisfies Saved));
  }

  remove(): void {
    rmSync(this.path, { force: true });
  }
}
