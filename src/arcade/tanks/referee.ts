import { TICKS_PER_SECOND } from '../../room/live/referee.ts';
import { countDown, isAlive, isTaken, newBody, newFighter, obey, revive, step, waysOf } from '../bodies.ts';
import { distance, least, sameSpot } from '../grid.ts';
import { inputSchema } from '../input.ts';
import { TANKS_SECONDS } from '../names.ts';
import { edited, seeded } from '../random.ts';
import type { Rules, Summary } from '../rules.ts';
import { explode, flyShots, type Shot, shoot } from '../shots.ts';
import { drive } from './driver.ts';
import { baseOf, generateField } from './field.ts';
import {
  ARMOUR,
  isComputer,
  TANK_SEATS,
  type Tank,
  type TanksWorld,
  TEAMS,
  type Team,
  tanksWorldSchema,
} from './world.ts';

/** In ticks. */
const PACE = 3;
const RELOAD = 9;
const TRIGGER = 6;
const SHIELD = 40;
const REPAIR = 30;

export interface TanksLimits {
  readonly score?: number | undefined;
  readonly seconds?: number | undefined;
}

export function newTanks(seed: number, seats: readonly number[], limits: TanksLimits = {}): TanksWorld {
  // More tanks score faster.
  const { score = 5 + 5 * Math.ceil(seats.length / 2), seconds = TANKS_SECONDS } = limits;
  const random = seeded(seed);
  const world: TanksWorld = {
    game: 'tanks',
    tick: 0,
    grid: generateField(random),
    random: random.getState(),
    shots: [],
    blasts: [],
    tanks: [],
    scores: [0, 0],
    limits: { score, ticks: seconds * TICKS_PER_SECOND },
  };
  for (const seat of seats) join(world, seat);
  return world;
}

/** In its base, clear of its friends and as far from its foes as may be. */
function deploy({ tanks }: TanksWorld, tank: Tank): void {
  const others = tanks.filter((other) => other !== tank && isAlive(other));
  const free = baseOf(tank.team).filter((spot) => !isTaken(others, spot));
  const spot = least(free, (at) => -Math.min(12, ...others.map((other) => distance(at, other)))) ?? tank;
  revive(tank, newBody(spot, tank.team === 0 ? 'e' : 'w', ARMOUR), SHIELD);
}

function addTank(world: TanksWorld, seat: number, team: Team): void {
  const tank = { ...newFighter(seat, newBody({ x: 0, y: 0 }, 'e', 0)), team, repair: 0, destroyedBy: seat };
  deploy(world, tank);
  world.tanks.push(tank);
}

/** How many more people Red has than Blue. */
function redSurplus({ tanks }: TanksWorld): number {
  return tanks.reduce((sum, tank) => (isComputer(tank) ? sum : sum + (tank.team === 0 ? 1 : -1)), 0);
}

/** The computer drives as many tanks as the smaller team lacks. */
function evenTeams(world: TanksWorld): void {
  const surplus = redSurplus(world);
  const team = surplus > 0 ? 1 : 0;
  const seats = Array.from({ length: Math.abs(surplus) }, (_, index) => TANK_SEATS + index);
  world.tanks = world.tanks.filter((tank) => !isComputer(tank) || (tank.team === team && seats.includes(tank.seat)));
  for (const seat of seats) if (!world.tanks.some((tank) => tank.seat === seat)) addTank(world, seat, team);
}

function join(world: TanksWorld, seat: number): void {
  addTank(world, seat, redSurplus(world) > 0 ? 1 : 0);
  evenTeams(world);
}

function leave(world: TanksWorld, seat: number): void {
  world.tanks = world.tanks.filter((tank) => tank.seat !== seat);
  evenTeams(world);
}

function act(world: TanksWorld, tank: Tank): void {
  step(tank, waysOf(tank), PACE, world.grid, world.tanks);
  if (tank.trigger === 0 || tank.reload > 0) return;
  shoot(world, tank, tank.aim ?? tank.facing, { by: tank.seat, side: tank.team, pace: 1 });
  Object.assign(tank, { trigger: 0, reload: RELOAD, shield: 0 });
}

function strikes(world: TanksWorld, shot: Shot): boolean {
  const tank = world.tanks.find((other) => other.team !== shot.side && isAlive(other) && sameSpot(other, shot));
  if (!tank) return false;
  if (tank.shield === 0) tank.health--;
  explode(world, tank, isAlive(tank) ? 'spark' : 'explosion');
  if (isAlive(tank)) return true;
  Object.assign(tank, { repair: REPAIR, falls: tank.falls + 1, destroyedBy: shot.by ?? tank.seat });
  world.scores[tank.team === 0 ? 1 : 0]++;
  const shooter = world.tanks.find(({ seat }) => seat === shot.by);
  if (shooter) shooter.kills++;
  return true;
}

function reasonOf({ scores, limits, tick }: TanksWorld): Summary['reason'] {
  if (Math.max(...scores) >= limits.score) return 'score';
  return tick >= limits.ticks ? 'time' : null;
}

export const TANKS: Rules<TanksWorld> = {
  seating: { seats: TANK_SEATS, least: 2, dropIn: true, holdsSeats: false },
  worldSchema: tanksWorldSchema,
  inputSchema,

  apply(before, move) {
    if (reasonOf(before)) return before;
    return edited(before, (world) => {
      const tank = world.tanks.find(({ seat }) => seat === move.seat);
      if ('present' in move) {
        if (!move.present) leave(world, move.seat);
        else if (!tank) join(world, move.seat);
      } else if (tank && isAlive(tank)) {
        obey(tank, move.input, TRIGGER);
        act(world, tank);
      } else if (tank?.repair === 0) deploy(world, tank);
    });
  },

  tick(before) {
    if (reasonOf(before)) return before;
    return edited(before, (world, random) => {
      world.tick++;
      for (const tank of world.tanks) {
        countDown(tank, 'wait', 'reload', 'trigger', 'shield', 'repair');
        if (isComputer(tank) && !isAlive(tank) && tank.repair === 0) deploy(world, tank);
        if (!isAlive(tank)) continue;
        const order = isComputer(tank) && drive(world, tank, random);
        if (order) obey(tank, order, TRIGGER);
        act(world, tank);
      }
      flyShots(world, (shot) => strikes(world, shot));
    });
  },

  winners(world) {
    if (!reasonOf(world)) return null;
    const won = ({ team }: Tank): boolean => world.scores[team] > Math.min(...world.scores);
    return world.tanks.filter((tank) => won(tank) && !isComputer(tank)).map(({ seat }) => seat);
  },

  news: (before, after) =>
    after.tanks
      .filter((tank) => before.tanks.some(({ seat, falls }) => seat === tank.seat && falls < tank.falls))
      .map(({ seat, destroyedBy }) => ({ event: 'destroyed', seat, by: destroyedBy })),

  summary: (world) => ({
    reason: reasonOf(world),
    seconds: world.tick / TICKS_PER_SECOND,
    teams: { red: world.scores[0], blue: world.scores[1] },
    standings: world.tanks
      .toSorted((a, b) => a.team - b.team || b.kills - a.kills || a.seat - b.seat)
      .map(({ seat, team, kills, falls }) => ({ seat, team: TEAMS[team], kills, falls })),
  }),
};
