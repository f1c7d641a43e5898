import { type Input, InputParser } from './input.ts';

const CSI = '\x1b[';
// The alternate screen, no cursor, no wrapping at the margin, and bracketed paste.
const ENTER = `${CSI}?1049h${CSI}?25l${CSI}?7l${CSI}?2004h`;
const LEAVE = `${CSI}?2026l${CSI}0m${CSI}?2004l${CSI}?7h${CSI}?25h${CSI}?1049l`;
const mouseModes = (on: boolean): string =>
  [1000, 1003, 1006].map((mode) => `${CSI}?${mode}${on ? 'h' : 'l'}`).join('');

// Characters of ambiguous width, written unseen: where the cursor ends up tells how wide this terminal makes them.
const PROBE_TEXT = '●┼▄·';
const PROBE = `${CSI}H${CSI}8m${PROBE_TEXT}${CSI}0m${CSI}6n\r${CSI}K`;

export interface TerminalHandlers {
  input(inputs: Input[]): void;
  /** The window has a new size, or was lent out and is blank again. */
  reset(): void;
  /** The line and block characters do not take one column each. */
  wide(): void;
  lost(): void;
}

/** Holds the terminal in full-screen mode, and can always give it back as it was. */
export class Terminal {
  readonly #handlers: TerminalHandlers;
  readonly #parser = new InputParser();
  #patience: NodeJS.Timeout | undefined;
  #held = false;
  #mouse = false;
  #probing = true;

  constructor(handlers: TerminalHandlers) {
    this.#handlers = handlers;
    // These stay for good: a terminal that has hung up fails every later read and write.
    process.stdin.on('error', handlers.lost);
    process.stdout.on('error', handlers.lost);
    this.#listen('on');
    this.#take();
    this.write(PROBE);
  }

  get columns(): number {
    return process.stdout.columns || 80;
  }

  get rows(): number {
    return process.stdout.rows || 24;
  }

  write(text: string): void {
    if (this.#held) process.stdout.write(text);
  }

  setMouse(on: boolean): void {
    if (on !== this.#mouse) this.write(mouseModes(on));
    this.#mouse = on;
  }

  /** Ctrl-Z. Returns when the shell continues the program. */
  readonly suspend = (): void => {
    if (process.platform === 'win32') return;
    this.#giveBack();
    process.off('SIGTSTP', this.suspend);
    // The whole group stops, or a parent such as npx would keep the shell waiting.
    process.kill(0, 'SIGTSTP');
    process.on('SIGTSTP', this.suspend);
    this.#take();
    this.#handlers.reset();
  };

  close(): void {
    clearTimeout(this.#patience);
    this.#listen('off');
    this.#giveBack();
    process.stdin.pause();
  }

  #listen(method: 'on' | 'off'): void {
    process.stdin.setEncoding('utf8');
    process.stdin[method]('data', this.#read);
    process.stdin[method]('end', this.#handlers.lost);
    process.stdout[method]('resize', this.#handlers.reset);
    process[method]('exit', this.#giveBack);
    if (process.platform === 'win32') return;
    process[method]('SIGTSTP', this.suspend);
    // A window resized while the program was stopped sent its signal to the shell.
    process[method]('SIGCONT', askForSize);
  }

  #take(): void {
    this.#held = true;
    process.stdin.setRawMode(true);
    process.stdin.resume();
    this.write(ENTER + (this.#mouse ? mouseModes(true) : ''));
  }

  readonly #giveBack = (): void => {
    if (!this.#held) return;
    this.write(mouseModes(false) + LEAVE);
    this.#held = false;
    process.stdin.setRawMode(false);
  };

  readonly #read = (text: string): void => {
    clearTimeout(this.#patience);
    const inputs = this.#parser.push(text);
    const { patienceMs } = this.#parser;
    if (patienceMs !== null) this.#patience = setTimeout(() => this.#deliver(this.#parser.flush()), patienceMs);
    this.#deliver(inputs);
  };

  #deliver(inputs: Input[]): void {
    const answer = inputs.find((input) => input.type === 'position');
    if (answer && this.#probing) {
      this.#probing = false;
      if (answer.x !== PROBE_TEXT.length) this.#handlers.wide();
    }
    this.#handlers.input(inputs);
  }
}

function askForSize(): void {
  process.kill(process.pid, 'SIGWINCH');
}
