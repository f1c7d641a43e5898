import chalk from 'chalk';
import type { ReactElement } from 'react';
import type { Settings } from '../../settings/file.ts';
import { openSettings } from '../../settings/store.ts';
import { terminalDepth } from '../look/color.ts';
import { makeLook } from '../look/look.ts';
import type { Input } from '../terminal/input.ts';
import { Surface } from '../terminal/surface.ts';
import { Terminal } from '../terminal/terminal.ts';
import { chooseLanguage, setLanguage } from '../text/language.ts';
import { describeSettingsProblem } from '../text/settings-problem.ts';
import type { ScreenSource, Shell, Surroundings } from './context.ts';
import { InputRouter } from './input-router.ts';
import { Committer, Root, type StackEntry } from './root.tsx';

export interface AppOptions {
  /** Stands in for the saved nickname during this run. */
  readonly name?: string;
  readonly interface?: string;
  readonly log?: string;
}

export interface Ending {
  readonly farewell?: string | undefined;
  readonly error?: unknown;
}

/** A flood of keys must not keep the network waiting, nor Ctrl-C. */
const LONGEST_TURN_MS = 10;

/** The stack of screens on a terminal. */
export class App implements Shell {
  readonly network: Shell['network'];
  readonly #onEnd: (ending: Ending) => void;
  readonly #settings = openSettings();
  readonly #router = new InputRouter();
  readonly #committer = new Committer();
  readonly #work = new Set<Promise<unknown>>();
  readonly #inputs: Input[] = [];
  readonly #terminal: Terminal;
  readonly #surface: Surface;
  #surroundings: Surroundings;
  #stack: readonly StackEntry[] = [];
  #nextId = 0;
  #name: string | undefined;
  #notice: string | null = null;
  #wide = false;
  #loading: Promise<void> | null = null;
  #stale = false;
  #advancing = false;
  #ended = false;

  constructor({ name, ...network }: AppOptions, onEnd: (ending: Ending) => void) {
    this.network = { interface: network.interface, log: network.log };
    this.#name = name;
    this.#onEnd = onEnd;
    // The look fits every colour to the terminal, and bold and inverse must work even with no colour.
    chalk.level = 3;
    this.#terminal = new Terminal({
      input: (inputs) => this.#receive(inputs),
      reset: () => this.#redraw(),
      wide: () => {
        this.#wide = true;
        this.#refresh();
      },
      lost: () => this.quit(),
    });
    this.#surface = new Surface(this.#terminal, (error) => this.end({ error }));
    this.#surroundings = this.#survey();
    if (this.#settings.problem) this.#notice = describeSettingsProblem(this.#settings.problem);
  }

  push(screen: ScreenSource): void {
    this.#open(screen, this.#stack);
  }

  replace(screen: ScreenSource): void {
    this.#open(screen, this.#stack.slice(0, -1));
  }

  back(): void {
    if (this.#stack.length <= 1) {
      this.quit(this.#notice ?? undefined);
      return;
    }
    this.#stack = this.#stack.slice(0, -1);
    this.#drawSoon();
  }

  quit(farewell?: string): void {
    this.end({ farewell });
  }

  notify(message: string | null): void {
    this.#notice = message;
    this.#drawSoon();
  }

  bell(): void {
    if (this.#settings.current.bell) this.#terminal.write('\x07');
  }

  present(): void {
    if (this.#inputs.length === 0 && !this.#ended) this.#surface.flush();
  }

  updateSettings(change: Partial<Settings>): void {
    const known = this.#settings.problem;
    this.#settings.update(change);
    const { problem } = this.#settings;
    if (problem && !known) this.#notice = describeSettingsProblem(problem);
    if (change.nickname !== undefined) this.#name = undefined;
    if (change.language) setLanguage(chooseLanguage(change.language));
    this.#refresh();
  }

  waitFor(work: Promise<unknown>): void {
    const done = (): boolean => this.#work.delete(work);
    this.#work.add(work);
    work.then(done, done);
  }

  async settled(): Promise<void> {
    while (this.#work.size > 0) await Promise.allSettled(this.#work);
  }

  /** Gives the terminal back, unmounts the screens, which closes what they hold, and waits for the closing. */
  end(ending: Ending): void {
    if (this.#ended) return;
    this.#ended = true;
    // Later, since React may be in the middle of a commit.
    queueMicrotask(async () => {
      this.#terminal.close();
      // A screen on its way may hold a session already, which only its clean-up closes.
      await this.#loading;
      if (this.#stale) this.#draw();
      this.#surface.close();
      await this.settled();
      this.#onEnd(ending);
    });
  }

  #open(source: ScreenSource, beneath: readonly StackEntry[]): void {
    const show = (screen: ReactElement): void => {
      this.#stack = [...beneath, { id: this.#nextId++, screen }];
      this.#drawSoon();
    };
    if (!(source instanceof Promise)) {
      show(source);
      return;
    }
    const fail = async (error: unknown): Promise<void> => {
      if (this.#stack.length === 0) this.end({ error });
      else this.notify((await import('../text/failures.ts')).describeFailure(error));
    };
    this.#loading = source.then(show, fail).then(() => {
      this.#loading = null;
      return this.#advance();
    });
  }

  #survey(): Surroundings {
    const { current, firstRun } = this.#settings;
    const { columns } = this.#terminal;
    // On Windows, Ink clears the screen for every frame that fills it.
    const rows = this.#terminal.rows - (process.platform === 'win32' ? 1 : 0);
    const look = makeLook(current.theme, terminalDepth(), current.ascii || this.#wide);
    const settings = { ...current, nickname: this.#name ?? current.nickname };
    this.#terminal.setMouse(current.mouse);
    this.#surface.setAscii(look.ascii);
    return { shell: this, router: this.#router, look, settings, firstRun, columns, rows };
  }

  #refresh(): void {
    if (this.#ended) return;
    this.#surroundings = this.#survey();
    this.#drawSoon();
  }

  #redraw(): void {
    this.#surface.clear();
    this.#refresh();
  }

  #receive(inputs: readonly Input[]): void {
    for (const input of inputs) {
      const key = input.type === 'key' ? input.key : null;
      if (key === 'ctrl-c') this.quit();
      else if (key === 'ctrl-z') this.#terminal.suspend();
      else if (key === 'ctrl-l') this.#redraw();
      else this.#inputs.push(input);
    }
    void this.#advance();
  }

  /** Hands out the waiting inputs, each to screens that have taken in the one before. */
  async #advance(): Promise<void> {
    if (this.#advancing) return;
    this.#advancing = true;
    const until = performance.now() + LONGEST_TURN_MS;
    while (!this.#ended) {
      await this.#committer.commit();
      if (this.#ended) return;
      if (this.#stale) this.#draw();
      else if (this.#loading || performance.now() > until || !this.#route(this.#inputs.shift())) break;
    }
    this.#advancing = false;
    if (this.#inputs.length > 0 && !this.#loading && !this.#ended) setImmediate(() => void this.#advance());
    this.present();
  }

  #route(input: Input | undefined): boolean {
    if (!input) return false;
    const pressed = input.type === 'key' || (input.type === 'mouse' && input.kind === 'click');
    if (pressed && this.#notice !== null) this.notify(null);
    this.#router.route(input);
    return true;
  }

  #drawSoon(): void {
    this.#stale = true;
    void this.#advance();
  }

  #draw(): void {
    this.#stale = false;
    if (this.#stack.length === 0) return;
    this.#surface.draw(
      <Root surroundings={this.#surroundings} stack={this.#stack} notice={this.#notice} committer={this.#committer} />,
    );
  }
}
