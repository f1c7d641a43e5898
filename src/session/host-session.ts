import type { GameCommand } from '../game/commands.ts';
import type { GameRefusal } from '../game/referee.ts';
import type { GameSetup } from '../game/setup.ts';
import type { GameState } from '../game/state.ts';
import type { Network, Socket } from '../protocol/api.ts';
import { HostRoom } from '../room/host.ts';
import type { HostedRoom } from '../room/hosting.ts';
import { HostedMatch } from '../room/match/hosted.ts';
import type { Round } from '../room/messages.ts';
import { HOST_ID, isPlaying, memberById } from '../room/state.ts';
import { GAME_NAME, listedDetails, matchOptions, readMatchMessage, SEATING, termsOfRound } from './gomoku.ts';
import { JOURNAL_VERSION, type Journal, type SavedRoomGame } from './journal.ts';
import { type HousePlayer, LanSession, type RoomGame } from './lan-session.ts';
import type { Storage } from './storage.ts';

/** How many games a player who was cut off can still learn the end of. */
const REMEMBERED_GAMES = 8;

type Hosted = HostedMatch<GameState, GameCommand, GameRefusal>;

export interface HostParts {
  readonly network: Network;
  readonly socket: Socket;
  readonly storage: Storage;
  readonly setup: GameSetup;
  readonly room: HostedRoom;
  readonly house?: HousePlayer;
  /** Remembered, so that a resumed room stays on it. */
  readonly interface?: string;
  readonly saved?: SavedRoomGame;
}

/** Runs gomoku games in a room that this machine hosts. */
export class HostSession extends LanSession<Hosted> {
  readonly room: HostRoom;
  protected setup: GameSetup;
  private readonly interface: string | undefined;
  private readonly games = new Map<string, RoomGame<Hosted>>();
  /** The latest game whose end reached the journal. */
  private savedEnd: RoomGame<Hosted> | null = null;

  constructor({ network, socket, storage, setup, room, house, saved, ...rest }: HostParts) {
    super(storage);
    this.setup = setup;
    this.house = house ?? null;
    this.interface = rest.interface;
    this.room = new HostRoom({
      network,
      socket,
      game: GAME_NAME,
      seating: SEATING,
      details: listedDetails(setup),
      room,
      awaitsResult: (id) => [...this.games.values()].some(({ match }) => match.isOwedResult(id)),
    });
    const resumed = saved && this.begin(saved.round, saved);
    this.room.listen({
      started: (round) => this.start(round),
      game: (body, from) => this.receive(body, from),
      entered: (id) => {
        for (const { match } of this.games.values()) match.reconnected(id);
      },
      changed: () => this.followRoom(),
      missedStart: (id) => this.game?.match.callOffFor(id),
      seatWanted: () => this.isSeatForfeit() && this.game?.table.claim(0),
    });
    this.open();
    if (resumed) this.introduceResumed(resumed);
    resumed?.match.reportResult();
    this.followRoom();
  }

  protected journal(): Journal | null {
    const game = this.savedGame();
    if (!game) return null;
    const { secret, state, keys } = this.room.saved();
    return {
      version: JOURNAL_VERSION,
      kind: 'host',
      setup: this.setup,
      secret: Buffer.from(secret).toString('hex'),
      room: state,
      keys: [...keys],
      port: this.room.port,
      bot: this.house?.level,
      interface: this.interface,
      game,
    };
  }

  /** A journal that could not take the end would reopen a game that the guest, who has the result, will not come back to. */
  protected override store(): Error | null {
    const failure = super.store();
    const { game } = this;
    if (!game?.match.over) return failure;
    if (!failure || game.resumedEnded) this.savedEnd = game;
    else if (game.table.settled && this.savedEnd !== game) this.storage.journal.erase();
    return failure;
  }

  protected override stop(): void {
    super.stop();
    for (const id of this.games.keys()) this.forget(id);
  }

  protected override becomeClaimable(name: string): void {
    if (this.house) this.room.offerSeat(true);
    else super.becomeClaimable(name);
  }

  private begin(round: Round, saved?: SavedRoomGame): RoomGame<Hosted> {
    const options = matchOptions(termsOfRound(this.setup, round), this.room.clock, saved);
    const game = this.seatGame(new HostedMatch(this.room, round, options), saved);
    for (const [id, earlier] of this.games)
      if (earlier.table.settled || this.games.size >= REMEMBERED_GAMES) this.forget(id);
    this.games.set(round.id, game);
    return game;
  }

  private start(round: Round): void {
    const { table } = this.begin(round);
    table.store();
    table.introduce(false);
  }

  private forget(id: string): void {
    this.games.get(id)?.table.stop();
    this.games.delete(id);
  }

  private receive(body: unknown, from: number): void {
    const message = readMatchMessage(body);
    if (!message) return;
    const game = this.games.get(message.round);
    if (game) game.match.receive(message, from);
    else this.room.sendTo(from, { type: 'unknown', round: message.round });
    if (message.type === 'entries') this.abandonStranded();
  }

  private followRoom(): void {
    for (const game of this.games.values()) this.trackPresence(game);
    this.abandonStranded();
    const { room } = this;
    if (!this.house) return;
    room.offerSeat(this.isSeatForfeit());
    room.clock.after(0, () => this.readyHouse());
  }

  /** A game has no round if a player never heard of it, or if lost moves undid its end after the room had moved on. */
  private abandonStranded(): void {
    const { room } = this;
    for (const [id, { match, table }] of this.games) {
      if (match.over || (isPlaying(room.state) && room.state.round?.id === id)) continue;
      this.forget(id);
      table.abandon();
      room.broadcast({ type: 'unknown', round: id });
    }
  }

  private readyHouse(): void {
    const { state } = this.room;
    if (!isPlaying(state) && !memberById(state, HOST_ID)?.ready) this.send({ type: 'ready' });
  }

  /** The house waits for an absent opponent as long as nobody else wants to play. */
  private isSeatForfeit(): boolean {
    const { house, game } = this;
    return house !== null && game !== null && !game.match.over && game.match.time.untilClaim() <= 0;
  }
}
