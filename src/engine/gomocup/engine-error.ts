export type EngineErrorCode =
  /** The command line is empty or has an unclosed quote. */
  | 'engine-bad-command'
  | 'engine-not-found'
  /** The file exists but the system will not run it; `detail` is the system's code. */
  | 'engine-not-runnable'
  /** `detail` is the exit status and the last line of its standard error. */
  | 'engine-crashed'
  | 'engine-stalled'
  /** It answered ERROR; `detail` is its reason. */
  | 'engine-refused'
  /** `detail` is the move. */
  | 'engine-illegal-move';

/** An external engine has failed, and its process is gone. Both texts are safe to print. */
export class EngineError extends Error {
  readonly code: EngineErrorCode;
  readonly engine: string;
  readonly detail: string;

  constructor(code: EngineErrorCode, engine: string, detail = '') {
    super(code);
    this.code = code;
    this.engine = printable(engine);
    this.detail = printable(detail);
  }
}

const MAX_TEXT_LENGTH = 200;

export function printable(text: string): string {
  return text.replace(/\p{C}/gu, ' ').trim().slice(0, MAX_TEXT_LENGTH);
}
