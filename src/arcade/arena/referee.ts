import { TICKS_PER_SECOND } from '../../room/live/referee.ts';
import { countDown, obey } from '../bodies.ts';
import { sameSpot } from '../grid.ts';
import { inputSchema } from '../input.ts';
import { edited, type Random, seeded } from '../random.ts';
import type { News, Rules } from '../rules.ts';
import { flyShots, type Shot } from '../shots.ts';
import { think, wound } from './enemies.ts';
import { type ArenaMap, builtInMap } from './maps.ts';
import { act, hurt, setPresent } from './players.ts';
import { runWaves } from './waves.ts';
import { ARENA_SEATS, type ArenaWorld, arenaWorldSchema, SIDES, standing } from './world.ts';

/** One key fires for this many ticks, which bridges the pause before a held key repeats. */
const TRIGGER = 12;

export function newArena(seed: number, seats: readonly number[], map?: ArenaMap): ArenaWorld {
  const random = seeded(seed);
  const { grid, home } = map ?? builtInMap(random);
  const world: ArenaWorld = {
    game: 'arena',
    tick: 0,
    random: random.getState(),
    grid: [...grid],
    shots: [],
    blasts: [],
    players: [],
    enemies: [],
    pickups: [],
    home,
    score: 0,
    wave: 0,
    coming: 0,
    lull: 0,
  };
  for (const seat of seats) setPresent(world, seat, true);
  return world;
}

function strikes(world: ArenaWorld, shot: Shot, random: Random): boolean {
  if (shot.side === SIDES.enemies) {
    const player = standing(world).find((other) => sameSpot(other, shot));
    if (player) hurt(world, player);
    return player !== undefined;
  }
  const enemy = world.enemies.find((other) => other.arriving === 0 && sameSpot(other, shot));
  if (enemy) wound(world, enemy, shot.by, random);
  return enemy !== undefined;
}

const isOver = (world: ArenaWorld): boolean => standing(world).length === 0;

export const ARENA: Rules<ArenaWorld> = {
  seating: { seats: ARENA_SEATS, least: 1, dropIn: true, holdsSeats: false },
  worldSchema: arenaWorldSchema,
  inputSchema,
  winners: (world) => (isOver(world) ? [] : null),

  apply(before, step) {
    if (isOver(before)) return before;
    return edited(before, (world) => {
      const player = standing(world).find(({ seat }) => seat === step.seat);
      if ('present' in step) setPresent(world, step.seat, step.present);
      else if (player) {
        obey(player, step.input, TRIGGER);
        act(world, player);
      }
    });
  },

  tick(before) {
    if (isOver(before)) return before;
    return edited(before, (world, random) => {
      world.tick++;
      runWaves(world, random);
      for (const pickup of world.pickups) countDown(pickup, 'life');
      world.pickups = world.pickups.filter(({ life }) => life > 0);
      for (const player of standing(world)) {
        countDown(player, 'wait', 'reload', 'trigger', 'shield', 'spread');
        act(world, player);
      }
      for (const enemy of world.enemies) think(world, enemy, random);
      flyShots(world, (shot) => strikes(world, shot, random));
    });
  },

  news(before, after) {
    const fallen = after.players
      .filter((player) => before.players.some(({ seat, falls }) => seat === player.seat && falls < player.falls))
      .map(({ seat }): News => ({ event: 'fell', seat }));
    return after.wave > before.wave ? [...fallen, { event: 'wave', wave: after.wave }] : fallen;
  },

  summary: (world) => ({
    reason: isOver(world) ? 'fallen' : null,
    seconds: world.tick / TICKS_PER_SECOND,
    score: world.score,
    wave: world.wave,
    standings: world.players
      .toSorted((a, b) => b.kills - a.kills || a.seat - b.seat)
      .map(({ seat, kills, falls }) => ({ seat, kills, falls })),
  }),
};
