import { type Place, RecordError } from '../problem.ts';
import { splitLines } from '../reading.ts';

export interface Property {
  /** In capitals. */
  readonly name: string;
  readonly values: [string, ...string[]];
  /** Where it starts in the text. */
  readonly at: number;
}

const SPACE = /\s*/y;
const CAPITAL_Z = 'Z'.charCodeAt(0);
const RETURN = '\r'.charCodeAt(0);
const CLOSING_BRACKET = ']'.charCodeAt(0);
const BACKSLASH = '\\'.charCodeAt(0);

/** Walks over SGF text. It knows the punctuation, and nothing of what a property means. */
export class Scanner {
  readonly text: string;
  at = 0;

  constructor(text: string) {
    this.text = text;
  }

  /** The next character that is not white space; empty at the end. */
  peek(): string {
    if (this.at >= this.text.length) return '';
    const code = this.text.charCodeAt(this.at);
    if (!(code > 32 && code < 127)) {
      SPACE.lastIndex = this.at;
      SPACE.test(this.text);
      this.at = SPACE.lastIndex;
    }
    return this.text.charAt(this.at);
  }

  take(mark: string): boolean {
    if (this.peek() !== mark) return false;
    this.at++;
    return true;
  }

  isAtNodeEnd(): boolean {
    const next = this.peek();
    return next === ';' || next === '(' || next === ')';
  }

  /** The properties from here to the end of the node. */
  properties(): Property[] {
    const properties: Property[] = [];
    while (!this.isAtNodeEnd()) {
      const at = this.at;
      const name = this.name();
      if (this.peek() !== '[') throw this.unexpected(this.peek() === '' ? this.at : at);
      const values: Property['values'] = [this.value()];
      while (this.peek() === '[') values.push(this.value());
      properties.push({ name, values, at });
    }
    return properties;
  }

  unexpected(at = this.at): RecordError {
    if (at >= this.text.length) return new RecordError({ code: 'cut-short' }, this.placeOf(this.text.trimEnd().length));
    const [text = ''] = splitLines(this.text.slice(at, at + 12));
    return new RecordError({ code: 'unexpected', text }, this.placeOf(at));
  }

  placeOf(at: number): Place {
    const lines = splitLines(this.text.slice(0, at));
    return { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
  }

  private name(): string {
    const { text, at: start } = this;
    // One writer has a property named 5A.
    let hasLowerCase = false;
    for (let code = text.charCodeAt(start); isLetterOrDigit(code); code = text.charCodeAt(++this.at)) {
      hasLowerCase ||= code > CAPITAL_Z;
    }
    if (this.at === start) throw this.unexpected();
    const name = text.slice(start, this.at);
    if (!hasLowerCase) return name;
    // Old files spell names out, as in AddBlack, and only their capitals count.
    return name.length > 2 && /[A-Z]/.test(name) ? name.replace(/[a-z]/g, '') : name.toUpperCase();
  }

  private value(): string {
    const { text } = this;
    const start = this.at + 1;
    let isVerbatim = true;
    let end = start;
    for (let code = text.charCodeAt(end); code !== CLOSING_BRACKET; code = text.charCodeAt(end)) {
      if (end >= text.length) throw new RecordError({ code: 'cut-short' }, this.placeOf(this.at));
      if (code === BACKSLASH || code === RETURN) isVerbatim = false;
      end += code === BACKSLASH ? 2 : 1;
    }
    this.at = end + 1;
    const value = text.slice(start, end);
    // A backslash before a line end is a soft break, which is no part of the text.
    return isVerbatim ? value : value.replace(/\r\n?/g, '\n').replace(/\\(?:\n|(.))/gs, '$1');
  }
}

function isLetterOrDigit(code: number): boolean {
  return (code >= 65 && code <= CAPITAL_Z) || (code >= 97 && code <= 122) || (code >= 48 && code <= 57);
}
