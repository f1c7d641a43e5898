import type { GameSetup } from '../game/setup.ts';
import type { Lobby, LobbyEvent, LobbyRefusal } from '../room/lobby/api.ts';
import { findPerson } from '../room/lobby/names.ts';
import type { LanOptions, Session } from './api.ts';
import { GAME_NAME, listedDetails } from './gomoku.ts';
import { hostRoom } from './host.ts';
import { joinRoom } from './join.ts';

/** Turns a lobby's challenges into games. The challenger hosts, and the room closes unless the other accepts. */
export class Challenges {
  readonly #lobby: Lobby;
  readonly #options: LanOptions;
  readonly #onGame: (session: Promise<Session>) => void;
  readonly #stopListening: () => void;
  #waiting: Session | null = null;
  #closed = false;

  /** `onGame` takes over the session, and must close it. */
  constructor(lobby: Lobby, options: LanOptions, onGame: (session: Promise<Session>) => void) {
    this.#lobby = lobby;
    this.#options = options;
    this.#onGame = onGame;
    this.#stopListening = lobby.onEvent((event) => this.#follow(event));
  }

  /** Why `who` cannot be challenged, as far as can be told before a room is opened. */
  refusal(who: string): LobbyRefusal | null {
    const { people, outgoing } = this.#lobby.view();
    const person = findPerson(who, people);
    if (typeof person === 'string') return person;
    return outgoing ? 'already-challenging' : person.activity === 'playing' ? 'person-playing' : null;
  }

  /** Rejects as `hostRoom` does. A refusal comes as the lobby's `error` event. */
  async challenge(who: string, setup: GameSetup): Promise<void> {
    const session = await hostRoom({ ...this.#options, setup });
    const { id, port } = session.view().room ?? {};
    const before = this.#lobby.view().outgoing;
    if (id && port && !this.#closed) {
      this.#lobby.send({ type: 'challenge', who, room: { id, port, game: GAME_NAME, details: listedDetails(setup) } });
    }
    if (!before && this.#lobby.view().outgoing) this.#waiting = session;
    else await session.close();
  }

  async close(): Promise<void> {
    this.#closed = true;
    this.#stopListening();
    await this.#takeWaiting()?.close();
  }

  #takeWaiting(): Session | null {
    const session = this.#waiting;
    this.#waiting = null;
    return session;
  }

  #follow(event: LobbyEvent): void {
    if (event.event === 'challenge-ended' && event.yours) void this.#takeWaiting()?.close();
    if (event.event !== 'challenge-accepted') return;
    const hosted = event.yours ? this.#takeWaiting() : null;
    if (hosted) this.#onGame(Promise.resolve(hosted));
    else if (!event.yours) this.#onGame(joinRoom({ ...this.#options, target: event.room }));
  }
}
