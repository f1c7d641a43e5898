import * as v from 'valibot';
import type { Cancel } from '../../protocol/api.ts';
import type { GuestRoom } from '../guest.ts';
import { isPlaying, memberById } from '../state.ts';
import { type Frame, type Live, type LiveListener, TICK_MS } from './live.ts';
import { type LiveGuestMessage, liveHostSchema, unpackWorld } from './messages.ts';
import type { LiveReferee } from './referee.ts';
import { nextFrame } from './run.ts';

/** How late a frame may be before it is guessed. */
const PATIENCE_MS = 15;
/** With no word from the host for this many ticks the world stands still, and keys are not sent. */
const MOST_GUESSES = 20;

interface Unconfirmed<Input> {
  readonly number: number;
  readonly beat: number;
  readonly step: { readonly seat: number; readonly input: Input };
}

interface FollowedRound<World, Input> {
  readonly id: string;
  confirmed: Frame<World>;
  shown: Frame<World>;
  unconfirmed: Unconfirmed<Input>[];
  over: boolean;
}

/**
 * A guest's copy of each round. What it shows is the host's last frame, plus the guest's own keys that the host has
 * not yet confirmed, plus a tick of the referee for each frame that has failed to come.
 */
export class FollowedLive<World, Input> implements Live<Input> {
  private readonly room: GuestRoom;
  private readonly referee: LiveReferee<World, Input>;
  private readonly listener: LiveListener<World>;
  private round: FollowedRound<World, Input> | null = null;
  /** The latest round of which this guest knew while it was in play, or that they came to watch. */
  private witnessed: string | undefined;
  private inputs = 0;
  private cancelGuess: Cancel | null = null;

  constructor(room: GuestRoom, referee: LiveReferee<World, Input>, listener: LiveListener<World>) {
    this.room = room;
    this.referee = referee;
    this.listener = listener;
    room.listen({
      changed: () => {
        const { state, you } = room;
        if (state?.round && (isPlaying(state) || memberById(state, you)?.seat === null))
          this.witnessed = state.round.id;
      },
      // What was sent over an earlier link has either arrived or never will.
      entered: () => this.round?.unconfirmed.splice(0),
      game: (body) => this.receive(body),
    });
  }

  steer(input: Input): void {
    const { round, room } = this;
    const seat = (room.state && memberById(room.state, room.you)?.seat) ?? null;
    if (!round || seat === null || round.shown.beat < 0 || !this.mayGuess(round)) return;
    const { beat, world } = round.shown;
    const number = ++this.inputs;
    room.sendToHost({ round: round.id, number, input } satisfies LiveGuestMessage);
    round.unconfirmed.push({ number, beat, step: { seat, input } });
    this.show(round, { beat, world: this.referee.apply(world, { seat, input }) });
  }

  stop(): void {
    this.cancelGuess?.();
  }

  private receive(body: unknown): void {
    const parsed = v.safeParse(liveHostSchema, body, { abortEarly: true });
    // Frames take no turn with the room's messages, so one may come before or after its round.
    if (!parsed.success || parsed.output.round !== this.witnessed) return;
    const message = parsed.output;
    const world = unpackWorld(this.referee.worldSchema, message.world);
    if (world === null) return;
    const frame = { beat: message.beat, world };
    const round = this.round?.id === message.round ? this.round : this.begin(message.round, frame);
    if (round.over) return;
    const before = round.confirmed;
    round.confirmed = frame;
    this.listener.confirmed(before, frame);
    if (message.type === 'frame') this.reconcile(round, message.heard);
    else {
      round.over = true;
      this.stop();
      this.show(round, frame);
      this.listener.ended(world, message.names);
    }
  }

  private begin(id: string, frame: Frame<World>): FollowedRound<World, Input> {
    this.round = { id, confirmed: frame, shown: frame, unconfirmed: [], over: false };
    this.listener.began(frame);
    return this.round;
  }

  /** Plays forward from the host's frame to the beat that was on the screen, so that time never runs backwards. */
  private reconcile(round: FollowedRound<World, Input>, heard: number): void {
    const { confirmed } = round;
    const ahead = Math.min(MOST_GUESSES, Math.max(0, round.shown.beat - confirmed.beat));
    round.unconfirmed = round.unconfirmed.filter(({ number }) => number > heard);
    const withKeys = ({ beat, world }: Frame<World>): Frame<World> => ({
      beat,
      world: round.unconfirmed
        .filter((key) => Math.max(key.beat, confirmed.beat) === beat)
        .reduce((steered, { step }) => this.referee.apply(steered, step), world),
    });
    let frame = withKeys(confirmed);
    for (let guess = 0; guess < ahead; guess++) frame = withKeys(nextFrame(this.referee, frame));
    this.show(round, frame);
    this.guessAfter(round, (ahead + 1) * TICK_MS + PATIENCE_MS);
  }

  private guessAfter(round: FollowedRound<World, Input>, ms: number): void {
    this.stop();
    this.cancelGuess = this.room.clock.after(ms, () => {
      if (!this.mayGuess(round)) return;
      this.guessAfter(round, TICK_MS);
      this.show(round, nextFrame(this.referee, round.shown));
    });
  }

  private mayGuess({ over, shown, confirmed }: FollowedRound<World, Input>): boolean {
    return !over && shown.beat - confirmed.beat < MOST_GUESSES;
  }

  private show(round: FollowedRound<World, Input>, frame: Frame<World>): void {
    round.shown = frame;
    this.listener.shown(frame);
  }
}
