import { Writable } from 'node:stream';
import { type Instance, render } from 'ink';
import type { ReactNode } from 'react';
import { toAscii } from '../look/ascii.ts';
import { shorten } from './shorten.ts';

/** Low, so that a burst of keys is not drawn key by key. What someone waits for is hurried by `flush`. */
const MOST_FRAMES_A_SECOND = 20;
// Ink ends the synchronised update with its next frame, so the blank screen is never seen.
const CLEAR = '\x1b[?2026h\x1b[H\x1b[J';

export interface Screen {
  readonly columns: number;
  readonly rows: number;
  write(text: string): void;
}

/** Ink, drawing on a screen that it may lose for a while, or that may take ASCII alone. */
export class Surface {
  readonly #screen: Screen;
  readonly #onError: (error: unknown) => void;
  #ink: Instance | undefined;
  #ascii = false;

  constructor(screen: Screen, onError: (error: unknown) => void) {
    this.#screen = screen;
    this.#onError = onError;
  }

  draw(tree: ReactNode): void {
    if (this.#ink) {
      this.#ink.rerender(tree);
      return;
    }
    this.#ink = render(tree, {
      stdout: this.#stream(),
      interactive: true,
      incrementalRendering: true,
      maxFps: MOST_FRAMES_A_SECOND,
      patchConsole: false,
      exitOnCtrlC: false,
      // Screen readers are served by line mode.
      isScreenReaderEnabled: false,
    });
    this.#ink.waitUntilExit().catch(this.#onError);
  }

  /** Has Ink draw what it holds back, at the end of this turn of the event loop. */
  flush(): void {
    void this.#ink?.waitUntilRenderFlush();
  }

  /** The next frame is drawn whole, on a blank screen. */
  clear(): void {
    if (!this.#ink) return;
    this.#screen.write(CLEAR);
    this.#ink.clear();
  }

  setAscii(ascii: boolean): void {
    if (ascii !== this.#ascii) this.clear();
    this.#ascii = ascii;
  }

  close(): void {
    this.#ink?.unmount();
  }

  #stream(): Writable {
    const screen = this.#screen;
    const write = (text: string, _encoding: unknown, done: () => void): void => {
      screen.write(shorten(this.#ascii ? toAscii(text) : text));
      done();
    };
    return Object.defineProperties(new Writable({ write, decodeStrings: false }), {
      isTTY: { value: true },
      columns: { get: () => screen.columns },
      rows: { get: () => screen.rows },
    });
  }
}
