import type { RoomDescription } from '../../discovery/room.ts';
import type { Address } from '../../protocol/api.ts';

/** The people on the LAN, as a screen drives them: state and events out, commands in. `openLobby` makes one. */
export interface Lobby {
  /** The same object until something changes. */
  view(): LobbyView;
  subscribe(listener: () => void): () => void;
  /** Called for each event, beginning with those already in the view's `log`. */
  onEvent(listener: (event: LobbyEvent) => void): () => void;
  /** A refusal comes back as an `error` event. */
  send(command: LobbyCommand): void;
  /** Withdraws and declines what is open, and says goodbye. Takes a second at most. */
  close(): Promise<void>;
}

export type Activity = 'idle' | 'playing';

export interface Person {
  readonly id: string;
  /** The nickname, with a tag such as `#3f2a` while someone else has it too. */
  readonly name: string;
  readonly isYou: boolean;
  readonly activity: Activity;
  readonly muted: boolean;
}

/** What a challenge is to. The details are those that the room lists. */
export type Terms = Pick<RoomDescription, 'game' | 'details'>;

export interface Challenge extends Terms {
  /** The other person. */
  readonly personId: string;
  readonly name: string;
}

export interface LobbyView {
  /** You, then the others by name. */
  readonly people: readonly Person[];
  /** Those that wait for your answer, oldest first. */
  readonly incoming: readonly Challenge[];
  readonly outgoing: Challenge | null;
  /** The latest events, oldest first. */
  readonly log: readonly LobbyEvent[];
}

/** `who` is a person's id, or a name as typed. */
export type LobbyCommand =
  | { readonly type: 'say'; readonly text: string }
  | { readonly type: 'whisper'; readonly who: string; readonly text: string }
  /** Host the room first, and close it on `challenge-ended` or an `error`. */
  | { readonly type: 'challenge'; readonly who: string; readonly room: Terms & { id: string; port: number } }
  /** With an empty `who`, the oldest challenge. */
  | { readonly type: 'accept' | 'decline'; readonly who: string }
  | { readonly type: 'withdraw' }
  | { readonly type: 'mute' | 'unmute'; readonly who: string }
  /** Someone who is playing cannot be challenged. */
  | { readonly type: 'activity'; readonly activity: Activity };

export type LobbyRefusal =
  | 'no-such-person'
  | 'ambiguous-name'
  | 'person-playing'
  | 'already-challenging'
  | 'no-challenge'
  | 'chat-too-long'
  | 'too-fast';

export type ChallengeEnd = 'declined' | 'withdrawn' | 'expired' | 'left';

/** In the form that line mode prints. */
export type LobbyEvent =
  | { readonly event: 'joined'; readonly name: string; readonly activity: Activity; readonly you: boolean }
  | { readonly event: 'left' | 'muted' | 'unmuted'; readonly name: string }
  | { readonly event: 'activity'; readonly name: string; readonly activity: Activity }
  | { readonly event: 'chat'; readonly from: string; readonly text: string }
  /** `yours` when you sent it. */
  | {
      readonly event: 'whisper';
      readonly from: string;
      readonly to: string;
      readonly text: string;
      readonly yours: boolean;
    }
  /** They left before they had confirmed this whisper. */
  | { readonly event: 'undelivered'; readonly to: string; readonly text: string }
  /** In these three, `name` is the other person, and `yours` says that you are the challenger. */
  | ({ readonly event: 'challenge'; readonly name: string; readonly yours: boolean } & Terms)
  | { readonly event: 'challenge-ended'; readonly name: string; readonly yours: boolean; readonly why: ChallengeEnd }
  /** Unless it is yours, join `room` now. */
  | ({
      readonly event: 'challenge-accepted';
      readonly name: string;
      readonly yours: boolean;
      readonly room: { readonly id: string; readonly name: string; readonly addresses: readonly Address[] };
    } & Terms)
  /** Someone is in the lobby with another protocol version. */
  | { readonly event: 'mismatch'; readonly ours: number; readonly theirs: number; readonly address: string }
  | { readonly event: 'error'; readonly code: LobbyRefusal };
