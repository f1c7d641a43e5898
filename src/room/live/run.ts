import type { Cancel, Clock } from '../../protocol/api.ts';
import { COUNTDOWN_BEATS, type Frame, TICK_MS } from './live.ts';
import type { LiveReferee, Step } from './referee.ts';

/** After a longer stall, as of a laptop asleep, the lost time is dropped rather than played at once. */
const MOST_BEHIND_MS = 4 * TICK_MS;

export interface RunListener<World, Input> {
  /** `step` is null for a tick. */
  changed(before: Frame<World>, after: Frame<World>, step: Step<Input> | null): void;
  ended(world: World, winners: readonly number[]): void;
}

export function nextFrame<World, Input>(
  referee: LiveReferee<World, Input>,
  { beat, world }: Frame<World>,
): Frame<World> {
  return { beat: beat + 1, world: beat < 0 ? world : referee.tick(world) };
}

/** One round of a real-time game, on the machine whose world is the true one. By itself it is an offline game. */
export class Run<World, Input> {
  frame: Frame<World>;
  over = false;
  private readonly referee: LiveReferee<World, Input>;
  private readonly clock: Clock;
  private readonly listener: RunListener<World, Input>;
  private cancelTick: Cancel | null = null;

  constructor(referee: LiveReferee<World, Input>, world: World, clock: Clock, listener: RunListener<World, Input>) {
    this.referee = referee;
    this.frame = { beat: -COUNTDOWN_BEATS, world };
    this.clock = clock;
    this.listener = listener;
  }

  get running(): boolean {
    return this.cancelTick !== null;
  }

  start(): void {
    if (!this.running && !this.over) this.tickAt(this.clock.now() + TICK_MS);
  }

  stop(): void {
    this.cancelTick?.();
    this.cancelTick = null;
  }

  apply(step: Step<Input>): void {
    const { beat, world } = this.frame;
    if (this.over || ('input' in step && (beat < 0 || !this.running))) return;
    this.advance({ beat, world: this.referee.apply(world, step) }, step);
  }

  /**
   * Each tick is timed from when the last was due, and all that are overdue run together. So a screen that is slow
   * to draw skips frames, and does not slow the game for everyone.
   */
  private tickAt(due: number): void {
    this.cancelTick = this.clock.after(Math.max(0, due - this.clock.now()), () => {
      const now = this.clock.now();
      const first = now - due > MOST_BEHIND_MS ? now : due;
      const ticks = 1 + Math.max(0, Math.floor((now - first) / TICK_MS));
      this.tickAt(first + ticks * TICK_MS);
      for (let tick = 0; tick < ticks && this.running; tick++) this.advance(nextFrame(this.referee, this.frame), null);
    });
  }

  private advance(after: Frame<World>, step: Step<Input> | null): void {
    const before = this.frame;
    const winners = this.referee.winners(after.world);
    this.frame = after;
    this.over = winners !== null;
    if (winners) this.stop();
    this.listener.changed(before, after, step);
    if (winners) this.listener.ended(after.world, winners);
  }
}
