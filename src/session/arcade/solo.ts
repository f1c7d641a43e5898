import { RULES, type World } from '../../arcade/games.ts';
import type { Input } from '../../arcade/input.ts';
import type { Clock } from '../../protocol/api.ts';
import type { Live, Names } from '../../room/live/live.ts';
import { Run } from '../../room/live/run.ts';
import type { RoomCommand } from '../../room/view.ts';
import type { Plan } from './api.ts';
import { Rounds } from './rounds.ts';
import { BaseSession } from './session.ts';

const SEAT = 0;

/** One player, and no socket. The first round starts at once. */
export class SoloSession extends BaseSession {
  protected readonly live: Live<Input> = {
    steer: (input) => this.run.apply({ seat: SEAT, input }),
    stop: () => this.run.stop(),
  };
  private readonly everyone: Names;
  private readonly newRun: () => Run<World, Input>;
  private run: Run<World, Input>;

  constructor(plan: Plan, name: string, clock: Clock) {
    const rounds = new Rounds(plan);
    super(plan.game, rounds);
    // Whoever else took part in a saved run keeps their name in its result.
    this.everyone = [name, ...(plan.saved?.names.slice(1) ?? [])];
    this.newRun = () => {
      const run = new Run(RULES[plan.game], rounds.newWorld([SEAT]), clock, {
        changed: (before, after, step) => {
          if (step) rounds.stepped(before.world, step);
          this.listener.confirmed(before, after);
          this.listener.shown(after);
        },
        ended: (world) => this.listener.ended(world, this.names()),
      });
      this.listener.began(run.frame);
      run.start();
      return run;
    };
    this.run = this.newRun();
  }

  setPaused(paused: boolean): void {
    if (paused) this.run.stop();
    else if (!this.closed) this.run.start();
  }

  protected seat(): number {
    return SEAT;
  }

  protected names(): Names {
    return this.everyone;
  }

  protected roomView(): null {
    return null;
  }

  protected command({ type }: RoomCommand): void {
    if (type === 'ready' && this.run.over) this.run = this.newRun();
    else this.feed.emit({ event: 'error', code: type === 'ready' ? 'game-in-progress' : 'offline' });
  }

  protected leave(): Promise<void> {
    return Promise.resolve();
  }
}
