import { FLOOR, floorOf, type Grid, least, MAX_SIDE, makeGrid, type Spot, tileAt, widthOf } from '../grid.ts';
import { regionOf } from '../paths.ts';
import type { ArenaMap } from './maps.ts';
import { ArenaError, type ArenaProblem } from './problem.ts';

const MOST_TILES = MAX_SIDE - 2;
const LEAST_FLOOR = 25;
/** What editors and spreadsheets put around the digits. */
const STRAY = /[^01\s,;|"'\u200b]/u;

/** The space tells it from a spreadsheet's `#N/A`, and from a wall drawn as `###`. */
const COMMENT = /(?<!#)#(?:\s.*|$)/s;

interface Row {
  readonly line: number;
  readonly tiles: string;
}

/** Reads rows of 0 for floor and 1 for wall. `# ` starts a comment. Throws an `ArenaError`. */
export function readMap(text: string, file: string): ArenaMap {
  const fail = (problem: ArenaProblem): never => {
    throw new ArenaError(problem, file);
  };
  const rows: Row[] = [];
  for (const [index, written] of text.split(/\r\n?|\n/).entries()) {
    const line = index + 1;
    const content = written.normalize('NFKC').replace(COMMENT, '');
    const stray = STRAY.exec(content);
    if (stray?.[0] === '\ufffd' || stray?.[0] === '\0') fail({ code: 'map-encoding', line });
    if (stray) fail({ code: 'map-character', line, column: stray.index + 1, found: stray[0] });
    const tiles = content.replace(/[^01]/g, '');
    if (tiles !== '') rows.push({ line, tiles });
    if (tiles.length > MOST_TILES || rows.length > MOST_TILES) fail({ code: 'map-too-large', line, most: MOST_TILES });
  }

  // The width that most rows have, so that a short first row is blamed and not the second.
  const widths = rows.map(({ tiles }) => tiles.length);
  const expected =
    least(widths, (width) => -widths.filter((other) => other === width).length) ?? fail({ code: 'map-empty' });
  const odd = rows.find(({ tiles }) => tiles.length !== expected);
  if (odd) fail({ code: 'map-ragged', line: odd.line, found: odd.tiles.length, expected });

  const grid = walledIn(rows.map(({ tiles }) => tiles));
  const region = largestRegion(grid);
  const centre = { x: (widthOf(grid) - 1) / 2, y: (grid.length - 1) / 2 };
  const home = least(region, ({ x, y }) => (x - centre.x) ** 2 + (y - centre.y) ** 2);
  if (home && region.length >= LEAST_FLOOR) return { grid, home };
  return fail({ code: 'map-cramped', found: region.length, least: LEAST_FLOOR });
}

function walledIn(grid: Grid): Grid {
  const edge = [grid[0], grid.at(-1), ...grid.map((row) => `${row[0]}${row.at(-1)}`)].join('');
  if (!edge.includes(FLOOR)) return grid;
  return makeGrid(widthOf(grid) + 2, grid.length + 2, ({ x, y }) => tileAt(grid, { x: x - 1, y: y - 1 }));
}

function largestRegion(grid: Grid): Spot[] {
  const seen = new Set<string>();
  let largest: Spot[] = [];
  for (const spot of floorOf(grid)) {
    if (seen.has(`${spot.x},${spot.y}`)) continue;
    const region = regionOf(grid, spot);
    for (const { x, y } of region) seen.add(`${x},${y}`);
    if (region.length > largest.length) largest = region;
  }
  return largest;
}
