import * as v from 'valibot';
import { RateLimit } from '../../protocol/rate-limit.ts';
import type { HostRoom } from '../host.ts';
import type { Round } from '../messages.ts';
import { HOST_ID, memberById, seated } from '../state.ts';
import type { Frame, Live, LiveListener } from './live.ts';
import { type LiveHostMessage, liveGuestSchema, packWorld } from './messages.ts';
import type { LiveReferee, Step } from './referee.ts';
import { Run } from './run.ts';

/** Well above any keyboard's repeat. Past it a player's inputs are dropped. */
const INPUT_RATE = { perSecond: 100, burst: 200 } as const;

export interface HostedLiveOptions<World, Input> {
  readonly referee: LiveReferee<World, Input>;
  readonly listener: LiveListener<World>;
  /** The world for a new round with players in these seats. */
  newWorld(seats: readonly number[]): World;
  /** Each step, with the world to which it was applied: all that a recording needs. */
  stepped(world: World, step: Step<Input>): void;
}

interface Sender {
  heard: number;
  readonly limit: RateLimit;
}

interface HostedRound<World, Input> {
  readonly id: string;
  readonly run: Run<World, Input>;
  readonly names: string[];
  /** The member in each seat, as far as the world knows. */
  readonly seats: Map<number, number>;
}

/** Runs each round of a room, and sends the world to every member on every tick. */
export class HostedLive<World, Input> implements Live<Input> {
  private readonly room: HostRoom;
  private readonly options: HostedLiveOptions<World, Input>;
  private readonly senders = new Map<number, Sender>();
  private round: HostedRound<World, Input> | null = null;

  constructor(room: HostRoom, options: HostedLiveOptions<World, Input>) {
    this.room = room;
    this.options = options;
    room.listen({
      started: (round) => this.begin(round),
      changed: () => this.followSeats(),
      entered: (id) => this.welcome(id),
      game: (body, from) => this.receive(body, from),
    });
  }

  steer(input: Input): void {
    this.steerFor(HOST_ID, input);
  }

  stop(): void {
    this.round?.run.stop();
    this.round = null;
  }

  private begin({ id, players }: Round): void {
    const { referee, listener, newWorld, stepped } = this.options;
    const run = new Run(referee, newWorld(players.map(({ seat }) => seat)), this.room.clock, {
      changed: (before, after, step) => {
        if (step) stepped(before.world, step);
        else this.sendFrame(id, after);
        listener.confirmed(before, after);
        listener.shown(after);
      },
      ended: (world, winners) => {
        this.room.broadcast(endOf(round));
        listener.ended(world, round.names);
        this.room.endRound(id, winners);
      },
    });
    const names = Array.from({ length: this.room.state.seats }, () => '');
    for (const { seat, name } of players) names[seat] = name;
    const round = { id, run, names, seats: new Map(players.map((player) => [player.seat, player.id])) };
    this.round = round;
    listener.began(run.frame);
    run.start();
  }

  private followSeats(): void {
    const { round, room } = this;
    for (const id of this.senders.keys()) if (!memberById(room.state, id)) this.senders.delete(id);
    if (!round || round.run.over) return;
    for (const [seat, id] of round.seats) {
      if (memberById(room.state, id)?.seat === seat) continue;
      round.seats.delete(seat);
      round.run.apply({ seat, present: false });
    }
    for (const { id, seat, name } of seated(room.state)) {
      if (round.seats.has(seat) || round.run.over) continue;
      round.seats.set(seat, id);
      round.names[seat] = name;
      round.run.apply({ seat, present: true });
    }
  }

  private welcome(id: number): void {
    if (this.round?.run.over) this.room.sendTo(id, endOf(this.round));
  }

  private receive(body: unknown, from: number): void {
    const message = v.safeParse(liveGuestSchema, body, { abortEarly: true });
    if (!message.success || message.output.round !== this.round?.id) return;
    const sender = this.senders.get(from) ?? { heard: 0, limit: new RateLimit(INPUT_RATE.perSecond, INPUT_RATE.burst) };
    this.senders.set(from, sender);
    sender.heard = message.output.number;
    const input = v.safeParse(this.options.referee.inputSchema, message.output.input, { abortEarly: true });
    if (input.success && sender.limit.take(this.room.clock.now())) this.steerFor(from, input.output);
  }

  private steerFor(id: number, input: Input): void {
    const seat = memberById(this.room.state, id)?.seat ?? null;
    if (seat !== null) this.round?.run.apply({ seat, input });
  }

  private sendFrame(round: string, { beat, world }: Frame<World>): void {
    const guests = this.room.state.members.filter(({ id }) => id !== HOST_ID);
    if (guests.length === 0) return;
    const packed = packWorld(world);
    for (const { id } of guests) {
      const heard = this.senders.get(id)?.heard ?? 0;
      this.room.sendLatestTo(id, { type: 'frame', round, beat, world: packed, heard } satisfies LiveHostMessage);
    }
  }
}

function endOf<World, Input>({ id, run: { frame }, names }: HostedRound<World, Input>): LiveHostMessage {
  return { type: 'end', round: id, beat: frame.beat, world: packWorld(frame.world), names };
}
