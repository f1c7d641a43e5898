import { MAX_VISITORS } from './limits.ts';

/** What the host remembers of someone who was let in, so that a new link continues where the old one broke. */
export interface Visitor {
  readonly id: number;
  readonly key: string;
  /** Chat up to this line was said before they came. */
  readonly cameAfter: number;
  run: string | null;
  lastRequest: number;
  removed: boolean;
}

export interface VisitorKey {
  readonly id: number;
  readonly key: string;
}

/** Everyone who has been let in, by key. */
export class Visitors {
  private readonly byKey = new Map<string, Visitor>();
  private lastId: number;

  constructor(known: readonly VisitorKey[], lastId: number) {
    for (const { id, key } of known) this.remember(id, key, 0);
    this.lastId = lastId;
  }

  find(key: string): Visitor | undefined {
    return this.byKey.get(key);
  }

  keysOf(ids: readonly number[]): VisitorKey[] {
    return [...this.byKey.values()].filter(({ id }) => ids.includes(id)).map(({ id, key }) => ({ id, key }));
  }

  /** When there are too many, the earliest whom `isNeeded` does not vouch for is forgotten. */
  add(key: string, cameAfter: number, isNeeded: (id: number) => boolean): Visitor {
    const spare = this.byKey.size >= MAX_VISITORS && [...this.byKey.values()].find(({ id }) => !isNeeded(id));
    if (spare) this.byKey.delete(spare.key);
    return this.remember(++this.lastId, key, cameAfter);
  }

  withId(id: number): Visitor | undefined {
    return [...this.byKey.values()].find((visitor) => visitor.id === id);
  }

  private remember(id: number, key: string, cameAfter: number): Visitor {
    const visitor = { id, key, cameAfter, run: null, lastRequest: 0, removed: false };
    this.byKey.set(key, visitor);
    return visitor;
  }
}
