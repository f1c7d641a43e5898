import * as v from 'valibot';
import { type GameCommand, setupSchema } from '../game/commands.ts';
import type { GameRefusal } from '../game/referee.ts';
import type { GameSetup } from '../game/setup.ts';
import type { GameState } from '../game/state.ts';
import { GuestRoom, type GuestRoomOptions } from '../room/guest.ts';
import { FollowedMatch } from '../room/match/followed.ts';
import type { Round } from '../room/messages.ts';
import { isPlaying, memberById } from '../room/state.ts';
import type { Closure } from '../room/view.ts';
import { GAME_NAME, matchOptions, readMatchMessage, SEATING, termsOfRound } from './gomoku.ts';
import { JOURNAL_VERSION, type Journal, type SavedRoomGame } from './journal.ts';
import { LanSession } from './lan-session.ts';
import type { Storage } from './storage.ts';

type Followed = FollowedMatch<GameState, GameCommand, GameRefusal>;

export interface GuestParts extends Omit<GuestRoomOptions, 'game' | 'holdsSeats' | 'awaitsResult'> {
  readonly storage: Storage;
  /** Remembered, so that a resumed game stays on it. */
  readonly interface?: string;
  readonly resumed?: { readonly setup: GameSetup; readonly game: SavedRoomGame | null; readonly recorded?: string };
}

/** Plays or watches gomoku in someone else's room. */
export class GuestSession extends LanSession<Followed> {
  readonly room: GuestRoom;
  protected setup: GameSetup | null;
  private readonly name: string;
  private readonly interface: string | undefined;
  /** What the journal last said of the room, so that chat and spectators cause no saves. */
  private storedStake = '';
  private leavesInTouch = false;
  /** The round that was over, and recorded, before this run began. */
  private readonly recordedRound: string | undefined;

  constructor({ storage, resumed, interface: networkInterface, ...options }: GuestParts) {
    super(storage);
    this.setup = resumed?.setup ?? null;
    this.name = options.name;
    this.recordedRound = resumed?.recorded;
    this.interface = networkInterface;
    this.room = new GuestRoom({
      ...options,
      game: GAME_NAME,
      holdsSeats: SEATING.holdsSeats,
      awaitsResult: () => this.awaitsResult(),
    });
    try {
      if (resumed?.game) this.begin(resumed.game.round, false, resumed.game);
    } catch (error) {
      void this.room.close();
      throw error;
    }
    this.room.listen({
      entered: () => this.enter(),
      started: () => this.keepUp(false),
      game: (body) => this.receive(body),
      changed: () => this.followRoom(),
    });
    this.open();
    this.room.listen({ notice: (notice) => notice.event === 'closed' && this.end(notice) });
  }

  protected journal(): Journal | null {
    const { room, setup } = this;
    const game = this.savedGame();
    const saved = room.saved();
    if (!saved || !setup || !(game || this.mayMissStart())) return null;
    const { secret, state, ...seat } = saved;
    const secretHex = Buffer.from(secret).toString('hex');
    return {
      version: JOURNAL_VERSION,
      kind: 'guest',
      setup,
      secret: secretHex,
      room: state,
      ...seat,
      name: this.name,
      recorded: game ? undefined : (this.game?.table.id ?? this.recordedRound),
      interface: this.interface,
      game,
    };
  }

  /** A guest who is ready may be given a game and die before hearing of it. One who leaves in good order may not. */
  private mayMissStart(): boolean {
    const { state, you } = this.room;
    if (!state || (memberById(state, you)?.seat ?? null) === null) return false;
    const unopened = isPlaying(state) && this.game?.table.id !== state.round?.id;
    return (this.room.isReady || unopened) && !this.leavesInTouch;
  }

  protected override stop(): void {
    const { hostAway, status } = this.room.view();
    this.leavesInTouch = !hostAway || status === 'closed';
    super.stop();
  }

  private begin(round: Round, late: boolean, saved?: SavedRoomGame): void {
    if (!this.setup) return;
    this.game?.table.stop();
    const options = { ...matchOptions(termsOfRound(this.setup, round), this.room.clock, saved), late };
    const game = this.seatGame(new FollowedMatch(this.room, round, options), saved);
    game.table.store();
    if (saved) this.introduceResumed(game);
    else if (!late) game.table.introduce(false);
  }

  private enter(): void {
    const settings = v.safeParse(setupSchema, this.room.state?.settings);
    if (!settings.success) {
      this.room.abort({ reason: 'bad-host' });
      return;
    }
    this.setup ??= settings.output;
    const { game } = this;
    if (!this.keepUp(true) && game && !game.table.isAbandoned) game.match.catchUp();
    this.followRoom();
    this.feed.emit();
  }

  private awaitsResult(): boolean {
    const { game } = this;
    return game !== null && game.match.seat !== null && !game.table.settled;
  }

  /** Moves on to the room's round, once this player knows how their own game ended. True if it did. */
  private keepUp(late: boolean): boolean {
    const { game, room } = this;
    const round = room.state?.round;
    if (!round || round.id === game?.table.id || round.id === this.recordedRound) return false;
    if (this.awaitsResult()) return false;
    // Someone who comes to play the next game has no use for the last.
    const seated = room.state !== null && memberById(room.state, room.you)?.seat !== null;
    if (round.winners !== null && seated && !round.players.some(({ id }) => id === room.you)) return false;
    this.begin(round, late);
    if (late) this.game?.match.catchUp();
    return true;
  }

  private receive(body: unknown): void {
    const message = readMatchMessage(body);
    const { game } = this;
    if (!message || message.round !== game?.table.id) return;
    if (message.type === 'unknown') game.table.abandon();
    else if (!game.table.isAbandoned) game.match.receive(message);
    this.keepUp(true);
  }

  private followRoom(): void {
    if (this.game) this.trackPresence(this.game);
    const stake = JSON.stringify([this.setup !== null, this.mayMissStart(), this.room.saved()?.address]);
    if (stake === this.storedStake) return;
    this.storedStake = stake;
    if (this.game) this.game.table.store();
    else this.store();
  }

  private end({ reason }: Closure): void {
    if (reason === 'removed') this.game?.table.abandon();
    this.stop();
  }
}
