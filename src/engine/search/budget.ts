const NODES_BETWEEN_CHECKS = 64;
const NEVER = (): boolean => false;

/** Counts a search's nodes and says when it must end. */
export class Budget {
  /** Once true, every result on the way back to the root is void. */
  spent = false;
  private counted = 0;
  private stretch = 0;
  private left = 0;
  private maxNodes = 0;
  private shouldStop: () => boolean = NEVER;

  get nodes(): number {
    return this.counted + this.stretch - this.left;
  }

  start(maxNodes: number, shouldStop: () => boolean): void {
    this.counted = this.stretch = this.left = 0;
    this.maxNodes = maxNodes;
    this.shouldStop = shouldStop;
    this.check();
  }

  /** Counts one node, and returns `spent`. */
  spend(): boolean {
    if (--this.left <= 0) this.check();
    return this.spent;
  }

  /** Runs `work` with at most `nodes` of what is left. */
  lend<Result>(nodes: number, work: () => Result): Result {
    const { maxNodes } = this;
    this.maxNodes = Math.min(maxNodes, this.nodes + nodes);
    this.check();
    const result = work();
    this.maxNodes = maxNodes;
    this.check();
    return result;
  }

  /** Runs brief `work` on `nodes` of its own, even when the budget is spent. */
  aside<Result>(nodes: number, work: () => Result): Result {
    const before = { ...this };
    this.start(nodes, NEVER);
    const result = work();
    Object.assign(this, before);
    return result;
  }

  private check(): void {
    this.counted = this.nodes;
    this.spent = this.counted >= this.maxNodes || this.shouldStop();
    this.stretch = this.left = this.spent ? 0 : Math.min(NODES_BETWEEN_CHECKS, this.maxNodes - this.counted) | 0;
  }
}
