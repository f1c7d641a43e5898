/**
 * The bundle uses this in place of string-width, which takes longer to compile its emoji patterns than Node takes to
 * start. Plain text is measured here, and the library is loaded for the rest.
 */
import type fullWidth from 'string-width';
import { PLAIN_LINE, WIDE_CHARACTERS } from './plain.ts';

// biome-ignore lint/suspicious/noControlCharactersInRegex: a style starts with ESC
const STYLES = /\x1b\[[\d;]*m/g;

let library: typeof fullWidth | undefined;

export default function stringWidth(text: string, options?: Parameters<typeof fullWidth>[1]): number {
  const shown = text.replace(STYLES, '');
  if (!options && PLAIN_LINE.test(shown)) return shown.length + (shown.match(WIDE_CHARACTERS)?.length ?? 0);
  // Unlike an import, this runs the library's code only now.
  library ??= (require('string-width') as { default: typeof fullWidth }).default;
  return library(text, options);
}
