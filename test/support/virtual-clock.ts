import type { Cancel, Clock } from '../../src/protocol/api.ts';

interface Timer {
  at: number;
  order: number;
  run: (() => void) | null;
}

const earlier = (a: Timer, b: Timer) => a.at < b.at || (a.at === b.at && a.order < b.order);

/** Time that jumps from one timer to the next. Timers due together run in the order in which they were set. */
export class VirtualClock implements Clock {
  private time = 0;
  private count = 0;
  private readonly heap: Timer[] = [];

  now() {
    return this.time;
  }

  after(ms: number, run: () => void): Cancel {
    const timer: Timer = { at: this.time + Math.max(0, ms), order: this.count++, run };
    const { heap } = this;
    let index = heap.length;
    while (index > 0 && earlier(timer, heap[(index - 1) >> 1])) {
      heap[index] = heap[(index - 1) >> 1];
      index = (index - 1) >> 1;
    }
    heap[index] = timer;
    return () => {
      timer.run = null;
    };
  }

  /** Timers that have neither run nor been cancelled. */
  get pending() {
    return this.heap.filter((timer) => timer.run).length;
  }

  /** Runs timers until `done` holds, and says whether it did within `limitMs`. */
  advance(limitMs: number, done: () => boolean = () => false) {
    const end = this.time + limitMs;
    if (done()) return true;
    while (this.heap.length > 0 && this.heap[0].at <= end) {
      const { at, run } = this.pop();
      if (!run) continue;
      this.time = at;
      run();
      if (done()) return true;
    }
    this.time = end;
    return done();
  }

  private pop() {
    const { heap } = this;
    const first = heap[0];
    const last = heap.pop() as Timer;
    if (heap.length === 0) return first;
    let index = 0;
    for (let child = 1; child < heap.length; child = 2 * index + 1) {
      if (child + 1 < heap.length && earlier(heap[child + 1], heap[child])) child++;
      if (!earlier(heap[child], last)) break;
      heap[index] = heap[child];
      index = child;
    }
    heap[index] = last;
    return first;
  }
}
