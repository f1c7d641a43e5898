/** Ends a command with a message for the user, already translated, and no stack trace. */
export class Failure extends Error {
  /** Stable, for the `error` event of `--json`. */
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}
