import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { type IPty, spawn } from '@lydell/node-pty';
import xterm, { type IBufferCell, type Terminal } from '@xterm/headless';

export const GOMOKU = resolve(import.meta.dirname, '../../dist/gomoku.cjs');

export const KEYS = {
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  home: '\x1b[H',
  end: '\x1b[F',
  pageUp: '\x1b[5~',
  pageDown: '\x1b[6~',
  enter: '\r',
  tab: '\t',
  escape: '\x1b',
  backspace: '\x7f',
  ctrlC: '\x03',
  ctrlZ: '\x1a',
};

export interface TerminalOptions {
  readonly columns?: number;
  readonly rows?: number;
  /** Undefined takes a variable away. */
  readonly env?: Record<string, string | undefined>;
  /** GOMOKU_HOME. By default a new folder, which `close` removes. */
  readonly home?: string;
  /** Goes before `node`, as `ip netns exec NAME` does. */
  readonly prefix?: readonly string[];
  /** Gives every character past ASCII two columns, as terminals set up for Chinese do for ambiguous ones. */
  readonly wide?: boolean;
}

/** A program in a pseudo-terminal, and the screen that a user would see. */
export class TestTerminal {
  readonly screen: Terminal;
  readonly pty: IPty;
  readonly home: string;
  readonly exited: Promise<{ exitCode: number; signal?: number }>;
  /** Everything that the program wrote. */
  output = '';
  readonly #ownsHome: boolean;
  readonly #watchers = new Set<() => void>();
  #running = true;

  constructor(command: readonly string[], options: TerminalOptions = {}) {
    const { columns: cols = 80, rows = 24 } = options;
    this.#ownsHome = options.home === undefined;
    this.home = options.home ?? mkdtempSync(join(tmpdir(), 'gomoku-'));
    this.screen = new xterm.Terminal({ cols, rows, allowProposedApi: true });
    if (options.wide) {
      const wcwidth = (code: number) => (code < 32 ? 0 : code < 127 ? 1 : 2);
      this.screen.unicode.register({ version: 'wide', wcwidth, charProperties: (code) => wcwidth(code) << 1 });
      this.screen.unicode.activeVersion = 'wide';
    }
    const wanted = { PATH: process.env.PATH, LANG: 'en_US.UTF-8', COLORTERM: 'truecolor', ...options.env };
    const env = Object.fromEntries(Object.entries(wanted).filter(([, value]) => value !== undefined));
    const [file = '', ...args] = [...(options.prefix ?? []), ...command];
    const name = options.env?.TERM ?? 'xterm-256color';
    this.pty = spawn(file, args, { name, cols, rows, env: { ...env, GOMOKU_HOME: this.home } });
    this.pty.onData((data) => {
      this.output += data;
      this.screen.write(data, () => {
        // A frame is looked at only when it is whole.
        if (!this.screen.modes.synchronizedOutputMode) for (const watch of this.#watchers) watch();
      });
    });
    this.screen.onData((answer) => this.type(answer));
    this.exited = new Promise((done) =>
      this.pty.onExit((exit) => {
        this.#running = false;
        this.screen.write('', () => done(exit));
      }),
    );
  }

  lines(): string[] {
    const { active } = this.screen.buffer;
    const lineAt = (y: number) =>
      active
        .getLine(active.baseY + y)
        ?.translateToString(true, 0, this.screen.cols)
        .trimEnd() ?? '';
    return Array.from({ length: this.screen.rows }, (_, y) => lineAt(y));
  }

  text(): string {
    return this.lines().join('\n');
  }

  cell(x: number, y: number): IBufferCell {
    const { active } = this.screen.buffer;
    const cell = active.getLine(active.baseY + y)?.getCell(x);
    if (!cell) throw new Error(`No cell at ${x},${y}`);
    return cell;
  }

  /** The first cell of `text` on the screen. */
  find(text: string): { x: number; y: number } {
    const y = this.lines().findIndex((line) => line.includes(text));
    const line = this.screen.buffer.active.getLine(this.screen.buffer.active.baseY + y);
    if (y < 0 || !line) throw new Error(`"${text}" is not on the screen:\n${this.text()}`);
    let x = this.screen.cols - 1;
    while (!line.translateToString(false, x).includes(text)) x--;
    return { x, y };
  }

  /** Resolves when the screen shows `wanted`, and otherwise fails with what it does show. */
  waitFor(wanted: string | RegExp | ((text: string) => boolean), timeoutMs = 30_000): Promise<void> {
    const holds = (text: string) =>
      typeof wanted === 'function'
        ? wanted(text)
        : typeof wanted === 'string'
          ? text.includes(wanted)
          : wanted.test(text);
    const failure = new Error();
    return new Promise((done, fail) => {
      const timer = setTimeout(() => {
        this.#watchers.delete(watch);
        fail(Object.assign(failure, { message: `Waited for ${wanted}, but the screen shows:\n${this.text()}` }));
      }, timeoutMs);
      const watch = () => {
        if (!holds(this.text())) return;
        clearTimeout(timer);
        this.#watchers.delete(watch);
        done();
      };
      this.#watchers.add(watch);
      if (!this.screen.modes.synchronizedOutputMode) watch();
    });
  }

  /** Sends everything in one chunk, as very fast typing does. */
  type(...keys: string[]): void {
    if (this.#running) this.pty.write(keys.join(''));
  }

  paste(text: string): void {
    this.type(`\x1b[200~${text}\x1b[201~`);
  }

  click({ x, y }: { x: number; y: number }): void {
    this.type(`\x1b[<0;${x + 1};${y + 1}M\x1b[<0;${x + 1};${y + 1}m`);
  }

  hover({ x, y }: { x: number; y: number }): void {
    this.type(`\x1b[<35;${x + 1};${y + 1}M`);
  }

  resize(columns: number, rows: number): void {
    this.screen.resize(columns, rows);
    this.pty.resize(columns, rows);
  }

  /** Saves the screen as a PNG. */
  async picture(path: string, scheme: 'dark' | 'light' = 'dark'): Promise<void> {
    const { savePicture } = await import('./terminal-picture.ts');
    savePicture(this.screen, path, scheme);
  }

  async close(): Promise<void> {
    if (this.#running) this.pty.kill('SIGKILL');
    await this.exited;
    if (this.#ownsHome) rmSync(this.home, { recursive: true, force: true });
  }
}

/** The built `gomoku` command in a pseudo-terminal. */
export function gomokuInTerminal(args: readonly string[], options?: TerminalOptions): TestTerminal {
  return new TestTerminal([process.execPath, GOMOKU, ...args], options);
}
