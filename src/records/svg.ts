import type { Color } from '../board/grid.ts';
import { allPoints, columnName, columnOf, PASS, type Point, rowFromTop } from '../board/point.ts';
import { colorAt } from '../board/position.ts';
import { starPoints } from '../board/star-points.ts';
import { finalPosition, lineFrom, moveNumbers } from './lines.ts';
import type { GameRecord } from './record.ts';

const CELL = 40;
const EDGE = 52;
const CAPTION_HEIGHT = 64;
const STONE_RADIUS = 18.5;
const WOOD = '#e3b96f';
const INK = '#3b2a12';
const PAPER = '#fbf6ea';
const ACCENT = '#d92b1f';
const STONE_COLORS: Readonly<Record<Color, { fill: string; number: string; lastNumber: string }>> = {
  black: { fill: '#16161a', number: '#fff', lastNumber: '#ff8a7a' },
  white: { fill: '#fafafa', number: '#111', lastNumber: ACCENT },
};

/** The words under a diagram, in the user's language. */
export interface Caption {
  readonly title: string;
  readonly detail: string;
}

/** A diagram of the main line, with each stone numbered and the winning line ringed. */
export function writeSvg(record: GameRecord, caption: Caption): string {
  const side = EDGE * 2 + CELL * (record.size - 1);
  const height = side + CAPTION_HEIGHT;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${side}" height="${height}" viewBox="0 0 ${side} ${height}"` +
      ' font-family="Helvetica, Arial, sans-serif" text-anchor="middle">',
    `<title>${xmlText(caption.title)}</title>`,
    `<rect width="${side}" height="${height}" fill="${PAPER}"/>`,
    `<rect width="${side}" height="${side}" fill="${WOOD}"/>`,
    ...grid(record.size),
    ...stones(record),
    captionLine(caption.title, side, side + 27, 19),
    captionLine(caption.detail, side, side + 50, 14),
    '</svg>\n',
  ].join('\n');
}

const along = (index: number): number => EDGE + index * CELL;

function grid(size: number): string[] {
  const end = along(size - 1);
  const indexes = Array.from({ length: size }, (_, index) => index);
  const lines = indexes.map((index) => `M${EDGE} ${along(index)}H${end}M${along(index)} ${EDGE}V${end}`);
  return [
    `<path d="${lines.join('')}" stroke="${INK}" fill="none"/>`,
    `<path d="M${EDGE} ${EDGE}H${end}V${end}H${EDGE}Z" stroke="${INK}" stroke-width="2" fill="none"/>`,
    ...starPoints(size).map((point) => circle(point, size, 4, `fill="${INK}"`)),
    ...indexes.map((index) => label(columnName(index).toUpperCase(), along(index), end + 34, 14, INK)),
    ...indexes.map((index) => label(String(size - index), EDGE - 34, along(index), 14, INK)),
  ];
}

function stones(record: GameRecord): string[] {
  const { size } = record;
  const position = finalPosition(record);
  const numbers = moveNumbers(lineFrom(record.root));
  const last = [...numbers.keys()].at(-1) ?? PASS;
  const winningLine = position.outcome?.reason === 'five' ? position.outcome.line : [];
  return allPoints(size).flatMap((point) => {
    const color = colorAt(position, point);
    if (!color) return [];
    const colors = STONE_COLORS[color];
    const rim = winningLine.includes(point) ? `stroke="${ACCENT}" stroke-width="3"` : 'stroke="#16161a"';
    const stone = circle(point, size, STONE_RADIUS, `fill="${colors.fill}" ${rim}`);
    const number = numbers.get(point);
    if (number === undefined) return [stone];
    const [x, y] = [along(columnOf(point)), along(rowFromTop(point, size))];
    return [
      stone,
      label(String(number), x, y, number < 100 ? 18 : 15, point === last ? colors.lastNumber : colors.number),
    ];
  });
}

function circle(point: Point, size: number, radius: number, paint: string): string {
  return `<circle cx="${along(columnOf(point))}" cy="${along(rowFromTop(point, size))}" r="${radius}" ${paint}/>`;
}

/** Centred on `y` by arithmetic, since not every viewer knows `dominant-baseline`. */
function label(text: string, x: number, y: number, fontSize: number, fill: string): string {
  return `<text x="${x}" y="${(y + fontSize * 0.35).toFixed(1)}" font-size="${fontSize}" fill="${fill}">${xmlText(text)}</text>`;
}

/** Long names get smaller letters. Chinese characters are about twice as wide as Latin ones. */
function captionLine(text: string, width: number, y: number, fontSize: number): string {
  const ems = [...text].reduce((sum, character) => sum + (character > '\u2e80' ? 1 : 0.6), 1);
  return label(text, width / 2, y - 5, Math.min(fontSize, Math.floor(width / ems)), INK);
}

/** XML has no way to write most control characters, nor half of a surrogate pair. */
function xmlText(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ').replace(/[<>&]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}
