/**
 * The bundle uses this in place of string-width, which takes longer to compile its emoji patterns than Node takes to
 * start. Text made of the characters that screens usually hold is measured here, and the library is loaded for the rest.
 */
import type fullWidth from 'string-width';

// biome-ignore lint/suspicious/noControlCharactersInRegex: a style starts with ESC
const STYLES = /\x1b\[[\d;]*m/g;
const NARROW = /[·×–—‘’“”•…‹›←-↓─-◯✓✗]/;
const WIDE = /[、。《》「」\u4e00-\u9fff！-～]/;

let library: typeof fullWidth | undefined;

export default function stringWidth(text: string, options?: Parameters<typeof fullWidth>[1]): number {
  let width = 0;
  for (const character of text.length > 1 ? text.replace(STYLES, '') : text) {
    if (character >= ' ' && character <= '~') width += 1;
    else if (WIDE.test(character)) width += 2;
    else width += NARROW.test(character) ? 1 : Number.NaN;
  }
  if (!options && !Number.isNaN(width)) return width;
  // Unlike an import, this runs the library's code only now.
  library ??= (require('string-width') as { default: typeof fullWidth }).default;
  return library(text, options);
}
