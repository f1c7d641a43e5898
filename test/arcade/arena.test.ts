import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { BREEDS } from '../../src/arcade/arena/enemies.ts';
import { readMap } from '../../src/arcade/arena/map-text.ts';
import { ARENA, newArena } from '../../src/arcade/arena/referee.ts';
import { newBody } from '../../src/arcade/bodies.ts';
import { RULES } from '../../src/arcade/games.ts';
import { DIRECTIONS, distance, makeGrid, tileAt } from '../../src/arcade/grid.ts';
import { newMaze } from '../../src/arcade/maze/referee.ts';
import { newTanks } from '../../src/arcade/tanks/referee.ts';
import { after, emptyGrid, fire, move, playOn } from './players.ts';

/** In the middle of a wave that has only these enemies left. */
function facing(enemies, players = [{ x: 10, y: 10 }], grid = emptyGrid()) {
  const world = newArena(1, [...players.keys()], { grid, home: { x: 10, y: 10 } });
  return {
    ...world,
    wave: 1,
    players: world.players.map((player, seat) => ({ ...player, shield: 0, ...players[seat] })),
    enemies: enemies.map(({ kind, ...spot }) => ({
      ...newBody(spot, 's', BREEDS[kind].health),
      kind,
      arriving: 0,
      windUp: 0,
    })),
  };
}

test('an enemy goes round a wall, to the player who is nearest on foot', () => {
  const grid = makeGrid(21, 21, (spot) => (spot.x === 9 && spot.y < 16 ? '1' : tileAt(emptyGrid(), spot)));
  const crawler = [{ kind: 'crawler', x: 8, y: 2 }];
  const healthAfter = (players) =>
    playOn(facing(crawler, players, grid), [], (world) => world.players.some(({ health }) => health < 6)).players.map(
      ({ health }) => health,
    );
  expect(healthAfter([{ x: 10, y: 2 }])).toEqual([5]);
  expect(
    healthAfter([
      { x: 10, y: 2 },
      { x: 2, y: 12 },
    ]),
  ).toEqual([6, 5]);
});

test('a gunner warns before it shoots, so that its shot can be dodged', () => {
  const aiming = after(facing([{ kind: 'gunner', x: 18, y: 10 }]), 5);
  expect([aiming.shots, aiming.enemies[0].windUp > 0]).toEqual([[], true]);
  expect(after(aiming, 25).players[0].health).toBe(5);
  expect(after(aiming, 25, 0, move('n'), move(null)).players[0].health).toBe(6);
});

test('a brute fires all eight ways', () => {
  const { shots } = after(facing([{ kind: 'brute', x: 15, y: 8 }]), 14);
  expect(shots.map(({ direction }) => direction)).toEqual(DIRECTIONS);
});

test('fire with no direction finds the enemy, and clearing a wave scores, heals and raises the fallen', () => {
  const start = facing([{ kind: 'crawler', x: 4, y: 10 }], [{ x: 10, y: 10, health: 3 }, { health: 0 }]);
  const world = after(start, 10, 0, fire());
  expect(world).toMatchObject({ score: 60, wave: 2, players: [{ health: 4, kills: 1 }, { health: 3 }] });
  expect(ARENA.news(start, world)).toEqual([{ event: 'wave', wave: 2 }]);
});

test('pickups heal, and triple the shots', () => {
  const start = facing([{ kind: 'crawler', x: 1, y: 1 }], [{ x: 10, y: 10, health: 5 }]);
  const pickups = ['heart', 'spread'].map((kind) => ({ kind, x: 11, y: 10, life: 9 }));
  const world = after({ ...start, pickups }, 0, 0, move('e'), fire('n'));
  expect([world.players[0].health, world.pickups, world.shots.map(({ direction }) => direction)]).toEqual([
    6,
    [],
    ['n', 'nw', 'ne'],
  ]);
});

test('enemies appear away from the players, and a run ends only when all have fallen', () => {
  const first = after(newArena(4, [0, 1]), 2);
  expect(Math.min(...first.enemies.map((enemy) => distance(enemy, first.players[0])))).toBeGreaterThanOrEqual(8);
  const oneDown = playOn(first, [], ({ players }) => players.some(({ health }) => health === 0));
  expect(ARENA.winners(oneDown)).toBeNull();
  expect(ARENA.summary(playOn(oneDown, []))).toMatchObject({
    reason: 'fallen',
    standings: [{ falls: 1 }, { falls: 1 }],
  });
});

test('leaving neither heals the player nor ends the run for the fallen', () => {
  const start = facing([{ kind: 'crawler', x: 1, y: 1 }], [{ health: 0 }, { health: 2 }]);
  const left = ARENA.apply(start, { seat: 1, present: false });
  expect([ARENA.winners(left), left.players[0].health]).toEqual([null, 1]);
  expect(ARENA.apply(left, { seat: 1, present: true }).players[1]).toMatchObject({ present: true, health: 2 });
});

test('playing well gets further than standing still and firing', () => {
  let still = newArena(1, [0]);
  while (!ARENA.winners(still)) still = after(still, 10, 0, fire());
  expect(ARENA.winners(playOn(newArena(1, [0]), [0], ({ wave }) => wave > still.wave))).toBeNull();
});

test.each([
  ['maze', newMaze(5)],
  ['tanks', newTanks(5, [0, 1, 2])],
  ['arena', newArena(5, [0, 1])],
  ['arena', newArena(5, [0, 1, 2, 3], readMap('0'.repeat(25), 'corridor'))],
])('%s changes no world that it is given, and plays alike on one that has been sent', (game, start) => {
  const rules = RULES[game];
  const seat = fc.nat(rules.seating.seats - 1);
  const input = fc.record({ type: fc.constantFrom('move', 'fire'), direction: fc.constantFrom(null, ...DIRECTIONS) });
  const step = fc.oneof(
    { arbitrary: fc.record({ seat, input }), weight: 20 },
    fc.record({ seat, present: fc.boolean() }),
  );
  const playsAlike = (steps) => {
    let world = start;
    for (const each of steps) {
      const text = JSON.stringify(world);
      const played = after(rules.apply(world, each), 3);
      expect(JSON.stringify(world)).toBe(text);
      expect(after(rules.apply(v.parse(rules.worldSchema, JSON.parse(text)), each), 3)).toEqual(played);
      world = played;
    }
  };
  fc.assert(fc.property(fc.array(step, { minLength: 60, maxLength: 60 }), playsAlike), { seed: 2, numRuns: 2 });
});
