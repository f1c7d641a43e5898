import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { newArena } from '../../src/arcade/arena/referee.ts';
import { directionTo } from '../../src/arcade/grid.ts';
import { newMaze } from '../../src/arcade/maze/referee.ts';
import { newTanks } from '../../src/arcade/tanks/referee.ts';
import { parseOrder } from '../../src/ui/arcade/commands.ts';
import { Chords, inputFor } from '../../src/ui/arcade/keys.ts';
import { STAGES } from '../../src/ui/arcade/stages.ts';
import { makeLook } from '../../src/ui/look/look.ts';
import { emptyGrid, fire, move, playOn } from './players.ts';

const underWay = (start, seats) => playOn(start, seats, ({ tick }) => tick > 70);
const WORLDS = [
  underWay(newMaze(1), [0]),
  underWay(newTanks(1, [0, 1, 2]), [0, 1]),
  underWay(newArena(1, [0, 1]), [0]),
];
const ROOMS = [
  { columns: 78, rows: 19 },
  { columns: 118, rows: 35 },
  { columns: 158, rows: 40 },
  { columns: 198, rows: 55 },
];
const LOOKS = [24, 8, 4, 1].flatMap((depth) => [false, true].map((ascii) => makeLook('wood', depth, ascii)));
const PLAIN = makeLook('wood', 1, true);
const draw = (world, room, look = PLAIN, you = 0) => STAGES[world.game].draw(world, { you, names: [], look }, room);
const rowsOf = ({ cells }) => cells.map((row) => row.map(({ char }) => char).join(''));

test.each(WORLDS)('$game fits every window and keeps to what the terminal can show', (world) => {
  for (const look of LOOKS) {
    const widths = ROOMS.map((room) => {
      const { cells } = draw(world, room, look);
      const distinct = [...new Set(cells.flat())];
      expect(new Set(cells.map(({ length }) => length)).size).toBe(1);
      expect([cells.length <= room.rows, cells[0].length <= room.columns]).toEqual([true, true]);
      const chars = [...new Set(distinct.map(({ char }) => char))];
      expect(chars.filter((char) => stringWidth(char) !== 1 || (look.ascii && char > '~'))).toEqual([]);
      expect(distinct.some(({ color, background }) => color ?? background)).toBe(look.depth > 1);
      return cells[0].length;
    });
    expect(widths[3]).toBeGreaterThan(1.9 * widths[0]);
  }
});

test('each runner has their own maze on the left', () => {
  const world = newMaze(1);
  const moved = { ...world, runners: world.runners.with(1, { ...world.runners[1], x: 3, y: 5 }) };
  const places = (you) =>
    rowsOf(draw(moved, ROOMS[0], PLAIN, you)).flatMap((row, y) => (row.includes('@') ? [[row.indexOf('@'), y]] : []));
  expect(places(0)).toEqual([
    [35, 1],
    [44, 3],
  ]);
  expect(places(1)).toEqual([
    [76, 1],
    [3, 3],
  ]);
});

test('a map larger than the window follows the player, and a click is aimed from where they are drawn', () => {
  const home = { x: 55, y: 40 };
  const drawing = draw(newArena(1, [0], { grid: emptyGrid(64, 64), home }), ROOMS[0]);
  const y = rowsOf(drawing).findIndex((row) => row.includes('@'));
  const x = rowsOf(drawing)[y].indexOf('@');
  const aims = [
    [20, 1],
    [-10, -5],
    [1, 6],
    [8, -3],
  ].map(([dx, dy]) => directionTo(home, drawing.spotAt({ x: x + dx, y: y + dy })));
  expect(aims).toEqual(['e', 'nw', 's', 'ne']);
});

test('keys work with Caps Lock and an input method', () => {
  expect(['W', 'ｄ', 'shift-left', 'x', '。', ' ', 'f', 'constructor'].map(inputFor)).toEqual([
    move('n'),
    move('e'),
    move('w'),
    move(null),
    fire('se'),
    fire(),
    null,
    null,
  ]);
});

test('two keys together are a diagonal, but a turn after a held key is not', () => {
  const resolved = (...presses) => {
    const chords = new Chords();
    return presses.map(([direction, at]) => chords.resolve(move(direction), at)).at(-1).direction;
  };
  expect(resolved(['n', 0], ['e', 20])).toBe('ne');
  expect(resolved(['n', 0], ['w', 20])).toBe('nw');
  expect(resolved(['n', 0], ['e', 150])).toBe('e');
  expect(resolved(['n', 0], ['s', 20])).toBe('s');
  expect(resolved(['n', 0], ['n', 400], ['n', 430], ['e', 450])).toBe('e');
});

test('line mode reads orders', () => {
  expect(['move ne', ' LEFT ', 's', 'stop', 'fire', 'Fire  up'].map(parseOrder)).toEqual([
    move('ne'),
    move('w'),
    move('s'),
    move(null),
    fire(),
    fire('n'),
  ]);
  expect(['', 'move', 'stop n', 'fire x', 'h8', 'constructor'].map(parseOrder)).toEqual(Array(6).fill(null));
});
