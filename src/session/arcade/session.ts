import type { World } from '../../arcade/games.ts';
import type { Input } from '../../arcade/input.ts';
import type { GameName } from '../../arcade/names.ts';
import { Feed } from '../../room/feed.ts';
import type { Frame, Live, LiveListener, Names } from '../../room/live/live.ts';
import type { RoomCommand, RoomView } from '../../room/view.ts';
import type { ArcadeCommand, ArcadeEvent, ArcadeSession, ArcadeView, Outcome } from './api.ts';
import { newsBetween, outcomeOf } from './narration.ts';
import type { Rounds } from './rounds.ts';

/** What hosting, joining and playing alone have in common: the round on the screen, and what is told of it. */
export abstract class BaseSession implements ArcadeSession {
  protected readonly feed = new Feed<ArcadeView, ArcadeEvent>((log) => this.buildView(log));
  readonly view = this.feed.view;
  readonly subscribe = this.feed.subscribe;
  readonly onEvent = this.feed.onEvent;
  readonly frames = new Feed<Frame<World> | null, never>(() => this.frame);
  protected abstract readonly live: Live<Input>;
  private readonly game: GameName;
  /** Null on a guest. */
  private readonly rounds: Rounds | null;
  private frame: Frame<World> | null = null;
  private roundsSeen = 0;
  private finished: { readonly outcome: Outcome; readonly names: Names; readonly you: number | null } | null = null;
  private closing: Promise<void> | null = null;

  protected readonly listener: LiveListener<World> = {
    began: (frame) => {
      this.frame = frame;
      this.finished = null;
      this.roundsSeen++;
      this.feed.emit({ event: 'start', game: this.game, you: this.seat(), players: this.names() });
      if (frame.beat >= 0) this.feed.emit({ event: 'go' });
      this.frames.emit();
    },
    confirmed: (before, after) => {
      if (before.beat < 0 && after.beat >= 0) this.feed.emit({ event: 'go' });
      const news = newsBetween(before.world, after.world, this.names());
      if (news.some((each) => each.event === 'wave' && each.wave > 1)) this.save(after.world);
      if (news.length > 0) this.feed.emit(...news);
    },
    shown: (frame) => {
      this.frame = frame;
      this.frames.emit();
    },
    ended: (world, names) => {
      this.save(world);
      this.finished = { outcome: outcomeOf(world, names), names, you: this.seat() };
      this.feed.emit({ event: 'end', ...this.finished.outcome });
    },
  };

  constructor(game: GameName, rounds: Rounds | null) {
    this.game = game;
    this.rounds = rounds;
  }

  abstract setPaused(paused: boolean): void;
  protected abstract seat(): number | null;
  protected abstract names(): Names;
  protected abstract roomView(): RoomView | null;
  protected abstract command(command: RoomCommand): void;
  protected abstract leave(): Promise<void>;

  send(command: ArcadeCommand): void {
    if (this.closing) return;
    if ('direction' in command) this.live.steer(command);
    else if (command.type !== 'save') this.command(command);
    else if (this.rounds) this.saveAndTell();
    else this.feed.emit({ event: 'error', code: 'not-host' });
  }

  close(): Promise<void> {
    if (this.closing) return this.closing;
    this.live.stop();
    if (!this.finished) this.saveAndTell();
    this.closing = this.leave();
    return this.closing;
  }

  protected get closed(): boolean {
    return this.closing !== null;
  }

  private saveAndTell(): void {
    const path = this.frame && this.save(this.frame.world);
    if (path) this.feed.emit({ event: 'saved', path });
  }

  /** Where the run went, if there is one and it did. */
  private save(world: World): string | null {
    try {
      this.rounds?.save(world, this.names());
      return this.rounds?.path ?? null;
    } catch (cause) {
      if (!(cause instanceof Error)) throw cause;
      this.feed.emit({ event: 'error', code: 'save-failed', cause });
      return null;
    }
  }

  private buildView(log: readonly ArcadeEvent[]): ArcadeView {
    const round = this.frame && {
      number: this.roundsSeen,
      path: this.rounds?.path ?? null,
      ...(this.finished ?? { outcome: null, names: this.names(), you: this.seat() }),
    };
    return { game: this.game, room: this.roomView(), round, log };
  }
}
