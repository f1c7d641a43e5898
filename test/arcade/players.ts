import { isAlive } from '../../src/arcade/bodies.ts';
import { RULES, type World } from '../../src/arcade/games.ts';
import {
  BRICK,
  canStep,
  DIRECTIONS,
  directionTo,
  distance,
  least,
  lineOfFire,
  makeGrid,
  next,
  tileAt,
} from '../../src/arcade/grid.ts';
import type { Input } from '../../src/arcade/input.ts';
import { GOAL } from '../../src/arcade/maze/maze.ts';
import { route } from '../../src/arcade/paths.ts';

export const move = (direction): Input => ({ type: 'move', direction });
export const fire = (direction = null): Input => ({ type: 'fire', direction });

function runMaze({ grid, runners }, seat: number): Input[] {
  const runner = runners[seat];
  const ahead = route(grid, runner, GOAL)[1];
  return ahead && !runner.heading && runner.turns.length === 0 ? [move(directionTo(runner, ahead))] : [];
}

function hunt({ grid, tanks }, seat: number): Input[] {
  const tank = tanks.find((each) => each.seat === seat);
  if (!tank || !isAlive(tank)) return [fire()];
  const foes = tanks.filter((other) => other.team !== tank.team && isAlive(other));
  const line = foes.map((foe) => lineOfFire(grid, tank, foe)).find(Boolean);
  if (line) return [move(null), fire(line)];
  const foe = least(foes, (other) => distance(tank, other));
  const ahead = foe && route(grid, tank, foe)[1];
  if (!ahead) return [];
  return [move(directionTo(tank, ahead)), ...(tileAt(grid, ahead) === BRICK ? [fire()] : [])];
}

/** Keeps away from enemies and out of shots' lines, goes for pickups, and lets the game aim. */
function survive({ grid, players, enemies, shots, pickups, home }, seat: number): Input[] {
  const player = players.find((each) => each.seat === seat);
  if (!player) return [];
  const danger = (direction) => {
    let spot = player;
    for (let tile = 0; direction && tile < 3 && canStep(grid, spot, direction); tile++) spot = next(spot, direction);
    const nearness = enemies.reduce((sum, enemy) => sum + 30 / (1 + distance(spot, enemy)) ** 2, 0);
    const threats = [...shots.filter(({ by }) => by === null), ...enemies.filter(({ windUp }) => windUp > 0)];
    const lines = threats.filter((threat) => lineOfFire(grid, threat, spot) === (threat.direction ?? threat.facing));
    const hasShot = enemies.some((enemy) => lineOfFire(grid, spot, enemy));
    return nearness + 4 * lines.length + distance(spot, pickups[0] ?? home) / 6 - Number(hasShot);
  };
  return [move(least([null, ...DIRECTIONS], danger)), fire()];
}

/** What a fair player would press on seeing this world. */
export function inputsFor(world: World, seat: number): Input[] {
  return { maze: runMaze, tanks: hunt, arena: survive }[world.game](world, seat);
}

/** The world after these inputs from one seat, and then some ticks. */
export function after(start, ticks: number, seat = 0, ...inputs: Input[]) {
  const rules = RULES[start.game];
  let world = inputs.reduce((before, input) => rules.apply(before, { seat, input }), start);
  for (let tick = 0; tick < ticks; tick++) world = rules.tick(world);
  return world;
}

/** Plays on until `done`, or the end, with a fair player in each of these seats. */
export function playOn(start, seats: number[], done = (_world) => false) {
  let world = start;
  while (!RULES[world.game].winners(world) && !done(world)) {
    for (const seat of seats) world = after(world, 0, seat, ...inputsFor(world, seat));
    world = after(world, 3);
  }
  return world;
}

/** A walled field with nothing in it. */
export const emptyGrid = (width = 21, height = 21) =>
  makeGrid(width, height, ({ x, y }) => (x % (width - 1) === 0 || y % (height - 1) === 0 ? '1' : '0'));
