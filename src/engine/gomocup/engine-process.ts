import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from 'node:child_process';
import onExit from 'signal-exit';
import { splitCommandLine } from './command-line.ts';
import { EngineError } from './engine-error.ts';

const MAX_LINE_LENGTH = 4096;
/** How long the last words of an engine that has exited may take to arrive. */
const DRAIN_MS = 100;
const END_GRACE_MS = 1000;
const ON_WINDOWS = process.platform === 'win32';

/** One run of an external engine, as lines of text. */
export class EngineProcess {
  readonly #child: ChildProcessWithoutNullStreams;
  /** Settles, with what to blame, once the process is gone. */
  readonly #ended: Promise<EngineError>;
  #failure: EngineError | null = null;
  #reader: { readonly take: (line: string) => void; readonly fail: (error: EngineError) => void } | null = null;
  #lastComplaint = '';
  #killed = false;

  constructor(commandLine: string, onLine?: (line: string) => void) {
    const [program, ...args] = splitCommandLine(commandLine);
    try {
      // Its own process group, so that whatever a wrapper script starts can be ended with it.
      this.#child = spawn(program, args, { detached: !ON_WINDOWS, windowsHide: true });
    } catch (error) {
      throw launchFailure(program, error as NodeJS.ErrnoException);
    }
    const child = this.#child;
    const forgetOnExit = onExit(() => this.#kill());
    // A broken pipe means that it has exited, which is reported below.
    child.stdin.on('error', () => {});
    readLines(child.stderr, (line) => {
      this.#lastComplaint = line;
    });
    readLines(child.stdout, (line) => {
      onLine?.(line);
      this.#reader?.take(line);
    });
    child.once('exit', () => {
      this.#kill();
      setTimeout(() => {
        child.stdout.destroy();
        child.stderr.destroy();
      }, DRAIN_MS).unref();
    });
    this.#ended = new Promise((resolve) => {
      const end = (failure: EngineError): void => {
        forgetOnExit();
        this.#failure ??= failure;
        this.#reader?.fail(this.#failure);
        resolve(this.#failure);
      };
      child.on('error', (error) => end(launchFailure(program, error)));
      child.once('close', (status, signal) => {
        const detail = [signal ?? status, this.#lastComplaint].filter((part) => part !== '').join(': ');
        end(new EngineError('engine-crashed', commandLine, detail));
      });
    });
  }

  send(lines: readonly string[]): void {
    this.#child.stdin.write(lines.map((line) => `${line}\r\n`).join(''));
  }

  /** Sends `lines` and waits for a line that `isReply` accepts. Null when none comes in time. */
  ask(lines: readonly string[], isReply: (line: string) => boolean, timeoutMs: number): Promise<string | null> {
    if (this.#failure) return Promise.reject(this.#failure);
    return new Promise((resolve, reject) => {
      const finish = (): boolean => {
        clearTimeout(timer);
        const waiting = this.#reader === reader;
        if (waiting) this.#reader = null;
        return waiting;
      };
      const reader = {
        take: (line: string) => isReply(line) && finish() && resolve(line),
        fail: (error: EngineError) => finish() && reject(error),
      };
      // If it was this process that stood still, the reply is already in the pipe: read that first.
      const timer = setTimeout(() => setImmediate(() => finish() && resolve(null)), timeoutMs);
      this.#reader = reader;
      this.send(lines);
    });
  }

  /** Asks the engine to exit, and ends it if it does not. */
  async close(): Promise<void> {
    this.send(['END']);
    this.#child.stdin.end();
    const timer = setTimeout(() => this.#kill(), END_GRACE_MS);
    await this.#ended;
    clearTimeout(timer);
  }

  async kill(): Promise<void> {
    this.#kill();
    await this.#ended;
  }

  #kill(): void {
    const { pid, exitCode } = this.#child;
    if (pid === undefined || this.#killed) return;
    this.#killed = true;
    if (ON_WINDOWS) {
      if (exitCode === null) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'], { windowsHide: true });
      return;
    }
    try {
      process.kill(-pid, 'SIGKILL');
    } catch {
      // The whole group has exited already.
    }
  }
}

function launchFailure(program: string, { code }: NodeJS.ErrnoException): EngineError {
  return code === 'ENOENT'
    ? new EngineError('engine-not-found', program)
    : new EngineError('engine-not-runnable', program, code);
}

/** Unlike `readline`, this holds only the start of a line that never ends. */
function readLines(stream: NodeJS.ReadableStream, onLine: (line: string) => void): void {
  let partial = '';
  stream.setEncoding('utf8').on('data', (chunk: string) => {
    const lines = (partial + chunk).split(/[\r\n]/).map((line) => line.slice(0, MAX_LINE_LENGTH));
    partial = lines.pop() ?? '';
    for (const line of lines) if (line.trim()) onLine(line.trim());
  });
}
