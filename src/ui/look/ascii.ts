const STAND_INS: Readonly<Record<string, string>> = {
  X: '●',
  O: '○',
  '-': '─━·–—',
  '|': '│┃▌▏▕',
  '+': '┌┐└┘├┤┬┴┼╭╮╰╯',
  '#': '█▇▆▅■',
  _: '▁▂▃▄',
  '.': '…░',
  '<': '←‹◂◀',
  '>': '→›▸▶❯',
  '^': '↑▲',
  v: '↓▼✓',
  x: '×✗',
  '*': '•◆★',
  '"': '“”',
  "'": '‘’',
};

const ASCII_FOR = new Map(
  Object.entries(STAND_INS).flatMap(([ascii, symbols]) => [...symbols].map((symbol) => [symbol, ascii] as const)),
);
const SYMBOLS = new RegExp(`[${[...ASCII_FOR.keys()].join('')}]`, 'g');

/** Replaces each symbol that screens draw with by one ASCII character, so that columns stay where they are. */
export function toAscii(text: string): string {
  return text.replace(SYMBOLS, (symbol) => ASCII_FOR.get(symbol) ?? symbol);
}
