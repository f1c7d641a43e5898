// biome-ignore-all lint/suspicious/noControlCharactersInRegex: escape sequences are what this file reads
const CSI = '\x1b[';
const NEXT_LINES = /(?:\x1b\[E){2,}/g;
const STYLE_RUNS = /(?:\x1b\[[\d;]+m){2,}/g;
const STYLE = /[345]8;(?:5;\d+|2;\d+;\d+;\d+)|\d+/g;

const isInk = (code: string): boolean => /^(3\d|9[0-7])(;|$)/.test(code);
const isGround = (code: string): boolean => /^(4\d|10[0-7])(;|$)/.test(code);

/** One sequence for a run of them, without the colours that a later one replaces. */
function mergeStyles(run: string): string {
  const codes = run.match(STYLE) ?? [];
  const [ink, ground] = [codes.findLastIndex(isInk), codes.findLastIndex(isGround)];
  const kept = codes.filter((code, index) => (isInk(code) ? index === ink : !isGround(code) || index === ground));
  return `${CSI}${kept.join(';')}m`;
}

/**
 * Ink's output in fewer bytes, to the same effect. Ink steps over unchanged rows one by one, and before the changed
 * part of a row it repeats every colour of the part that it skips.
 */
export function shorten(output: string): string {
  return output.replace(NEXT_LINES, (run) => `${CSI}${run.length / 3}E`).replace(STYLE_RUNS, mergeStyles);
}
