import assert from 'node:assert/strict';
import { CHALLENGE_MS } from '../../src/room/lobby/limits.ts';
import { openLobby } from '../../src/room/lobby/lobby.ts';
import { SimulatedLan } from '../support/simulated-network.ts';
import { pick, randomConditions } from './behaviour.ts';
import type { Tally } from './simulate.ts';

const NAMES = ['Otter', 'Heron', 'Wren', 'Stoat'];
const STEPS = 40;

/** One lobby's life, from a seed: chat, whispers, mutes and challenges through partitions, sleep and new addresses. */
export function simulateLobby(seed: number): Tally {
  const lan = new SimulatedLan(seed);
  const { random } = lan;
  lan.conditions = randomConditions(random);
  const people = NAMES.slice(0, pick(random, [2, 3, 4])).map((name) => {
    const machine = lan.addHost();
    const process = machine.start();
    const lobby = openLobby(process, name);
    const events = [];
    lobby.onEvent((event) => events.push(event));
    const heard = (kind: string) => events.filter(({ event }) => event === kind);
    return { name, machine, process, lobby, heard, asleep: false };
  });
  const allMet = () => people.every(({ lobby }) => lobby.view().people.length === people.length);
  lan.runUntil(allMet, 60_000);
  const [muter, muted] = people.length > 2 ? people.slice(1) : [];
  muter?.lobby.send({ type: 'mute', who: muted.name });

  for (let step = 0; step < STEPS; step++) {
    lan.run(random() * 1000);
    const person = pick(random, people);
    if (person.asleep) continue;
    const { send } = person.lobby;
    const [who, text, outageMs] = [pick(random, NAMES), String(step), random() * 15_000];
    const roll = random();
    if (roll < 0.35) send({ type: 'say', text });
    else if (roll < 0.65) send({ type: 'whisper', who, text });
    else if (roll < 0.8) send({ type: 'challenge', who, room: { id: text, port: 41900, game: 'gomoku', details: {} } });
    else if (roll < 0.92) send({ type: pick(random, ['accept', 'accept', 'decline', 'withdraw']), who: '' });
    else if (roll < 0.95) person.machine.readdress();
    else if (roll < 0.98) {
      person.machine.cut();
      lan.clock.after(outageMs, () => lan.heal());
    } else {
      person.asleep = true;
      person.process.sleep();
      lan.clock.after(outageMs, () => {
        person.asleep = false;
        person.process.wake();
      });
    }
  }
  lan.run(CHALLENGE_MS + 20_000);
  lan.runUntil(allMet, 60_000);

  for (const reader of people) {
    const { incoming, outgoing } = reader.lobby.view();
    assert.deepEqual([incoming, outgoing], [[], null], `${reader.name} has a challenge that never ended`);
    for (const writer of people.filter((each) => each !== reader)) {
      const texts = (person, kind, to?) =>
        person.heard(kind).flatMap((event) => (event.from === writer.name && event.to === to ? event.text : []));
      if (reader === muter && writer === muted) {
        const heard = [...texts(reader, 'chat'), ...texts(reader, 'whisper', reader.name)];
        assert.deepEqual(heard, [], `${reader.name} heard ${writer.name}, who is muted`);
        continue;
      }
      assert.deepEqual(texts(reader, 'chat'), texts(writer, 'chat'), `${reader.name} misheard ${writer.name}`);

      const [sent, read] = [writer, reader].map((person) => texts(person, 'whisper', reader.name));
      const doubted = writer.heard('undelivered').map(({ text }) => text);
      const owed = sent.filter((text) => read.includes(text) || !doubted.includes(text));
      assert.deepEqual(read, owed, `${reader.name} misread the whispers of ${writer.name}`);

      const accepted = (person, other, yours) =>
        person
          .heard('challenge-accepted')
          .flatMap((event) => (event.name === other.name && event.yours === yours ? event.room.id : []));
      for (const room of accepted(writer, reader, true)) {
        assert.ok(accepted(reader, writer, false).includes(room), `${reader.name} never accepted`);
      }
    }
  }
  return { lobbies: 1 };
}
