import { expect, test } from 'vitest';
import { browse } from '../../src/discovery/browse.ts';
import { hostRequest, tagOf } from '../../src/discovery/messages.ts';
import { seek } from '../../src/discovery/seek.ts';
import { encodeCbor } from '../../src/protocol/cbor.ts';
import { FrameType, writeFrame } from '../../src/protocol/frame.ts';
import { DISCOVERY_PORT } from '../../src/protocol/ports.ts';
import { bytesOf, record } from '../protocol/pair.ts';
import { type Conditions, SimulatedLan } from '../support/simulated-network.ts';
import { describeRoom, openRoom } from './rooms.ts';

/** A room that has been open for a while, and a list that has just been opened. */
function scene(conditions: Conditions = {}, seed = 1) {
  const lan = new SimulatedLan(seed, conditions);
  const room = openRoom(lan.addHost().start(), 'a');
  lan.run(1000);
  const searcher = lan.addHost().start();
  const counts: number[] = [];
  const browser = browse(searcher, (rooms) => counts.push(rooms.length));
  const found = () => lan.runUntil(() => browser.rooms().length > 0);
  const address = () => ({ host: room.network.host.address, port: room.socket.port });
  const everyone = { host: searcher.interfaces()[0].broadcast, port: DISCOVERY_PORT };
  return { lan, room, searcher, browser, counts, found, address, everyone };
}

test.each([{}, { blockBroadcast: true }, { blockMulticast: true }])('lists a room once and keeps it: %o', (blocked) => {
  const { lan, browser, counts, found, address } = scene(blocked);
  expect(found()).toBeLessThan(10);
  lan.run(60_000);
  const listed = { ...describeRoom('a'), address: address(), addresses: [address()], version: 1, compatible: true };
  expect(browser.rooms()).toEqual([listed]);
  expect(counts).toEqual([1]);
});

test.each([
  [0.3, 250],
  [0.5, 1000],
])('at loss %f finds a room within %i ms 99 times in 100, by broadcast alone', (loss, limit) => {
  const times = Array.from({ length: 300 }, (_, seed) => scene({ loss, blockMulticast: true }, seed).found());
  expect(times.filter((time) => time > limit).length).toBeLessThanOrEqual(3);
});

test('does not drop a live room in five minutes at 50% loss', () => {
  const { lan, counts } = scene({ loss: 0.5 });
  lan.run(300_000);
  expect(counts).toEqual([1]);
});

test('follows a room that opens, changes, closes or dies', () => {
  const { lan, room, browser } = scene();
  lan.run(1500);
  const later = openRoom(lan.addHost().start(), 'b');
  lan.runUntil(() => browser.rooms().length === 2, 50);
  lan.run(1000);
  later.description.state = 'playing';
  later.advertisement.changed();
  lan.runUntil(() => browser.rooms()[1].state === 'playing', 100);
  later.advertisement.stop();
  lan.runUntil(() => browser.rooms().length === 1, 1000);
  room.network.kill();
  lan.runUntil(() => browser.rooms().length === 0, 5000);
});

test('keeps a room whose HOST_STOP was forged', () => {
  const { lan, counts, found, address, everyone } = scene();
  found();
  for (let i = 0; i < 20; i++) {
    lan.inject(writeFrame(FrameType.hostStop, tagOf('a')), address(), everyone);
    lan.run(300);
  }
  expect(counts).toEqual([1]);
});

test('lists 100 rooms within a second at 30% loss, then costs little', () => {
  const lan = new SimulatedLan(1, { loss: 0.3 });
  for (let i = 0; i < 100; i++) openRoom(lan.addHost().start(), `r${i}`);
  lan.run(1000);
  const browser = browse(lan.addHost().start(), () => {});
  lan.runUntil(() => browser.rooms().length === 100, 1000);
  lan.conditions = {};
  lan.run(5000);
  const sent = record(lan);
  lan.run(30_000);
  expect(sent.length / 30 / 100).toBeLessThan(0.6);
});

test('keeps up with its rooms by broadcast alone when nothing is lost', () => {
  const lan = new SimulatedLan(1);
  for (let index = 0; index < 10; index++) openRoom(lan.addHost().start(), `room-${index}`);
  lan.run(2000);
  const searcher = lan.addHost();
  const list = browse(searcher.start(), () => {});
  lan.run(1500);
  const sent = record(lan);
  lan.run(20_000);
  const probes = sent.filter(
    ({ from, to }) => from.host === searcher.address && list.rooms().some(({ address }) => address.host === to.host),
  );
  expect([list.rooms().length, probes.length]).toEqual([10, 0]);
});

test('serves several rooms and lists on one machine', () => {
  const lan = new SimulatedLan();
  const machine = lan.addHost();
  const rooms = ['a', 'b', 'c'].map((id) => openRoom(machine.start(), id));
  const browsers = [1, 2].map(() => browse(machine.start(), () => {}));
  lan.run(100);
  expect(rooms.map(({ socket }) => socket.port)).toEqual([41900, 41901, 41902]);
  for (const browser of browsers) {
    expect(browser.rooms().map(({ address }) => address.host)).toEqual(Array(3).fill(machine.address));
  }
});

test('finds the rooms of one machine by unicast when nothing else passes', () => {
  const { lan, room, searcher, browser } = scene({ blockBroadcast: true, blockMulticast: true });
  openRoom(room.network.host.start(), 'odd-port', {}, 5000);
  openRoom(searcher, 'mine');
  const there = browse(searcher, () => {}, { host: room.network.host.address });
  lan.run(10_000);
  expect(there.rooms().map(({ id }) => id)).toEqual(['a', 'odd-port']);
  expect(browser.rooms().map(({ id }) => id)).toEqual(['mine']);
});

test('cleans what it lists, and marks another version', () => {
  const { lan, browser, everyone } = scene();
  const response = (value: unknown) => writeFrame(FrameType.hostResponse, 0, encodeCbor(value));
  const from = (port: number) => ({ host: '10.0.9.9', port });
  lan.inject(response({ ...describeRoom('b'), name: '\x1b[2Jhi\u202e' }), from(1), everyone);
  lan.inject(response({ id: 'c', name: 'Future', host: 'Wren', state: 7 }).fill(2, 2, 3), from(2), everyone);
  lan.inject(response({ ...describeRoom('d'), seats: -1 }), from(3), everyone);
  lan.run(100);
  expect(browser.rooms().map(({ name, version, compatible }) => [name, version, compatible])).toEqual([
    ['[2Jhi', 1, true],
    ['Future', 2, false],
    ['Room a', 1, true],
  ]);
});

test('sends a forged address at most three times the bytes sent in its name', () => {
  const { lan, everyone } = scene();
  const longest = { name: '😀'.repeat(99), host: '😀'.repeat(99) };
  openRoom(lan.addHost().start(), 'x'.repeat(64), longest);
  const sent = record(lan);
  const forgeries = [
    hostRequest(1, tagOf('x'.repeat(64))),
    hostRequest(1, 0).subarray(0, 20),
    writeFrame(FrameType.hostResponse, 0, encodeCbor(describeRoom('z'))),
  ];
  const answered = forgeries.map((forgery, index) => {
    const victim = { host: `10.0.9.${index}`, port: 53 };
    lan.inject(forgery, victim, everyone);
    lan.run(10_000);
    return bytesOf(sent.filter(({ to }) => to.host === victim.host)) / forgery.length;
  });
  expect(Math.max(...answered)).toBeLessThanOrEqual(3);
  expect(answered[0]).toBeGreaterThan(0);
});

test.each([{}, { blockBroadcast: true }])('seeks a room out within a second though both moved: %o', (blocked) => {
  const { lan, room, searcher, address } = scene(blocked);
  openRoom(lan.addHost().start(), 'other');
  searcher.host.cut();
  const found = [];
  seek(searcher, 'a', (at) => found.push(at));
  room.network.host.readdress();
  searcher.host.readdress();
  lan.run(60_001);
  lan.heal();
  lan.runUntil(() => found.length > 0, 750);
  lan.run(5000);
  expect(new Set(found)).toEqual(new Set([address()]));
});

test('a room that moved reaches a seeker by unicast', () => {
  const { lan, room, searcher, address } = scene({ blockBroadcast: true, blockMulticast: true });
  const found = [];
  seek(searcher, 'a', (at) => found.push(at));
  room.advertisement.announceTo(searcher.host.address);
  lan.run(10);
  expect(found[0]).toEqual(address());
});

test('leaves nothing running', () => {
  const { lan, room, searcher, browser, found } = scene();
  found();
  room.advertisement.changed();
  room.advertisement.stop();
  room.socket.close();
  browser.stop();
  lan.run(1);
  expect([lan.clock.pending, searcher.sockets, room.network.sockets]).toEqual([0, [], []]);
});
