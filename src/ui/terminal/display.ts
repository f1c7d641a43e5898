import { type DOMElement, measureElement } from 'ink';
import { toAscii } from '../look/ascii.ts';
import { type Cell, type Cells, sameCell } from './cell.ts';
import { Painter } from './painter.tsx';

const CSI = '\x1b[';
const moveTo = (x: number, y: number): string => `${CSI}${y + 1};${x + 1}H`;

/** Fewer unchanged cells than this cost less to write again than to jump over. */
const WORTH_A_JUMP = 12;

export interface Screen {
  readonly columns: number;
  readonly rows: number;
  write(text: string): void;
}

interface Placed {
  readonly x: number;
  readonly y: number;
  readonly cells: Cells;
}

interface Strip {
  readonly x: number;
  readonly y: number;
  readonly cells: readonly Cell[];
}

const indentOf = (line: string): number => (line === '' ? Number.POSITIVE_INFINITY : line.search(/[^ ]|$/));

/** Where a picture lies, without the rows that a box around it hides. */
function place(box: DOMElement, cells: Cells): Placed {
  const { x, y } = measureElement(box);
  let [top, bottom] = [Math.max(0, y), y + cells.length];
  for (let outer = box.parentNode; outer; outer = outer.parentNode) {
    if (outer.style.overflowY !== 'hidden') continue;
    const clip = measureElement(outer);
    [top, bottom] = [Math.max(top, clip.y), Math.min(bottom, clip.y + clip.height)];
  }
  return { x, y: top, cells: cells.slice(top - y, Math.max(0, bottom - y)) };
}

function samePlace(a: Placed, b: Placed | undefined): boolean {
  return a.x === b?.x && a.y === b.y && a.cells.length === b.cells.length && a.cells[0]?.length === b.cells[0]?.length;
}

/**
 * Puts on the terminal what changed in Ink's output.
 *
 * Ink's time for a frame grows with the coloured cells in it, changed or not. So the page that Ink lays out has an
 * empty box in place of each picture, and only a picture's changed cells are drawn, by the painter.
 */
export class Display {
  readonly #screen: Screen;
  readonly #onDue: () => void;
  readonly #painter = new Painter();
  readonly #pictures = new Map<DOMElement, Cells>();
  #page = '';
  #caret: { readonly anchor: DOMElement; readonly column: number } | null = null;
  #ascii = false;
  #due = false;
  #shown: { lines: string[]; pictures: Map<DOMElement, Placed>; caret: string } | null = null;

  /** `onDue` is called soon after a change, and should `flush` once nothing more is about to change. */
  constructor(screen: Screen, onDue: () => void) {
    this.#screen = screen;
    this.#onDue = onDue;
  }

  setPage(frame: string): void {
    this.#page = frame;
    this.#changed();
  }

  setPicture(box: DOMElement, cells: Cells | null): void {
    if (cells) this.#pictures.set(box, cells);
    else this.#pictures.delete(box);
    this.#changed();
  }

  /** Shows the terminal's own cursor, at which an input method opens. Returns what hides it again. */
  showCaret(anchor: DOMElement, column: number): () => void {
    const caret = { anchor, column };
    this.#caret = caret;
    this.#changed();
    return () => {
      if (this.#caret === caret) this.#caret = null;
      this.#changed();
    };
  }

  /** Starts again from a blank screen. */
  reset(ascii: boolean): void {
    this.#ascii = ascii;
    this.#shown = null;
    this.#changed();
  }

  close(): void {
    this.#due = false;
    this.#painter.close();
  }

  /** The changes of one turn of the event loop make one write. */
  #changed(): void {
    if (this.#due) return;
    this.#due = true;
    setImmediate(() => this.#due && this.#onDue());
  }

  flush(): void {
    if (!this.#due) return;
    this.#due = false;
    const shown = this.#shown ?? { lines: [], pictures: new Map<DOMElement, Placed>(), caret: '' };
    const lines = (this.#ascii ? toAscii(this.#page) : this.#page).split('\n');
    const pictures = new Map([...this.#pictures].map(([box, cells]) => [box, place(box, cells)]));

    // The column from which each row is erased and written again.
    const erased = Array.from({ length: this.#screen.rows }, (_, y) => {
      const [before = '', now = ''] = [shown.lines[y], lines[y]];
      return before === now ? Number.POSITIVE_INFINITY : Math.min(indentOf(before), indentOf(now));
    });
    for (const [box, before] of shown.pictures) {
      if (samePlace(before, pictures.get(box))) continue;
      erased.fill(0, before.y, before.y + before.cells.length);
      shown.pictures.delete(box);
    }

    let output = this.#shown ? '' : `${CSI}H${CSI}J`;
    for (const [y, x] of erased.entries()) {
      if (x < this.#screen.columns) output += `${moveTo(x, y)}${CSI}K${(lines[y] ?? '').slice(x)}`;
    }
    const strips = [...pictures].flatMap(([box, now]) => this.#damage(now, shown.pictures.get(box)?.cells, erased));
    const painted = this.#painter.paint(strips.map((strip) => strip.cells));
    for (const [index, { x, y }] of strips.entries()) output += moveTo(x, y) + painted[index];

    const caret = this.#caretMove();
    this.#shown = { lines, pictures, caret };
    if (output === '' && caret === shown.caret) return;
    this.#screen.write(`${CSI}?2026h${CSI}?25l${output}${caret}${CSI}?2026l`);
  }

  #caretMove(): string {
    if (!this.#caret) return '';
    const { x, y } = measureElement(this.#caret.anchor);
    return `${moveTo(x + this.#caret.column, y)}${CSI}?25h`;
  }

  /** The stretches of a picture that differ from what the terminal shows. */
  #damage(picture: Placed, before: Cells | undefined, erased: readonly number[]): Strip[] {
    const strips: Strip[] = [];
    for (const [row, cells] of picture.cells.entries()) {
      const y = picture.y + row;
      const erasedFrom = erased[y];
      if (erasedFrom === undefined) continue;
      const old = before?.[row];
      const stretches: { from: number; to: number }[] = [];
      cells.forEach((cell, column) => {
        const x = picture.x + column;
        if (x >= this.#screen.columns || (x < erasedFrom && sameCell(cell, old?.[column]))) return;
        const last = stretches.at(-1);
        if (last && column - last.to < WORTH_A_JUMP) last.to = column + 1;
        else stretches.push({ from: column, to: column + 1 });
      });
      for (const { from, to } of stretches) strips.push({ x: picture.x + from, y, cells: cells.slice(from, to) });
    }
    return strips;
  }
}
