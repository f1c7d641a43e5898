import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { describe, expect, test } from 'vitest';
import { browse } from '../../src/discovery/browse.ts';
import { FrameType, writeFrame } from '../../src/protocol/frame.ts';
import { MAX_LINKS_PER_HOST } from '../../src/protocol/limits.ts';
import { openLobby } from '../../src/room/lobby/lobby.ts';
import { openRoom } from '../discovery/rooms.ts';
import { SimulatedLan } from '../support/simulated-network.ts';
import { bytesOf, connectedPair, PORT, record, startPeer } from './pair.ts';

const VICTIM = { host: '10.0.9.9', port: 53 };

describe('dialling', () => {
  test('reaches only the peer with the key, among several addresses', () => {
    const lan = new SimulatedLan(1, { loss: 0.5, duplication: 0.3, reordering: 0.3 });
    const [other, wanted] = [1, 2].map((secret) => startPeer(lan.addHost(), secret, PORT));
    const guest = startPeer(lan.addHost(), 3);
    const addresses = [other.address, VICTIM, wanted.address];
    guest.endpoint.dial({ addresses, peerKey: wanted.endpoint.key, onLink: guest.onLink });
    lan.run(10_000);
    expect([other, wanted, guest].map(({ links }) => links.length)).toEqual([0, 1, 1]);
  });

  test('keeps to the first peer when another takes its address', () => {
    const { lan, host, guest } = connectedPair();
    host.process.kill();
    const impostor = startPeer(host.machine, 9, PORT);
    lan.run(10_000);
    expect([impostor.links.length, guest.links.length]).toEqual([0, 1]);
  });

  test('tells both sides of another version, once', () => {
    const lan = new SimulatedLan();
    const host = startPeer(lan.addHost(), 1, PORT);
    const guest = startPeer(lan.addHost(), 2);
    for (const { socket } of [host, guest]) {
      const send = socket.send.bind(socket);
      socket.send = (datagram, to) => send(Buffer.from(datagram).fill(2, 2, 3), to);
    }
    guest.endpoint.dial({ addresses: [host.address], onLink: guest.onLink });
    lan.run(5000);
    expect(host.mismatches).toEqual([{ ours: 1, theirs: 2, address: guest.address }]);
    expect(guest.mismatches).toEqual([{ ours: 1, theirs: 2, address: host.address }]);
  });

  test('gives one machine only so many links, and frees those of the dead', () => {
    const { lan, host } = connectedPair();
    const machine = lan.addHost();
    const dialMany = (count: number) => {
      const crowd = startPeer(machine, 3);
      for (let i = 0; i < count; i++) crowd.endpoint.dial({ addresses: [host.address], onLink: crowd.onLink });
      lan.run(6000);
      crowd.process.kill();
    };
    dialMany(MAX_LINKS_PER_HOST + 2);
    expect(host.links).toHaveLength(1 + MAX_LINKS_PER_HOST);
    dialMany(1);
    expect(host.links).toHaveLength(2 + MAX_LINKS_PER_HOST);
    expect(host.events.filter((event) => event === 'overflow')).toHaveLength(1);
  });
});

describe('someone who sees the traffic', () => {
  test('cannot read it, replay it, or draw it to another address', () => {
    const { lan, host, guest } = connectedPair();
    const sent = record(lan);
    guest.link.send('the secret');
    lan.run(1000);
    // The frames sent after this are new to the host when the thief plays them.
    guest.machine.cut();
    lan.run(1000);
    const stolen = sent.splice(0).filter(({ to }) => to.port === PORT);
    expect(stolen.some(({ datagram }) => Buffer.from(datagram).includes('secret'))).toBe(false);
    for (const { datagram, to } of [...stolen, ...stolen]) lan.inject(datagram, VICTIM, to);
    host.link.send('x'.repeat(5000));
    lan.run(10_000);
    expect(host.messages).toEqual(['the secret']);
    expect(host.link.address).toEqual(guest.address);
    const toVictim = bytesOf(sent.filter(({ to }) => to.host === VICTIM.host));
    expect(toVictim).toBeGreaterThan(0);
    expect(toVictim).toBeLessThanOrEqual(3 * bytesOf(stolen));
  });

  test('cannot replay a handshake, nor amplify with one', () => {
    const lan = new SimulatedLan();
    const sent = record(lan);
    const host = startPeer(lan.addHost(), 1, PORT);
    const guest = startPeer(lan.addHost(), 2);
    guest.endpoint.dial({ addresses: [host.address], onLink: guest.onLink });
    lan.run(100);
    guest.endpoint.close();
    lan.run(1000);
    for (const { datagram, to } of sent.splice(0).filter(({ to }) => to.port === PORT)) {
      lan.inject(datagram, VICTIM, to);
      lan.run(2000);
      expect(bytesOf(sent.splice(0))).toBeLessThanOrEqual(3 * datagram.length);
    }
    expect(host.links).toHaveLength(1);
  });

  test('cannot end or replace a link by saying that the host has lost it', () => {
    const { lan, host, guest } = connectedPair();
    const sent = record(lan);
    guest.link.send('hello');
    const id = Buffer.from(sent[0].datagram).readUInt32BE(4);
    for (let i = 0; i < 50; i++) {
      lan.inject(writeFrame(FrameType.unknownSession, id), host.address, guest.address);
      lan.run(100);
    }
    expect([host.links.length, guest.links.length, host.events, guest.events]).toEqual([1, 1, [], []]);
  });
});

test('a million random and mutated datagrams crash nothing, take no memory and stop no message', () => {
  const lan = new SimulatedLan();
  const samples = record(lan);
  const machine = lan.addHost();
  const host = startPeer(machine, 1, PORT);
  const guest = startPeer(lan.addHost(), 2);
  guest.endpoint.dial({ addresses: [host.address], onLink: guest.onLink });
  openRoom(machine.start(), 'a');
  const browser = browse(guest.machine.start(), () => {});
  const lobby = openLobby(machine.start(), 'Otter');
  lan.run(100);
  guest.link.send(0);
  lan.run(500);
  lan.tap = undefined;

  const below = (limit: number) => Math.floor(lan.random() * limit);
  const noise = Buffer.from(Array.from({ length: 4000 }, () => below(256)));
  const byType = Object.values(FrameType)
    .map((type) => samples.filter(({ datagram }) => datagram[3] === type))
    .filter((group) => group.length > 0);
  const sendJunk = () => {
    const group = byType[below(byType.length)];
    const { datagram, to } = group[below(group.length)];
    const start = below(2000);
    const kind = below(8);
    let junk = noise.subarray(start, start + below(1300));
    if (kind === 0) junk = Buffer.concat([datagram.subarray(0, below(datagram.length)), junk.subarray(0, below(64))]);
    if (kind === 1 || kind === 2) {
      junk = Buffer.from(datagram);
      junk[below(junk.length)] ^= 1 + below(255);
    }
    const receiver =
      to.host === guest.machine.address || (to.host !== machine.address && below(2)) ? guest.machine : machine;
    receiver.deliver(junk, { host: `10.0.200.${below(250)}`, port: 1 + below(60_000) }, to.port, false);
  };

  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  const memory: number[] = [];
  for (let round = 1; round <= 1000; round++) {
    for (let i = 0; i < 1000; i++) sendJunk();
    guest.link.send(round);
    lan.run(2);
    if (round % 250 !== 0) continue;
    collect();
    memory.push(process.memoryUsage().heapUsed);
  }
  lan.run(10_000);
  expect(host.messages).toEqual(Array.from({ length: 1001 }, (_, index) => index));
  expect([host.links.length, host.events, guest.events]).toEqual([1, [], []]);
  expect([browser.rooms().map(({ id }) => id), lobby.view().people.length]).toEqual([['a'], 1]);
  expect(memory[3] - memory[0]).toBeLessThan(3_000_000);
});
