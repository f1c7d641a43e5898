const BLANKS = /[\t-\r\u0085\p{Z}]+/gu;
/** Controls, direction marks and other invisibles, lone surrogates, and the letters that draw as blanks. */
const UNPRINTABLE = /(?!\u200c|\u200d)[\p{Cc}\p{Cf}\p{Cs}\p{Co}\u115f\u1160\u3164\uffa0]/gu;
/** Joiners shape emoji and Persian, but only between two other characters. */
const LOOSE_JOINERS = /(?<=^| )(?:\u200c|\u200d|\p{M})+|(?:\u200c|\u200d)+(?= |$|\u200c|\u200d)/gu;
/** A taller stack of marks would paint over the neighbouring lines. */
const STACKED_MARKS = /(\p{M}{3})\p{M}+/gu;

/** One line that is safe to print, of at most `maxLength` code points. Cleaning it again changes nothing. */
export function cleanText(text: string, maxLength: number): string {
  const printable = text
    .slice(0, maxLength * 8)
    .replace(BLANKS, ' ')
    .replace(UNPRINTABLE, '');
  return tidy([...tidy(printable)].slice(0, maxLength).join(''));
}

function tidy(text: string): string {
  return text.replace(LOOSE_JOINERS, '').replace(STACKED_MARKS, '$1').replace(/ {2,}/g, ' ').trim();
}
