import type { Input } from '../terminal/input.ts';

/** Returns true when it has used the input, which then goes no further. */
export type InputHandler = (input: Input) => unknown;

/** Offers each input to the handlers in turn, highest rank first. */
export class InputRouter {
  #handlers: readonly { readonly rank: number; readonly handle: InputHandler }[] = [];

  add(rank: number, handle: InputHandler): () => void {
    const entry = { rank, handle };
    this.#handlers = [...this.#handlers, entry].sort((a, b) => b.rank - a.rank);
    return () => {
      this.#handlers = this.#handlers.filter((other) => other !== entry);
    };
  }

  route(input: Input): void {
    this.#handlers.some(({ handle }) => handle(input) === true);
  }
}
