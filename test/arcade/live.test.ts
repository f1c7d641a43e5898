import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Replay } from '../../src/arcade/arena/recording.ts';
import { TANKS } from '../../src/arcade/tanks/referee.ts';
import { GuestRoom } from '../../src/room/guest.ts';
import { packWorld, unpackWorld } from '../../src/room/live/messages.ts';
import { hostArcade, joinArcade } from '../../src/session/arcade/lan.ts';
import { runToReplay } from '../../src/session/arcade/run-file.ts';
import { stopLineProcesses, temporaryHome } from '../support/line-process.ts';
import { SimulatedLan } from '../support/simulated-network.ts';
import { fire, inputsFor, move } from './players.ts';

beforeEach(() => void vi.stubEnv('GOMOKU_HOME', temporaryHome()));
afterEach(stopLineProcesses);

const worldOf = (session) => session.frames.view()?.world;
const heard = (session, kind) => session.view().log.filter(({ event }) => event === kind);
const yourTank = (session) => worldOf(session).tanks.find(({ seat }) => seat === session.view().round.you);

/** A room whose countdown has just ended for everyone. */
function atPlay(plan, players: number, conditions = {}) {
  const lan = new SimulatedLan(3, conditions);
  const host = hostArcade(lan.addHost().start(), { seed: 1, ...plan }, { name: 'P0' });
  const members = [host];
  const come = (watch = false) => {
    const guest = joinArcade(lan.addHost().start(), plan.game, { name: `P${members.length}`, target: '', watch });
    lan.runUntil(() => guest.view().room.status === 'open');
    members.push(guest);
    return guest;
  };
  while (members.length < players) come();
  const begin = () => {
    const rounds = heard(host, 'go').length;
    for (const member of members) if (member.view().round?.you !== null) member.send({ type: 'ready' });
    lan.runUntil(() => members.every((member) => heard(member, 'go').length > rounds));
  };
  const play = (seats, done = () => members.every((member) => member.view().round?.outcome)) => {
    for (let turn = 0; !done(); turn++) {
      if (turn > 2000) throw new Error('The round never ended');
      for (const seat of seats) for (const input of inputsFor(worldOf(members[seat]), seat)) members[seat].send(input);
      lan.run(150);
    }
  };
  begin();
  return { lan, host, guest: members[1], members, come, begin, play };
}

const BAD = { loss: 0.3, delayMs: 3, jitterMs: 2, duplication: 0.05, reordering: 0.05 };

test.each([
  [{ game: 'maze' }, 2, [1], { winners: ['P1'], reason: 'arrived' }],
  [{ game: 'tanks', score: 2 }, 3, [1], { winners: ['P1'], reason: 'score' }],
  [{ game: 'arena' }, 2, [], { winners: [], reason: 'fallen' }],
])(
  '%j at heavy loss ends alike for players and a late spectator, and again in a second round',
  (plan, players, active, result) => {
    const { host, members, come, begin, play, lan } = atPlay(plan, players, BAD);
    come(true);
    play(active);
    expect(host.view().round.outcome).toMatchObject(result);
    for (const member of members) {
      expect(heard(member, 'end')).toEqual(heard(host, 'end'));
      expect(worldOf(member)).toEqual(worldOf(host));
      expect(heard(member, 'destroyed')).toEqual(heard(host, 'destroyed'));
    }
    lan.run(500);
    begin();
    expect(members.map((member) => member.view().round)).toMatchObject(
      members.map(() => ({ number: 2, outcome: null })),
    );
  },
);

test('your own move shows before any datagram, and is never taken back', () => {
  const { lan, host, guest } = atPlay({ game: 'tanks' }, 2, { ...BAD, delayMs: 40 });
  const rows = [yourTank(guest).y];
  guest.frames.subscribe(() => rows.push(yourTank(guest).y));
  guest.send(move('s'));
  expect(rows).toEqual([rows[0], rows[0] + 1]);
  lan.run(100);
  expect(rows.slice(1)).not.toContain(rows[0]);
  lan.run(3000);
  expect([yourTank(guest).y, worldOf(host).tanks[1].y]).toEqual([17, 17]);
});

test('at 30% loss a guest fills in most of the lost ticks, in order, and a frame is one datagram', () => {
  const { lan, host, guest, play } = atPlay({ game: 'tanks' }, 8, BAD);
  const beats = [];
  guest.frames.subscribe(() => beats.push(guest.frames.view().beat));
  let largest = 0;
  host.frames.subscribe(() => {
    largest = Math.max(largest, packWorld(worldOf(host)).length);
  });
  const end = lan.now() + 4000;
  play([0, 1, 2, 3, 4, 5, 6, 7], () => lan.now() >= end);
  expect(beats).toEqual(beats.toSorted((a, b) => a - b));
  expect(new Set(beats).size).toBeGreaterThan(0.85 * 80);
  expect(largest).toBeLessThan(900);
});

test('keys are ignored in the countdown and from a spectator', () => {
  const { lan, host, guest, members, come, play } = atPlay({ game: 'tanks', seconds: 1 }, 2);
  come(true);
  lan.run(200);
  members[2].send(fire());
  lan.run(100);
  expect(worldOf(host).shots).toEqual([]);
  play([]);
  for (const player of [host, guest]) player.send({ type: 'ready' });
  lan.runUntil(() => guest.view().round.number === 2);
  const start = worldOf(host);
  for (const player of [host, guest]) player.send(move('n'));
  lan.run(2000);
  expect([worldOf(host), worldOf(guest)]).toEqual([start, start]);
});

test('a late joiner sees the whole field in the first frame, and takes over from the computer', () => {
  const { lan, host, come, play } = atPlay({ game: 'tanks' }, 3);
  const { grid } = worldOf(host);
  play([0, 1, 2], () => worldOf(host).grid.join() !== grid.join());
  const late = come();
  expect(lan.runUntil(() => late.frames.view() !== null)).toBeLessThanOrEqual(50);
  expect(worldOf(late)).toEqual(worldOf(host));
  expect(worldOf(late).tanks.map(({ seat, team }) => [seat, team])).toEqual([
    [0, 0],
    [1, 1],
    [2, 0],
    [3, 1],
  ]);
});

test('a spectator who comes after the end is shown that round, and a new player is not', () => {
  const { lan, host, come, play } = atPlay({ game: 'arena' }, 2, BAD);
  play([]);
  const [spectator, player] = [come(true), come()];
  lan.run(2000);
  expect(heard(spectator, 'start')).toMatchObject([{ game: 'arena', you: null }]);
  expect([heard(spectator, 'end'), player.view().round]).toEqual([heard(host, 'end'), null]);
});

test('a host cannot win the maze by removing the rival, but can put a player out of a drop-in game', () => {
  const rooms = [atPlay({ game: 'maze' }, 2), atPlay({ game: 'arena' }, 2)];
  for (const { lan, host } of rooms) {
    host.send({ type: 'remove', name: 'P1' });
    lan.run(500);
  }
  expect(rooms.map(({ host, guest }) => [host.view().round.outcome, guest.view().room.closure])).toEqual([
    [null, null],
    [null, { reason: 'removed' }],
  ]);
});

test('a guest who is cut off stops guessing, and learns the result on coming back', () => {
  const { lan, host, guest } = atPlay({ game: 'tanks', seconds: 4 }, 2);
  lan.hosts[1].cut();
  lan.run(11_000);
  expect([guest.view().round.outcome, worldOf(guest).tick < 25]).toEqual([null, true]);
  lan.heal();
  lan.runUntil(() => guest.view().round.outcome !== null);
  expect(guest.view().round.outcome).toEqual(host.view().round.outcome);
});

test('a rival who leaves the maze loses, and a host who leaves closes the room', async () => {
  const { lan, host, guest, come } = atPlay({ game: 'maze' }, 2);
  const spectator = come(true);
  void guest.close();
  lan.run(500);
  void host.close();
  lan.run(2000);
  expect(spectator.view()).toMatchObject({
    round: { outcome: { winners: ['P0'], reason: 'forfeit' } },
    room: { closure: { reason: 'host-left' } },
  });
  void spectator.close();
  expect(lan.clock.pending).toBe(0);
});

test("the host's recording of a shared run holds everyone's keys, comings and goings", () => {
  const { lan, host, guest, come, play } = atPlay({ game: 'arena' }, 2, BAD);
  play([0, 1], () => worldOf(host).tick > 60);
  const late = come();
  lan.runUntil(() => late.frames.view() !== null);
  void guest.close();
  play([0, 2], () => worldOf(host).tick > 160);
  late.send({ type: 'save' });
  expect(heard(late, 'error')).toEqual([{ event: 'error', code: 'not-host' }]);
  host.send({ type: 'save' });
  const { recording, names } = runToReplay();
  expect(names).toEqual(['P0', 'P1', 'P2', '']);
  expect(new Replay(recording).at(1e9)).toEqual(worldOf(host));
});

test('inputs and worlds of the wrong shape are dropped', () => {
  const { lan, host } = atPlay({ game: 'tanks' }, 2);
  const network = lan.addHost().start();
  const odd = new GuestRoom({
    network,
    game: 'tanks',
    holdsSeats: false,
    name: 'Odd',
    watch: false,
    target: { name: '' },
  });
  odd.open();
  lan.runUntil(() => odd.state !== null);
  const tank = () => worldOf(host).tanks.find(({ seat }) => seat === 2);
  const send = (input, round = odd.state.round.id) => odd.sendToHost({ round, number: 1, input });
  for (const input of [null, move('up'), { type: 'jump', direction: 'n' }]) send(input);
  send(move('n'), 'earlier');
  lan.run(100);
  expect(tank().heading).toBeNull();
  send(move('n'));
  lan.run(100);
  expect(tank().heading).toBe('n');

  const world = worldOf(host);
  const unpacked = [
    world,
    { ...world, grid: ['0', '00'] },
    { ...world, game: 'maze' },
    { ...world, more: ' '.repeat(1e6) },
  ].map((each) => unpackWorld(TANKS.worldSchema, packWorld(each)));
  expect([...unpacked, unpackWorld(TANKS.worldSchema, Uint8Array.of(1, 2, 3))]).toEqual([
    world,
    null,
    null,
    null,
    null,
  ]);
});
