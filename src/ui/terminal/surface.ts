import { Writable } from 'node:stream';
import { type Instance, render } from 'ink';
import type { ReactNode } from 'react';

/** An Ink root whose frames go to `onFrame`, whole, the moment they are drawn. */
export class Surface {
  readonly #stream: Writable & { columns: number; rows: number };
  readonly #ink: Instance;

  constructor(onFrame: (frame: string) => void) {
    const write = (frame: string, _encoding: unknown, done: () => void): void => {
      onFrame(frame);
      done();
    };
    this.#stream = Object.assign(new Writable({ write, decodeStrings: false }), { columns: 1, rows: 1 });
    // `debug` is Ink's name for unthrottled frames with no cursor movement around them.
    this.#ink = render(null, {
      stdout: this.#stream,
      debug: true,
      interactive: false,
      patchConsole: false,
      exitOnCtrlC: false,
      isScreenReaderEnabled: false,
    });
  }

  /** Every box and text renders again, changed or not. */
  draw(tree: ReactNode, columns: number): void {
    this.#stream.columns = columns;
    this.#ink.rerender(tree);
  }

  /** Rejects if a component throws. */
  ended(): Promise<unknown> {
    return this.#ink.waitUntilExit();
  }

  close(): void {
    this.#ink.unmount();
  }
}
