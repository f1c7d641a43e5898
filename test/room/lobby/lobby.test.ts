import { describe, expect, test } from 'vitest';
import { DISCOVERY_PORT } from '../../../src/protocol/ports.ts';
import { openLobby } from '../../../src/room/lobby/lobby.ts';
import { parseTypedInLobby } from '../../../src/ui/line/lobby-commands.ts';
import { describeLobbyEvent } from '../../../src/ui/text/lobby.ts';
import { bytesOf, record } from '../../protocol/pair.ts';
import { type Conditions, type SimulatedHost, SimulatedLan } from '../../support/simulated-network.ts';

function enter(host: SimulatedHost, name: string) {
  const process = host.start();
  const lobby = openLobby(process, name);
  const events = [];
  lobby.onEvent((event) => events.push(event));
  return {
    ...{ host, process, lobby, events, send: lobby.send },
    names: () => lobby.view().people.map((person) => person.name),
    heard: (kind: string) => events.filter(({ event }) => event === kind),
    last: () => describeLobbyEvent(events.at(-1)),
    type: (line: string) => lobby.send(parseTypedInLobby(line, lobby.view().people)),
  };
}

function gather(names: string[], conditions: Conditions = {}, seed = 1) {
  const lan = new SimulatedLan(seed, conditions);
  const people = names.map((name) => enter(lan.addHost(), name));
  lan.runUntil(() => people.every((person) => person.names().length === names.length), 10_000);
  return { lan, people };
}

const THREE = ['Otter', 'Heron', 'Wren'];
const ROOM = { id: 'r1', port: 41903, game: 'gomoku', details: { rule: 'renju', size: 15 } };

describe('presence', () => {
  test.each([{}, { blockBroadcast: true }, { blockMulticast: true }])('follows everyone: %o', (blocked) => {
    const { lan, people } = gather(THREE, blocked);
    const [otter, heron, wren] = people;
    heron.send({ type: 'activity', activity: 'playing' });
    heron.type('hello');
    lan.run(60_000);
    expect(otter.lobby.view().people.map(({ activity }) => activity)).toEqual(['idle', 'playing', 'idle']);
    expect(otter.last()).toBe('Heron: hello');
    void heron.lobby.close();
    lan.runUntil(() => otter.names().length === 2, 50);
    wren.process.kill();
    lan.runUntil(() => otter.names().length === 1, 8000);
    void otter.lobby.close();
    lan.run(1000);
    expect([lan.clock.pending, otter.process.sockets]).toEqual([0, []]);
  });

  test('tells two of one name apart, on one machine too', () => {
    const { lan, people } = gather(['Heron', 'Big Otter']);
    const [heron, first] = people;
    const second = enter(first.host, 'big otter');
    lan.run(1000);
    heron.type('/w Big Otter hello');
    expect(heron.events.at(-1).code).toBe('ambiguous-name');
    expect(second.names()[0]).toMatch(/^big otter#[0-9a-f]{4,}$/);
    heron.type(`/w ${second.names()[0]} hello there`);
    lan.run(1000);
    expect([first, second].map((each) => each.heard('whisper').map(({ text }) => text))).toEqual([[], ['hello there']]);
  });

  test('takes no recording for a person, no altered line for theirs, and does not amplify', () => {
    const { lan, people } = gather(THREE);
    const [otter, heron] = people;
    const sent = record(lan);
    otter.type('I win');
    const { datagram, to } = sent[0];
    lan.run(100);
    otter.process.kill();
    lan.conditions = { loss: 1 };
    heron.type('I won');
    const altered = Buffer.from(sent.at(-1).datagram.toString('latin1').replace('I won', 'I lie'), 'latin1');
    heron.process.kill();
    lan.conditions = {};
    const late = enter(lan.addHost(), 'Late');
    const victim = { host: '10.0.9.9', port: 53 };
    lan.inject(datagram, victim, { host: to.host, port: DISCOVERY_PORT });
    lan.inject(altered, { host: heron.host.address, port: 41910 }, to);
    lan.run(20_000);
    expect(late.heard('joined').map(({ name }) => name)).toEqual(['Late', 'Wren']);
    expect(people[2].heard('chat').map(({ text }) => text)).toEqual(['I win']);
    expect(bytesOf(sent.filter((each) => each.to.host === victim.host))).toBeLessThan(3 * datagram.length);
  });
});

describe('chat', () => {
  test.each([1, 2])('arrives once and in order under heavy loss (seed %i)', (seed) => {
    const awful = { loss: 0.4, duplication: 0.2, reordering: 0.2, burstMs: seed === 1 ? 0 : 60 };
    const { lan, people } = gather([...THREE, 'Vole'], awful, seed);
    const lines = Array.from({ length: 12 }, (_, n) => `line ${n}`);
    for (const line of lines) {
      for (const person of people) person.type(line);
      people[0].type(`/whisper Heron ${line}`);
      lan.run(2000);
    }
    lan.run(10_000);
    const said = (person, kind, from) => person.heard(kind).flatMap((event) => (event.from === from ? event.text : []));
    for (const person of people) for (const name of THREE) expect(said(person, 'chat', name)).toEqual(lines);
    expect(said(people[1], 'whisper', 'Otter')).toEqual(lines);
    expect(people.flatMap((person) => person.heard('left'))).toEqual([]);
  });

  test('catches up once after an outage and a new address', () => {
    const { lan, people } = gather(THREE);
    const [otter, heron] = people;
    otter.type('before');
    lan.run(100);
    heron.host.cut();
    otter.type('during');
    otter.type('/w Heron psst');
    lan.run(30_000);
    expect(otter.heard('undelivered')).toEqual([{ event: 'undelivered', to: 'Heron', text: 'psst' }]);
    heron.host.readdress();
    lan.heal();
    lan.run(3000);
    otter.type('/w Heron again');
    lan.run(1000);
    expect(heron.events.flatMap(({ text }) => text ?? [])).toEqual(['before', 'during', 'again']);
  });

  test('sends a whisper, encrypted, to its reader alone, and keeps no idle link', () => {
    const { lan, people } = gather(THREE);
    const [otter, heron] = people;
    lan.run(3000);
    const sent = record(lan);
    otter.type('/whisper heron the secret');
    lan.runUntil(() => heron.heard('whisper').length > 0);
    expect(heron.last()).toBe('(from Otter) the secret');
    expect(new Set(sent.map(({ to }) => to.host))).toEqual(new Set([otter.host.address, heron.host.address]));
    expect(sent.some(({ datagram }) => Buffer.from(datagram).includes('secret'))).toBe(false);
    lan.run(15_000);
    sent.length = 0;
    lan.run(15_000);
    expect(sent.length).toBe(3 * 10);
  });

  test('limits length and rate, and fits the longest line in a datagram', () => {
    const { lan, people } = gather(['😀'.repeat(30), 'Heron']);
    const [loud, heron] = people;
    loud.type('x'.repeat(201));
    for (let i = 0; i < 9; i++) loud.type('😀'.repeat(200));
    lan.run(1000);
    expect(loud.heard('error').map(({ code }) => code)).toEqual(['chat-too-long', 'too-fast']);
    expect(heron.heard('chat')).toHaveLength(8);
  });

  test('mute hides chat, whispers and challenges', () => {
    const { lan, people } = gather(THREE);
    const [otter, heron] = people;
    heron.type('/mute otter');
    otter.type('one');
    otter.type('/w Heron two');
    otter.send({ type: 'challenge', who: 'Heron', room: ROOM });
    lan.run(1000);
    expect([heron.last(), otter.last()]).toEqual(['Otter is muted.', 'Heron declined your challenge.']);
    heron.type('/unmute Otter');
    otter.type('three');
    lan.run(1000);
    expect(heron.events.flatMap(({ text }) => text ?? [])).toEqual(['three']);
  });
});

describe('a challenge', () => {
  function challenged() {
    const { lan, people } = gather(THREE, { loss: 0.3 });
    const [otter, heron, wren] = people;
    otter.send({ type: 'challenge', who: 'Heron', room: ROOM });
    lan.runUntil(() => heron.lobby.view().incoming.length > 0);
    const settled = () => lan.runUntil(() => !otter.lobby.view().outgoing && !heron.lobby.view().incoming[0], 70_000);
    return { lan, otter, heron, wren, settled };
  }

  test('leads to the room when accepted, and declines the others', () => {
    const { lan, otter, heron, wren, settled } = challenged();
    expect(heron.last()).toBe('Otter challenges you: renju · 15x15. /accept or /decline.');
    wren.send({ type: 'challenge', who: 'Heron', room: { ...ROOM, id: 'r2' } });
    lan.run(2000);
    heron.type('/accept');
    expect(heron.events.at(-1).room).toMatchObject({
      id: 'r1',
      addresses: [{ host: otter.host.address, port: 41903 }],
    });
    settled();
    lan.run(1000);
    expect([otter.last(), wren.last()]).toEqual(['Heron accepted your challenge.', 'Heron declined your challenge.']);
  });

  test.each([
    ['declined', ({ heron }) => heron.type('/decline Otter')],
    ['declined', ({ heron }) => heron.send({ type: 'activity', activity: 'playing' })],
    ['withdrawn', ({ otter }) => otter.type('/withdraw')],
    ['expired', () => {}],
  ])('ends as %s on both sides', (why, act) => {
    const scene = challenged();
    act(scene);
    scene.settled();
    expect([scene.otter, scene.heron].map((each) => each.heard('challenge-ended')[0].why)).toEqual([why, why]);
  });

  test('is refused while another is open, or to someone who is playing', () => {
    const { lan, otter, wren } = challenged();
    otter.send({ type: 'challenge', who: 'Wren', room: ROOM });
    otter.type('/withdraw');
    wren.send({ type: 'activity', activity: 'playing' });
    lan.run(5000);
    otter.send({ type: 'challenge', who: 'Wren', room: ROOM });
    otter.type('/accept');
    const codes = otter.heard('error').map(({ code }) => code);
    expect(codes).toEqual(['already-challenging', 'person-playing', 'no-challenge']);
  });
});
