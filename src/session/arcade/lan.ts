import { RULES, type World } from '../../arcade/games.ts';
import type { Input } from '../../arcade/input.ts';
import type { GameName } from '../../arcade/names.ts';
import type { Cancel, Network } from '../../protocol/api.ts';
import { openRoomSocket } from '../../protocol/ports.ts';
import { GuestRoom } from '../../room/guest.ts';
import { HostRoom } from '../../room/host.ts';
import { newRoom } from '../../room/hosting.ts';
import { FollowedLive } from '../../room/live/followed.ts';
import { HostedLive } from '../../room/live/hosted.ts';
import type { Live, LiveListener, Names } from '../../room/live/live.ts';
import type { Room } from '../../room/room.ts';
import { memberById, seated } from '../../room/state.ts';
import type { RoomCommand, RoomView } from '../../room/view.ts';
import type { HostOptions, JoinOptions } from '../api.ts';
import { targetOf } from '../target.ts';
import type { ArcadeSession, Plan } from './api.ts';
import { Rounds } from './rounds.ts';
import { BaseSession } from './session.ts';

const LINK_FIGURES_MS = 2000;

export type ArcadeHostOptions = Omit<HostOptions, 'setup' | 'bot'>;

class RoomSession extends BaseSession {
  protected readonly live: Live<Input>;
  private readonly room: Room;
  /** A seat keeps its name after its player has left. */
  private seatNames: Names;
  private cancelFigures: Cancel | undefined;

  constructor(game: GameName, room: Room, rounds: Rounds | null, live: (listener: LiveListener<World>) => Live<Input>) {
    super(game, rounds);
    this.room = room;
    this.seatNames = Array.from({ length: RULES[game].seating.seats }, () => '');
    room.listen({ notice: this.feed.emit, changed: () => this.follow() });
    this.live = live(this.listener);
    room.open();
    this.follow();
    this.refreshFigures();
  }

  setPaused(): void {}

  protected seat(): number | null {
    const { state, you } = this.room;
    return (state && memberById(state, you)?.seat) ?? null;
  }

  protected names(): Names {
    return this.seatNames;
  }

  protected roomView(): RoomView {
    return this.room.view();
  }

  protected command(command: RoomCommand): void {
    this.room.send(command);
  }

  protected leave(): Promise<void> {
    this.cancelFigures?.();
    return this.room.close();
  }

  private follow(): void {
    const players = this.room.state ? seated(this.room.state) : [];
    this.seatNames = this.seatNames.map((name, seat) => players.find((player) => player.seat === seat)?.name ?? name);
    this.feed.emit();
  }

  /** Round trips and loss drift with no event. */
  private refreshFigures(): void {
    this.feed.emit();
    this.cancelFigures = this.room.clock.after(LINK_FIGURES_MS, () => this.refreshFigures());
  }
}

/** Throws a `NetworkError` if the port cannot be had. */
export function hostArcade(network: Network, plan: Plan, options: ArcadeHostOptions): ArcadeSession {
  const { game } = plan;
  const referee = RULES[game];
  const { seating } = referee;
  const room = new HostRoom({
    network,
    socket: openRoomSocket(network, options.port),
    game,
    seating,
    details: {},
    room: newRoom({
      hostName: options.name,
      name: options.room,
      private: options.private,
      seats: seating.seats,
      settings: null,
    }),
  });
  const rounds = new Rounds(plan);
  const { newWorld, stepped } = rounds;
  return new RoomSession(
    game,
    room,
    rounds,
    (listener) => new HostedLive(room, { referee, listener, newWorld, stepped }),
  );
}

/** Returns at once; the view's `room.status` then tells how the joining goes. */
export function joinArcade(
  network: Network,
  game: GameName,
  { name, target, watch = false }: JoinOptions,
): ArcadeSession {
  const room = new GuestRoom({ network, game, holdsSeats: false, name, watch, target: targetOf(target) });
  return new RoomSession(game, room, null, (listener) => new FollowedLive(room, RULES[game], listener));
}
