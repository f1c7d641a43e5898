/** One typed character, or a name: `up`, `enter`, `escape`, `shift-tab`, `ctrl-c` and so on. */
export type Key = string;

export interface Mouse {
  readonly kind: 'click' | 'right-click' | 'move' | 'wheel-up' | 'wheel-down';
  /** Both count from 0. */
  readonly x: number;
  readonly y: number;
}

export type Input =
  /** `clicked` marks a key that was pressed by a click on its hint. */
  | { readonly type: 'key'; readonly key: Key; readonly clicked?: boolean }
  | { readonly type: 'paste'; readonly text: string }
  | ({ readonly type: 'mouse' } & Mouse)
  /** The terminal's answer to "where is the cursor?". */
  | { readonly type: 'position'; readonly x: number };

export function isCharacter(key: Key): boolean {
  return [...key].length === 1;
}

const ESC = '\x1b';
const PASTE_START = `${ESC}[200~`;
const PASTE_END = `${ESC}[201~`;

const CONTROL_KEYS: Readonly<Record<string, Key>> = {
  '\r': 'enter',
  '\n': 'enter',
  '\t': 'tab',
  '\b': 'backspace',
  '\x7f': 'backspace',
  [ESC]: 'escape',
};
const LETTER_KEYS: Readonly<Record<string, Key>> = { A: 'up', B: 'down', C: 'right', D: 'left', H: 'home', F: 'end' };
const NUMBER_KEYS: Readonly<Record<string, Key>> = {
  1: 'home',
  3: 'delete',
  4: 'end',
  5: 'page-up',
  6: 'page-down',
  7: 'home',
  8: 'end',
};

// What follows ESC: parameters and a final byte. The Linux console doubles the bracket for its function keys.
const SEQUENCE = /^(?:\[\[?|O)([0-?]*)[ -/]*([@-~])/;
const UNFINISHED = /^(?:(?:\[\[?|O)[0-?]*[ -/]*|\[M.{0,2})?$/s;
const LONGEST_SEQUENCE = 64;

function mouseInput(button: number, column: number, row: number): Input | null {
  const code = button & ~0b11100; // Shift, Alt and Ctrl make no difference.
  const kinds: Record<number, Mouse['kind']> = { 0: 'click', 2: 'right-click', 64: 'wheel-up', 65: 'wheel-down' };
  const kind = code & 32 ? 'move' : kinds[code];
  return kind ? { type: 'mouse', kind, x: column - 1, y: row - 1 } : null;
}

function sequenceInput(parameters: string, final: string): Input | null {
  const [first = 0, second = 0, third = 0] = parameters.replace('<', '').split(';').map(Number);
  if (parameters.startsWith('<')) return final === 'M' ? mouseInput(first, second, third) : null;
  if (final === 'R') return second > 0 ? { type: 'position', x: second - 1 } : null;
  if (final === 'Z') return { type: 'key', key: 'shift-tab' };
  if (final === 'M') return { type: 'key', key: 'enter' };
  const key = final === '~' ? NUMBER_KEYS[first] : LETTER_KEYS[final];
  return key ? { type: 'key', key: second === 2 ? `shift-${key}` : key } : null;
}

function characterInput(character: string): Input | null {
  const code = character.charCodeAt(0);
  const key = CONTROL_KEYS[character] ?? (code < 32 ? `ctrl-${String.fromCharCode(code + 96)}` : character);
  return /\p{Control}/u.test(key) ? null : { type: 'key', key };
}

/** The first input of `text` and how long it is, or null if more text is needed to tell. */
function firstInput(text: string, atEnd: boolean): [Input | null, number] | null {
  if (text.startsWith(PASTE_START)) {
    const end = text.indexOf(PASTE_END);
    if (end < 0 && !atEnd) return null;
    const pasted = text.slice(PASTE_START.length, end < 0 ? undefined : end);
    return [{ type: 'paste', text: pasted }, PASTE_START.length + pasted.length + PASTE_END.length];
  }
  if (text.startsWith(ESC)) {
    const rest = text.slice(1, LONGEST_SEQUENCE);
    if (UNFINISHED.test(rest) && !atEnd) return null;
    if (rest.startsWith('[M')) {
      // A terminal without SGR reports sends three characters, which must not be taken for keys.
      const [button = 0, column = 0, row = 0] = [2, 3, 4].map((index) => rest.charCodeAt(index) - 32);
      return [mouseInput(button, column, row), 6];
    }
    const [sequence, parameters = '', final = ''] = SEQUENCE.exec(rest) ?? [];
    if (sequence) return [sequence.startsWith('[[') ? null : sequenceInput(parameters, final), sequence.length + 1];
  }
  const [character = ''] = text;
  return [characterInput(character), text.startsWith('\r\n') ? 2 : character.length];
}

/** Splits what a terminal sends into inputs, however the text is cut into chunks. */
export class InputParser {
  #pending = '';

  /** How long to wait for the rest of an input before calling `flush`, or null with nothing pending. */
  get patienceMs(): number | null {
    if (this.#pending === '') return null;
    return this.#pending === ESC ? 25 : 1000;
  }

  push(text: string): Input[] {
    this.#pending += text;
    return this.#take(false);
  }

  flush(): Input[] {
    return this.#take(true);
  }

  #take(atEnd: boolean): Input[] {
    const inputs: Input[] = [];
    while (this.#pending !== '') {
      const first = firstInput(this.#pending, atEnd);
      if (!first) break;
      if (first[0]) inputs.push(first[0]);
      this.#pending = this.#pending.slice(first[1]);
    }
    return inputs;
  }
}
