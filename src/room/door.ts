import type { Clock, Link } from '../protocol/api.ts';
import { Connection } from './connection.ts';
import { MAX_CALLERS, MAX_KNOCKS } from './limits.ts';
import type { GuestMessage, HostInRequest, HostMessage } from './messages.ts';
import { sameName, uniqueName } from './state.ts';
import type { Dismissal, RoomView } from './view.ts';

export interface DoorKeeper {
  /** Whether to let a caller in, have them knock, or turn them away. */
  judge(link: Link, request: HostInRequest): 'enter' | 'knock' | Dismissal;
  enter(connection: Connection, request: HostInRequest): void;
  /** `name` is given when someone new knocks. */
  knocksChanged(knock?: { readonly name: string; readonly address: string }): void;
}

/** Holds the callers who are not members yet: those who have not asked to enter, and those who knock. */
export class Door {
  private readonly callers = new Map<Connection, HostInRequest | null>();
  private readonly clock: Clock;
  private readonly game: string;
  private readonly keeper: DoorKeeper;

  constructor(clock: Clock, game: string, keeper: DoorKeeper) {
    this.clock = clock;
    this.game = game;
    this.keeper = keeper;
  }

  receive(link: Link): void {
    // The oldest mute caller makes way, so that idle links cannot keep a player from their seat.
    for (const [caller, request] of this.callers) {
      if (caller.link.peerKey === link.peerKey || (this.callers.size >= MAX_CALLERS && !request)) this.turnAway(caller);
    }
    const connection: Connection = new Connection(link, this.clock, {
      message: (message) => this.hear(connection, message),
      presence: (present) => present && !this.callers.get(connection) && connection.startWaiting(),
      lost: () => this.turnAway(connection),
    });
    this.callers.set(connection, null);
    connection.startWaiting();
    connection.listen();
  }

  knocks(): RoomView['knocks'] {
    return [...this.callers].flatMap(([{ link }, request]) =>
      request ? [{ name: request.name, address: link.address }] : [],
    );
  }

  /** Answers the knock under `name`, or the first. False when there is none. */
  answer(name: string, admit: boolean): boolean {
    for (const [connection, request] of this.callers) {
      if (!request || (name !== '' && !sameName(name, request.name))) continue;
      const verdict = admit ? this.keeper.judge(connection.link, request) : 'denied';
      this.decide(connection, request, verdict === 'knock' ? 'enter' : verdict);
      return true;
    }
    return false;
  }

  close(lastWord?: HostMessage): void {
    for (const connection of this.callers.keys()) connection.close(lastWord);
    this.callers.clear();
  }

  private hear(connection: Connection, message: GuestMessage | null): void {
    if (message?.type !== 'HOST_IN_REQUEST' || this.callers.get(connection)) this.turnAway(connection);
    else if (message.game !== this.game) this.turnAway(connection, { type: 'other-game', game: this.game });
    else this.decide(connection, message, this.keeper.judge(connection.link, message));
  }

  private decide(connection: Connection, request: HostInRequest, verdict: 'enter' | 'knock' | Dismissal): void {
    connection.stopWaiting();
    if (verdict === 'enter') {
      this.forget(connection);
      this.keeper.enter(connection, request);
    } else if (verdict === 'knock' && this.knocks().length < MAX_KNOCKS) {
      const name = uniqueName(request.name, this.knocks());
      this.callers.set(connection, { ...request, name });
      connection.send({ type: 'wait' });
      this.keeper.knocksChanged({ name, address: connection.link.address.host });
    } else {
      this.turnAway(connection, { type: 'dismiss', reason: verdict === 'knock' ? 'crowded' : verdict });
    }
  }

  private turnAway(connection: Connection, lastWord?: HostMessage): void {
    connection.close(lastWord);
    this.forget(connection);
  }

  private forget(connection: Connection): void {
    const knocked = this.callers.get(connection);
    this.callers.delete(connection);
    if (knocked) this.keeper.knocksChanged();
  }
}
