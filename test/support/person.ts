import * as v from 'valibot';
import { formatPoint } from '../../src/board/point.ts';
import { DEFAULT_SETUP } from '../../src/game/setup.ts';
import { openRoomSocket } from '../../src/protocol/ports.ts';
import { newRoom } from '../../src/room/hosting.ts';
import type { SessionEvent } from '../../src/session/api.ts';
import { GuestSession } from '../../src/session/guest-session.ts';
import { HostSession } from '../../src/session/host-session.ts';
import { journalSchema } from '../../src/session/journal.ts';
import { resumeHosting, resumeJoined } from '../../src/session/resume-lan.ts';
import { targetOf } from '../../src/session/target.ts';
import { parseTyped } from '../../src/ui/line/commands.ts';
import { movesTold } from './line-process.ts';
import type { SimulatedHost, SimulatedLan, SimulatedProcess } from './simulated-network.ts';

/** Someone at a simulated machine, whose disk outlives the program. */
export class Person {
  readonly name: string;
  readonly machine: SimulatedHost;
  process!: SimulatedProcess;
  session!: HostSession | GuestSession;
  /** Those of the present run. */
  events: SessionEvent[] = [];
  journal: string | null = null;
  /** The journal after each save since it was last flushed, which a power cut can take it back to. */
  unflushed: string[] = [];
  readonly records = new Map();
  diskFull = false;
  /** As `diskFull`, for the records alone. */
  recordsFull = false;
  /** Kills the program at its next save of the journal, just before or just after the write. */
  crashAtSave: 'before' | 'after' | null = null;

  constructor(lan: SimulatedLan, name: string) {
    this.name = name;
    this.machine = lan.addHost();
  }

  host({ setup = {}, house = undefined, ...plan } = {}) {
    const settings = { ...DEFAULT_SETUP, ...setup };
    const room = newRoom({ hostName: this.name, name: 'Kitchen', seats: 2, settings, ...plan });
    return this.run(
      (network, storage) =>
        new HostSession({ network, socket: openRoomSocket(network), storage, setup: settings, room, house }),
    );
  }

  join(target = 'Kitchen', watch = false) {
    return this.run(
      (network, storage) => new GuestSession({ network, storage, name: this.name, target: targetOf(target), watch }),
    );
  }

  watch() {
    return this.join('Kitchen', true);
  }

  resume(elsewhere = []) {
    const journal = v.parse(journalSchema, JSON.parse(this.journal));
    const reopen = journal.kind === 'host' ? resumeHosting : resumeJoined;
    return this.run((network, storage) => reopen(journal, network, storage, elsewhere));
  }

  /** Kills the program, and leaves the journal as it was `saves` saves ago, or as it was last flushed. */
  cutPower(saves: number) {
    this.process.kill();
    this.journal = this.unflushed.at(-1 - saves) ?? this.unflushed[0] ?? this.journal;
  }

  type(line: string) {
    this.session.send(parseTyped(line));
  }

  get view() {
    return this.session.view();
  }

  get me() {
    return this.view.room.members.find(({ isYou }) => isYou);
  }

  /** The moves on the screen. */
  get moves() {
    return this.view.game?.play.position.moves.map(formatPoint).join(' ');
  }

  /** The moves as a script that reads the events would have them. */
  get story() {
    return movesTold(this.events);
  }

  heard(kind: string) {
    return this.events.filter(({ event }) => event === kind);
  }

  private run(start) {
    const process = this.machine.start();
    const events: SessionEvent[] = [];
    this.process = process;
    this.events = events;
    this.unflushed = [];
    this.session = start(process, this.storage(process));
    this.session.onEvent((event) => process.alive && events.push(event));
    return this;
  }

  /** As in `JournalFile`, a game's first save in a run is flushed, and so is its end. */
  private keep(content) {
    const earlier = JSON.parse(this.journal)?.game?.round.id;
    if (!content?.game || content.game.ending || content.game.round.id !== earlier) this.unflushed = [];
    this.journal = content && JSON.stringify(content);
    this.unflushed.push(this.journal);
  }

  private storage(process: SimulatedProcess) {
    const write = (change, full = false) => {
      if (this.diskFull || full) return new Error('disk full');
      if (process.alive) change();
      return null;
    };
    const journal = {
      save: (content) => {
        const crash = process.alive && this.journal !== null && this.crashAtSave;
        if (crash) this.crashAtSave = null;
        if (crash === 'before') process.kill();
        const error = write(() => this.keep(content));
        if (crash === 'after') process.kill();
        return error;
      },
      erase: () => process.alive && this.keep(null),
      release() {},
    };
    const record = (earlierPath) => {
      const keeper = {
        path: earlierPath,
        save: (content) =>
          write(() => {
            keeper.path ??= `game-${this.records.size}`;
            this.records.set(keeper.path, content);
          }, this.recordsFull),
      };
      return keeper;
    };
    const findRecord = (startedAt, fits) =>
      [...this.records].findLast(([, each]) => each.startedAt === startedAt && fits(each))?.[0] ?? null;
    return { journal, record, findRecord };
  }
}
