import stringWidth from 'string-width';

const CLEAR_LINE = '\r\x1b[K';
const INTERRUPTED_STATUS = 130;

/** Runs `work` with a signal that the first Ctrl-C aborts, so that it can report what it has. */
export async function untilInterrupted<Result>(work: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
  const interrupted = new AbortController();
  const interrupt = (): void => {
    if (interrupted.signal.aborted) process.exit(INTERRUPTED_STATUS);
    process.exitCode = INTERRUPTED_STATUS;
    interrupted.abort();
  };
  process.on('SIGINT', interrupt);
  try {
    return await work(interrupted.signal);
  } finally {
    process.off('SIGINT', interrupt);
  }
}

export function hasStatusLine(): boolean {
  return Boolean(process.stderr.isTTY) && process.env.TERM !== 'dumb';
}

/** Replaces the line of progress on a terminal's standard error. An empty `text` removes it. */
export function showStatus(text: string): void {
  if (!hasStatusLine()) return;
  const chars = [...text];
  // A line that wrapped could not be replaced.
  while (chars.length > 0 && stringWidth(chars.join('')) >= (process.stderr.columns || 80)) chars.pop();
  process.stderr.write(CLEAR_LINE + chars.join(''));
}
