import { writeFileSync } from 'node:fs';
import { Resvg } from '@resvg/resvg-js';
import type { IBufferCell, Terminal } from '@xterm/headless';

const [WIDTH, HEIGHT, PADDING] = [10, 20, 14];
const SCHEMES = { dark: { ink: '#d8dae0', paper: '#17191e' }, light: { ink: '#24272e', paper: '#fcfcfa' } };
const BASIC =
  '000000 cd3131 0dbc79 c9a516 2472c8 bc3fbc 11a8cd e5e5e5 666666 f14c4c 23d18b f5f543 3b8eea d670d6 29b8db ffffff';

function indexedColor(index: number): string {
  if (index < 16) return `#${BASIC.split(' ')[index]}`;
  const level = (step: number) => (step === 0 ? 0 : 55 + 40 * step);
  const steps = [36, 6, 1].map((unit) => level(Math.floor((index - 16) / unit) % 6));
  return `rgb(${index >= 232 ? Array(3).fill(8 + 10 * (index - 232)) : steps})`;
}

function colorsOf(cell: IBufferCell, { ink, paper }: typeof SCHEMES.dark): [string, string] {
  const named = (color: number, rgb: boolean) =>
    rgb ? `#${color.toString(16).padStart(6, '0')}` : indexedColor(color);
  const front = cell.isFgDefault() ? ink : named(cell.getFgColor(), cell.isFgRGB());
  const back = cell.isBgDefault() ? paper : named(cell.getBgColor(), cell.isBgRGB());
  return cell.isInverse() ? [back, front] : [front, back];
}

type Rectangle = readonly [x: number, y: number, width: number, height: number];

/** The weight of the arms up, right, down and left. */
const ARMS: Record<string, string> = {
  '─': '0101',
  '│': '1010',
  '┌': '0110',
  '┐': '0011',
  '└': '1100',
  '┘': '1001',
  '├': '1110',
  '┤': '1011',
  '┬': '0111',
  '┴': '1101',
  '┼': '1111',
  '━': '0303',
  '┃': '3030',
  '╋': '3333',
  '┏': '0330',
  '┓': '0033',
  '┗': '3300',
  '┛': '3003',
};
const BLOCKS: Record<string, Rectangle> = {
  '▀': [0, 0, 10, 10],
  '▌': [0, 0, 5, 20],
  '▐': [5, 0, 5, 20],
  '▏': [0, 0, 1, 20],
  '▕': [9, 0, 1, 20],
  '▘': [0, 0, 5, 10],
  '▝': [5, 0, 5, 10],
  '▖': [0, 10, 5, 10],
  '▗': [5, 10, 5, 10],
};

/** Terminals draw lines and blocks themselves, to the edge of the cell, rather than from the font. */
function shapesOf(char: string): Rectangle[] | null {
  const eighths = ' ▁▂▃▄▅▆▇█'.indexOf(char);
  if (eighths >= 0) return [[0, HEIGHT - (HEIGHT * eighths) / 8, WIDTH, (HEIGHT * eighths) / 8]];
  if (BLOCKS[char]) return [BLOCKS[char]];
  if (!ARMS[char]) return null;
  const [up = 0, right = 0, down = 0, left = 0] = [...ARMS[char]].map(Number);
  const [x, y] = [(weight: number) => 5 - (weight >> 1), (weight: number) => 10 - (weight >> 1)];
  return [
    [x(up), 0, up, y(up) + up],
    [x(right), y(right), WIDTH - x(right), right],
    [x(down), y(down), down, HEIGHT - y(down)],
    [0, y(left), x(left) + left, left],
  ];
}

export function savePicture(screen: Terminal, path: string, scheme: keyof typeof SCHEMES): void {
  const { active } = screen.buffer;
  const grounds: string[] = [];
  const marks: string[] = [];
  for (let row = 0; row < screen.rows; row++) {
    for (let column = 0; column < screen.cols; column++) {
      const cell = active.getLine(active.baseY + row)?.getCell(column);
      if (!cell || cell.getWidth() === 0) continue;
      const [left, top, width] = [PADDING + column * WIDTH, PADDING + row * HEIGHT, cell.getWidth() * WIDTH];
      const [front, back] = colorsOf(cell, SCHEMES[scheme]);
      const fill = `fill="${front}" opacity="${cell.isDim() ? 0.6 : 1}"`;
      const rectangle = ([x, y, w, h]: Rectangle, paint: string) =>
        w * h > 0 ? `<rect x="${left + x}" y="${top + y}" width="${w}" height="${h}" ${paint}/>` : '';
      if (back !== SCHEMES[scheme].paper) grounds.push(rectangle([0, 0, width, HEIGHT], `fill="${back}"`));
      if (cell.isUnderline()) marks.push(rectangle([0, HEIGHT - 2, width, 1], fill));
      const char = cell.getChars() || ' ';
      const shapes = shapesOf(char);
      const font = `font-family="${width > WIDTH ? 'Noto Sans CJK SC' : 'DejaVu Sans Mono'}" font-weight="${cell.isBold() ? 700 : 400}"`;
      const escaped = [...char].map((part) => `&#${part.codePointAt(0)};`).join('');
      if (shapes) marks.push(...shapes.map((shape) => rectangle(shape, fill)));
      else marks.push(`<text x="${left + width / 2}" y="${top + 15}" ${font} ${fill}>${escaped}</text>`);
    }
  }
  const [width, height] = [screen.cols * WIDTH + 2 * PADDING, screen.rows * HEIGHT + 2 * PADDING];
  const svg =
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" font-size="16.5" text-anchor="middle" ` +
    `shape-rendering="crispEdges">${grounds.join('')}${marks.join('')}</svg>`;
  writeFileSync(path, new Resvg(svg, { background: SCHEMES[scheme].paper }).render().asPng());
}
