import { randomBytes } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { MAX_MESSAGE_BYTES } from '../../src/protocol/limits.ts';
import { connectedPair, PORT, record, startPeer } from './pair.ts';

const AWFUL = { loss: 0.5, delayMs: 3, jitterMs: 2, duplication: 0.2, reordering: 0.2 };
const count = (length: number) => Array.from({ length }, (_, index) => index);

describe('delivery', () => {
  test.each([1, 2, 3, 4])('is once and in order both ways on an awful network (seed %i)', (seed) => {
    const { lan, host, guest } = connectedPair({ ...AWFUL, burstMs: seed % 2 ? 0 : 40 }, seed);
    const values = count(200).map((n) => ({ n, text: 'x'.repeat(n % 17 === 0 ? n * 30 : n % 5) }));
    for (const value of values) {
      host.link.send(value, value.n % 3 ? 'urgent' : 'relaxed');
      guest.link.send(value);
      lan.run(lan.random() * 10);
    }
    lan.run(10_000);
    expect(host.messages).toEqual(values);
    expect(guest.messages).toEqual(values);
    expect([host.links.length, guest.links.length]).toEqual([1, 1]);
  });

  test('splits the largest message below 1,200 bytes without multiplying it', () => {
    const { lan, host, guest } = connectedPair({ loss: 0.3, delayMs: 3 });
    const sent = record(lan);
    const large = randomBytes(MAX_MESSAGE_BYTES - 5);
    host.link.send(large);
    lan.runUntil(() => guest.messages.length > 0, 5000);
    expect(large.equals(guest.messages[0] as Uint8Array)).toBe(true);
    expect(Math.max(...sent.map(({ datagram }) => datagram.length))).toBeLessThan(1200);
    expect(sent.filter(({ datagram }) => datagram.length > 1000).length).toBeLessThan(512 * 2);
  });

  test('never gives older state after newer, and does not repeat it', () => {
    const { lan, host, guest } = connectedPair({ ...AWFUL, loss: 0.2 });
    for (const tick of count(300)) {
      host.link.sendLatest({ tick, filler: 'x'.repeat(tick % 2 ? 2500 : 0) });
      lan.run(5);
    }
    const ticks = guest.messages.map(({ tick }) => tick);
    expect(ticks).toEqual([...new Set(ticks)].sort((a, b) => a - b));
    expect(ticks.filter((tick) => tick % 2).length).toBeGreaterThan(20);
    expect(ticks.length).toBeLessThan(250);
  });

  test('closes with overflow when a silent peer lets the queue fill', () => {
    const { lan, host, guest } = connectedPair();
    guest.machine.cut();
    for (let i = 0; i < 30; i++) host.link.send(new Uint8Array(100_000));
    expect(host.events).toEqual([]);
    lan.run(1000);
    expect(host.events).toEqual(['overflow']);
  });

  test('reads a flood only as fast as its limit', () => {
    const { lan, host, guest } = connectedPair();
    for (const n of count(8000)) guest.link.send(n, 'relaxed');
    lan.run(500);
    expect(host.messages.length).toBeLessThan(5100);
    lan.run(10_000);
    expect(host.messages).toEqual(count(8000));
  });
});

describe('repeats', () => {
  function timeMoves(conditions, tickMs?: number) {
    const { lan, host, guest } = connectedPair(conditions, 7, tickMs);
    const sent = record(lan);
    const times = count(1000).map((n) => {
      guest.link.send(n);
      const took = lan.runUntil(() => host.messages.length > n);
      lan.run(200 + 100 * lan.random());
      return took;
    });
    const toHost = sent.filter(({ to }) => to.port === PORT).length;
    return { p99: times.sort((a, b) => a - b)[989], each: sent.length / 1000, copies: toHost / 1000, guest };
  }

  test('beat a time-out at 30% loss, for at most 8 datagrams', () => {
    const { p99, each } = timeMoves({ loss: 0.3, delayMs: 3, jitterMs: 2 });
    expect(p99).toBeLessThan(15);
    expect(each).toBeLessThan(8);
  });

  test('stay few on a long clean path, whose round trip is measured', () => {
    const { copies, guest } = timeMoves({ delayMs: 75 });
    expect(copies).toBeLessThan(3.5);
    expect(guest.link.stats.roundTripMs).toBeCloseTo(150, 0);
    expect(guest.link.stats.loss).toBe(0);
  });

  test('leave together when timers are coarse', () => {
    expect(timeMoves({ loss: 0.3, delayMs: 3, jitterMs: 2 }, 15.6).p99).toBeLessThan(22);
  });

  test('back off toward a silent peer', () => {
    const { lan, host, guest } = connectedPair();
    guest.process.kill();
    const sent = record(lan);
    for (const n of count(20)) host.link.send(n);
    lan.run(3000);
    // Each message once, some thirty probes, and about two repeats a message.
    expect(sent.splice(0).length).toBeLessThan(100);
    lan.run(60_000);
    expect(sent.length).toBeLessThanOrEqual(240);
  });
});

describe('presence', () => {
  test('costs under 2 datagrams a second each way', () => {
    const { lan } = connectedPair();
    const sent = record(lan);
    lan.run(60_000);
    expect(sent.length).toBeLessThan(2 * 2 * 60);
  });

  test('raises no false alarm in an hour at 50% loss, which it measures', () => {
    const { lan, host, guest } = connectedPair({ loss: 0.5, delayMs: 3 });
    lan.run(3_600_000);
    expect([...host.events, ...guest.events]).toEqual([]);
    expect(Math.abs(host.link.stats.loss - 0.5)).toBeLessThan(0.15);
  });

  test.each([
    ['nobody', []],
    ['the guest', ['guest']],
    ['the host', ['host']],
    ['both', ['host', 'guest']],
  ])('survives ten minutes of outage in which %s moved', (_, movers) => {
    const pair = connectedPair();
    const { lan, host, guest, dialer } = pair;
    guest.machine.cut();
    lan.runUntil(() => host.events.length > 0 && guest.events.length > 0, 3000);
    host.link.send('down');
    guest.link.send('up');
    lan.run(600_000);
    for (const mover of movers) pair[mover].machine.readdress();
    if (movers.length === 2) dialer.suggest(host.address);
    lan.heal();
    lan.runUntil(() => host.messages.length > 0 && guest.messages.length > 0, 600);
    lan.run(1000);
    expect([host.events, guest.events]).toEqual(Array(2).fill(['away', 'back']));
    expect([host.link.address, guest.link.address]).toEqual([guest.address, host.address]);
    expect(guest.links).toHaveLength(1);
  });

  test('does not blame the peer for its own sleep', () => {
    const { lan, host, guest } = connectedPair();
    guest.process.sleep();
    lan.run(60_000);
    guest.process.wake();
    lan.run(1000);
    expect([host.events, guest.events]).toEqual([['away', 'back'], []]);
  });

  test.each([0, 600_000])('gets a new link within a second of a restart after %i ms', (downMs) => {
    const { lan, host, guest } = connectedPair();
    host.process.kill();
    lan.run(downMs);
    const again = startPeer(host.machine, 1, PORT);
    lan.runUntil(() => again.links.length > 0, 1000);
    expect(guest.links).toHaveLength(2);
    expect(again.link.peerKey).toBe(guest.endpoint.key);
  });
});

describe('closing', () => {
  test.each([1, 2, 3])('delivers what is queued, tells the peer and leaves nothing running (seed %i)', (seed) => {
    const { lan, host, guest } = connectedPair({ loss: 0.3 }, seed);
    let closed = 0;
    host.link.send('last words', 'relaxed');
    host.endpoint.close(() => closed++);
    lan.runUntil(() => closed === 1, 1000);
    lan.run(10);
    expect([guest.messages, guest.events, host.events]).toEqual([['last words'], ['by-peer'], []]);
    guest.endpoint.close(() => closed++);
    expect([closed, lan.clock.pending, host.process.sockets, guest.process.sockets]).toEqual([2, 0, [], []]);
  });

  test('takes at most a second when the peer is dead', () => {
    const { lan, host, guest } = connectedPair();
    guest.process.kill();
    let closed = false;
    host.link.send('anyone?');
    host.link.close(() => {
      closed = true;
    });
    expect(lan.runUntil(() => closed)).toBeLessThanOrEqual(1000);
  });

  test('holds messages and the ending until someone listens', () => {
    const { lan, host } = connectedPair();
    const late = startPeer(lan.addHost(), 3);
    const links = [];
    const dialer = late.endpoint.dial({ addresses: [host.address], onLink: (link) => links.push(link) });
    lan.runUntil(() => host.links.length === 2);
    dialer.stop();
    host.link.send('held');
    host.link.close();
    lan.run(1000);
    late.onLink(links[0]);
    expect([late.messages, late.events]).toEqual([['held'], ['by-peer']]);
  });
});
