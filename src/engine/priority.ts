import { readdirSync } from 'node:fs';
import { constants, getPriority, setPriority } from 'node:os';

/** Only Linux gives each thread a priority of its own. Elsewhere these do nothing. */

const NICER_BY = 8;

function lower(threads: () => readonly number[]): void {
  if (process.platform !== 'linux') return;
  try {
    const priority = Math.min(constants.priority.PRIORITY_LOW, getPriority() + NICER_BY);
    for (const thread of threads()) setPriority(thread, priority);
  } catch {
    // A sandbox may refuse, which costs only some smoothness.
  }
}

export function lowerThisThread(): void {
  lower(() => [0]);
}

/** For the main thread to call. The others are V8's, which optimise code and collect garbage. */
export function lowerOtherThreads(): void {
  lower(() => {
    const threads = readdirSync('/proc/self/task').map(Number);
    // A /proc from outside this container would give numbers that mean other processes here.
    return threads.includes(process.pid) ? threads.filter((thread) => thread !== process.pid) : [];
  });
}
