import stringWidth from 'string-width';

let segmenter: Intl.Segmenter | undefined;

/** The characters of `text` as a reader counts them. */
export function graphemes(text: string): string[] {
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/** Pads or cuts `text` to exactly `columns`, counting Chinese characters as two. */
export function fit(text: string, columns: number, align: 'left' | 'right' = 'left'): string {
  let [kept, width] = [text, stringWidth(text)];
  if (width > columns) {
    [kept, width] = ['', 0];
    for (const character of graphemes(text)) {
      if (width + stringWidth(character) >= columns) break;
      kept += character;
      width += stringWidth(character);
    }
    if (columns > 0) [kept, width] = [`${kept}…`, width + 1];
  }
  const padding = ' '.repeat(Math.max(0, columns - width));
  return align === 'left' ? kept + padding : padding + kept;
}

/** Like `fit`, but only `text` is cut, and `suffix` follows it whole. */
export function fitBefore(text: string, suffix: string, columns: number): string {
  return fit(fit(text, columns - stringWidth(suffix)).trimEnd() + suffix, columns);
}

export function widest(texts: readonly string[]): number {
  return texts.reduce((most, text) => Math.max(most, stringWidth(text)), 0);
}

/** Breaks `text` into rows of at most `columns`, at spaces or between Chinese characters. */
export function wrap(text: string, columns: number): string[] {
  const rows: string[] = [];
  let [row, width] = ['', 0];
  const words = text.match(/\p{sc=Han}[，。；：！？、）]*\s*|[^\s\p{sc=Han}]+\s*|\s+/gu) ?? [];
  for (const piece of words.flatMap((word) => (stringWidth(word) > columns ? graphemes(word) : [word]))) {
    if (row !== '' && width + stringWidth(piece.trimEnd()) > columns) {
      rows.push(row.trimEnd());
      [row, width] = ['', 0];
    }
    row += piece;
    width += stringWidth(piece);
  }
  return [...rows, row.trimEnd()];
}
