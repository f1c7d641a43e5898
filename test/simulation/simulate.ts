import assert from 'node:assert/strict';
import { OPENINGS, openingSuits } from '../../src/board/opening-steps.ts';
import { RULES } from '../../src/board/rules.ts';
import { writeSgf } from '../../src/records/sgf/write.ts';
import { Person } from '../support/person.ts';
import { SimulatedLan } from '../support/simulated-network.ts';
import { pick, randomConditions, takeTurn } from './behaviour.ts';
import { simulateHouse } from './house.ts';
import { simulateLobby } from './lobby.ts';

const LONGEST_RUN_MS = 3 * 60 * 60 * 1000;
const FAULT_CHANCE = 0.06;
/** Signatures make a lobby slow to run. */
const ROOMS_PER_LOBBY = 25;
/** A guest with no game at stake gives up on a silent host, and may then find its own ghost in the seat. */
const HARMLESS_CLOSURES = ['no-answer', 'host-lost', 'full'];

export const FAULTS = ['partitions', 'kills', 'crashes in a save', 'power cuts', 'quits', 'sleeps', 'new addresses'];

export type Tally = Record<string, number>;

/** One room's life, from a seed: real sessions, rooms, links and discovery, over a bad network in virtual time. */
class Simulation {
  readonly tally: Tally = {};
  private readonly lan: SimulatedLan;
  private readonly random: () => number;
  private readonly host: Person;
  private readonly guest: Person;
  private readonly spectators: Person[];
  private readonly rounds: number;
  private readonly gameIds = new Set<string>();
  /** People whose program is not running, or is asleep, and who touch nothing meanwhile. */
  private readonly idle = new Set<Person>();
  private readonly lastScreens = new Map<Person, string | undefined>();
  private partitioned = false;
  private said = 0;

  constructor(seed: number) {
    this.lan = new SimulatedLan(seed);
    const { random } = this.lan;
    this.random = random;
    this.lan.conditions = randomConditions(random);
    const rule = pick(random, RULES);
    const opening = pick(random, ['free', ...OPENINGS.filter((each) => openingSuits(each, rule))]);
    const clock = pick(random, [null, null, { baseMs: 300_000, incrementMs: 3000 }, { baseMs: 4000, incrementMs: 0 }]);
    this.rounds = random() < 0.2 ? 2 : 1;
    this.host = new Person(this.lan, 'Otter').host({
      setup: { rule, opening, clock, size: pick(random, [9, 15, 20]) },
      private: random() < 0.2,
    });
    this.guest = new Person(this.lan, 'Heron').join();
    this.spectators = ['Wren', 'Stoat'].slice(0, pick(random, [0, 0, 1, 2])).map((name) => new Person(this.lan, name));
  }

  run() {
    while (!this.isFinished()) {
      assert.ok(this.lan.now() < LONGEST_RUN_MS, `no agreement: ${this.difference()}`);
      const waiting = this.idle.size > 0 || this.partitioned;
      this.lan.run(this.random() * (waiting ? 1500 : pick(this.random, [5, 400])));
      for (const person of this.people) if (!this.idle.has(person)) this.attend(person);
      if (!this.isPlayedOut() && this.random() < FAULT_CHANCE) this.inflictFault();
    }
    for (const person of this.people) {
      const lines = person.heard('chat').map(({ text }) => text);
      if (this.tally.restarts === undefined) assert.equal(new Set(lines).size, lines.length, 'a chat line came twice');
    }
    this.count('games', this.gameIds.size);
    this.count(`ended by ${this.host.view.game.result.reason}`);
  }

  private get people() {
    return [this.host, this.guest, ...this.spectators];
  }

  private attend(person: Person) {
    const { random } = this;
    if (!person.session) return random() < 0.1 && person.watch();
    if (!person.process.alive) return this.restart(person, random() * 3000);
    const { room, game } = person.view;
    if (room.closure) {
      assert.ok(
        HARMLESS_CLOSURES.includes(room.closure.reason),
        `${person.name} was closed out: ${room.closure.reason}`,
      );
      if (person === this.guest) assert.ok(!game || game.result, 'a guest gave up a game in progress');
      return person === this.guest ? person.join() : person.watch();
    }
    if (person === this.host && game) this.gameIds.add(game.id);
    if (room.knocks.length > 0) return person.type('/admit');
    const mayReady = room.phase !== 'playing' && !room.hostAway && person.me?.seat != null && !person.me.ready;
    if (mayReady && this.gameIds.size < this.rounds) person.type(game ? '/rematch' : '/ready');
    else if (random() < 0.02 && !this.isPlayedOut()) person.type(`/say line ${++this.said}`);
    else takeTurn(person, random);
  }

  private inflictFault() {
    const { random } = this;
    const victims = pick(random, [[this.host], [this.guest], [this.host, this.guest], this.spectators]);
    const duration = random() * (random() < 0.01 ? 600_000 : pick(random, [1000, 5000, 5000, 10_000, 120_000]));
    const fault = pick(random, FAULTS);
    for (const person of victims) {
      if (!person.process?.alive || this.idle.has(person)) continue;
      if (fault === 'new addresses') person.machine.readdress();
      else if (fault === 'partitions') this.partition(person, duration);
      else if (fault === 'sleeps') {
        person.process.sleep();
        this.pause(person, duration, () => person.process.wake());
      } else if (!this.stopProgram(person, fault, duration / 10)) continue;
      this.count(fault);
    }
  }

  private partition(person: Person, ms: number) {
    person.machine.cut();
    this.partitioned = true;
    this.lan.clock.after(ms, () => {
      this.lan.heal();
      this.partitioned = false;
    });
  }

  /** False when this person has nothing to resume. */
  private stopProgram(person: Person, fault: string, duration: number) {
    const { game } = person.view;
    if (!person.journal || (fault === 'quits' && (!game || game.result))) return false;
    if (fault === 'crashes in a save') {
      person.crashAtSave = pick(this.random, ['before', 'after']);
      return true;
    }
    if (fault === 'power cuts') {
      person.cutPower(1 + Math.floor(this.random() * 6));
      // The other player is often slow to return, so that moves are made on the shortened game.
      const other = person === this.host ? this.guest : this.host;
      if (this.random() < 0.7) this.partition(other, duration + this.random() * pick(this.random, [30_000, 200_000]));
      this.restart(person, duration);
      return true;
    }
    this.lastScreens.set(person, JSON.parse(person.journal).game ? person.moves : undefined);
    if (fault === 'quits') void person.session.close();
    else person.process.kill();
    this.restart(person, duration);
    return true;
  }

  private restart(person: Person, afterMs: number) {
    this.pause(person, afterMs, () => {
      const screen = this.lastScreens.get(person);
      this.lastScreens.delete(person);
      person.resume().session.onEvent(({ event, dropped }) => {
        if (event === 'restored') this.count(dropped.length > 0 ? 'restorations over new moves' : 'restorations');
      });
      if (screen !== undefined)
        assert.equal(person.moves, screen, `${person.name} lost moves that the screen had shown`);
      this.count('restarts');
    });
  }

  private pause(person: Person, ms: number, then: () => void) {
    this.idle.add(person);
    this.lan.clock.after(ms, () => {
      this.idle.delete(person);
      then();
    });
  }

  private isPlayedOut() {
    const { host, guest } = this;
    // A guest who left with the result, while the host was down, can never confirm it.
    const confirmed = host.journal === null || (guest.journal === null && guest.view.game === null);
    return this.gameIds.size >= this.rounds && Boolean(host.view.game?.result) && confirmed;
  }

  private isFinished() {
    return this.isPlayedOut() && this.idle.size === 0 && this.difference() === null;
  }

  /** What someone holds that differs from the host's, or null. */
  private difference() {
    const { host, guest } = this;
    const outcome = ({ view: { game } }: Person) =>
      JSON.stringify([game?.play.actions, game?.result, game?.players.black.name]);
    for (const person of this.people) {
      if (!person.process?.alive) return `${person.name} is not running`;
      // A guest who gave up after the last game came back as a newcomer, and has only the records.
      if (person === guest && !person.view.game) continue;
      if (outcome(person) !== outcome(host)) return `${person.name} sees ${outcome(person)}, the host ${outcome(host)}`;
      if (person.story !== host.moves) return `${person.name} was told ${person.story}, not ${host.moves}`;
    }
    const library = ({ records }: Person) =>
      [...records.values()].map((record) => writeSgf({ ...record, user: null, startedAt: 0, date: '' })).join();
    if (library(guest) !== library(host)) return `the records differ: ${library(guest)} against ${library(host)}`;
    return guest.journal && JSON.parse(guest.journal).game ? 'the guest has an unfinished game' : null;
  }

  private count(what: string, times = 1) {
    this.tally[what] = (this.tally[what] ?? 0) + times;
  }
}

/** Runs each seed and adds up what happened. A failure names its seed. */
export async function simulate(
  firstSeed: number,
  count: number,
  onFailure: (error: Error) => void = assert.fail,
): Promise<Tally> {
  const total: Tally = {};
  for (let seed = firstSeed; seed < firstSeed + count; seed++) {
    const simulation = new Simulation(seed);
    try {
      simulation.run();
      if (seed % ROOMS_PER_LOBBY === 0) Object.assign(simulation.tally, simulateLobby(seed), await simulateHouse(seed));
    } catch (cause) {
      const advice = `npm run simulate -- --from ${seed} --count 1`;
      onFailure(new Error(`Seed ${seed} failed (${advice}): ${cause.message}`, { cause }));
    }
    for (const [what, times] of Object.entries(simulation.tally)) total[what] = (total[what] ?? 0) + times;
  }
  return total;
}
