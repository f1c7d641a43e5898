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
// One writer has a property named 5A.
const NAME = /[A-Za-z0-9]+/y;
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

  /** The properties from here to the end of the node. */
  properties(): Property[] {
    const properties: Property[] = [];
    for (let next = this.peek(); next !== ';' && next !== '(' && next !== ')'; next = this.peek()) {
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
    NAME.lastIndex = this.at;
    if (!NAME.test(this.text)) throw this.unexpected();
    const name = this.text.slice(this.at, NAME.lastIndex);
    this.at = NAME.lastIndex;
    const capitals = name.toUpperCase();
    // Old files spell names out, as in AddBlack, and only their capitals count.
    return capitals === name || name.length <= 2 || !/[A-Z]/.test(name) ? capitals : name.replace(/[a-z]/g, '');
  }

  private value(): string {
    const { text } = this;
    const start = this.at + 1;
    let end = text.indexOf(']', start);
    while (end >= 0 && this.isEscaped(end)) end = text.indexOf(']', end + 1);
    if (end < 0) throw new RecordError({ code: 'cut-short' }, this.placeOf(this.at));
    this.at = end + 1;
    const value = text.slice(start, end);
    if (!value.includes('\\') && !value.includes('\r')) return value;
    // A backslash before a line end is a soft break, which is no part of the text.
    return value.replace(/\r\n?/g, '\n').replace(/\\(?:\n|(.))/gs, '$1');
  }

  private isEscaped(at: number): boolean {
    let before = at - 1;
    while (this.text.charCodeAt(before) === BACKSLASH) before--;
    return (at - before) % 2 === 0;
  }
}
