import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DIRECTIONS, next, tileAt, withTile } from '../../src/arcade/grid.ts';
import { route } from '../../src/arcade/paths.ts';
import { newTanks, TANKS } from '../../src/arcade/tanks/referee.ts';
import { after, emptyGrid, fire, move, playOn } from './players.ts';

/** Seats 0 and 2 are Red. */
function standingAt(spots, limits = {}) {
  const world = newTanks(1, [0, 1, 2, 3], limits);
  const tanks = world.tanks.map((tank, seat) => ({ ...tank, shield: 0, x: 1 + seat, y: 19, ...spots[seat] }));
  return { ...world, grid: emptyGrid(), tanks };
}
const CENTRE = { x: 10, y: 10 };
const twice = (world, direction) => after(after(world, 10, 0, fire(direction)), 10, 0, fire(direction));

test.each(DIRECTIONS)('a tank moves at once, keeps going, and hits what lies %s', (direction) => {
  const world = standingAt([CENTRE, next(CENTRE, direction, 6)]);
  expect(after(world, 0, 0, move(direction)).tanks[0]).toMatchObject(next(CENTRE, direction));
  expect(after(world, 40, 0, move(direction)).tanks[0]).toMatchObject({ heading: direction });
  expect(after(world, 4, 0, move(direction)).tanks[0]).toMatchObject(next(CENTRE, direction, 2));
  expect(after(world, 40, 0, move(direction), move(null)).tanks[0]).toMatchObject(next(CENTRE, direction));
  expect(after(world, 10, 0, fire(direction)).tanks[1].health).toBe(1);
});

test('a shot passes through a friend, breaks a brick and stops at a wall', () => {
  const world = standingAt([CENTRE, { x: 15, y: 10 }, { x: 12, y: 10 }]);
  expect(after(world, 10, 0, fire('e')).tanks.map(({ health }) => health)).toEqual([2, 1, 2, 2]);
  const behind = (tile) => twice({ ...world, grid: withTile(world.grid, { x: 14, y: 10 }, tile) }, 'e');
  expect(
    [behind('2'), behind('1')].map(({ tanks, grid }) => [tanks[1].health, tileAt(grid, { x: 14, y: 10 })]),
  ).toEqual([
    [1, '0'],
    [2, '1'],
  ]);
});

test.each([3, 4, 5, 6, 7, 8])('a tank cannot drive through a shot from %i tiles away', (gap) => {
  const world = after(standingAt([CENTRE, next(CENTRE, 'e', gap)]), 0, 1, move('w'));
  expect(after(world, 8, 0, fire('e')).tanks[1].health).toBe(1);
});

test('a destroyed tank explodes, scores for the others, and rejoins its own team when asked', () => {
  const start = standingAt([CENTRE, { x: 15, y: 10 }]);
  const hit = { ...twice(start, 'e'), grid: newTanks(1, []).grid };
  expect(hit).toMatchObject({ scores: [1, 0], blasts: [{ kind: 'explosion', x: 15 }] });
  expect(TANKS.news(start, hit)).toEqual([{ event: 'destroyed', seat: 1, by: 0 }]);
  expect(after(hit, 0, 1, fire()).tanks[1].health).toBe(0);
  const repaired = after(hit, 60);
  expect(repaired.tanks[1].health).toBe(0);
  const rejoined = after(repaired, 0, 1, fire()).tanks[1];
  expect(rejoined).toMatchObject({ health: 2, team: 1, falls: 1 });
  expect(rejoined.x).toBeGreaterThan(30);
});

test('a round ends at the score, or at the time with a draw if level', () => {
  const won = twice(standingAt([CENTRE, { x: 15, y: 10 }], { score: 1 }), 'e');
  expect([TANKS.winners(won), TANKS.summary(won).reason]).toEqual([[0, 2], 'score']);
  const timed = newTanks(1, [0, 1], { seconds: 2 });
  expect([TANKS.winners(after(timed, 39)), TANKS.winners(after(timed, 40))]).toEqual([null, []]);
});

test('whoever comes and goes, the teams are even and nobody changes sides', () => {
  const comings = fc.array(fc.record({ seat: fc.integer({ min: 1, max: 7 }), present: fc.boolean() }), {
    size: 'medium',
  });
  const staysEven = (steps) => {
    let world = newTanks(1, [0, 1]);
    for (const step of steps) {
      const before = world;
      world = TANKS.apply(world, step);
      expect(world.tanks.filter(({ team }) => team === 0).length * 2).toBe(world.tanks.length);
      expect(world.tanks.length).toBeLessThanOrEqual(8);
      for (const { seat, team } of world.tanks.filter((tank) => tank.seat < 8)) {
        expect(before.tanks.find((tank) => tank.seat === seat)?.team ?? team).toBe(team);
      }
    }
  };
  fc.assert(fc.property(comings, staysEven), { seed: 1, numRuns: 25 });
});

test('a field is the same from both ends, and the bases are joined', () => {
  for (let seed = 0; seed < 20; seed++) {
    const { grid, tanks } = newTanks(seed, [0, 1]);
    expect(grid.map((row) => [...row].reverse().join('')).reverse()).toEqual(grid);
    expect(route(grid, tanks[0], tanks[1]).length).toBeGreaterThan(30);
  }
});

test('the computer finds and beats a player who sits still', () => {
  const world = playOn(newTanks(2, [0], { score: 1, seconds: 60 }), []);
  expect(TANKS.summary(world)).toMatchObject({ reason: 'score', teams: { red: 0, blue: 1 } });
});
