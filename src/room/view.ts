import type { Address, LinkStats } from '../protocol/api.ts';

/** What a screen sees of a room, whatever game is played in it. */
export interface RoomView {
  /** A guest is `searching` for the room, `connecting` to it, or `knocking` at a private one before it is `open`. */
  readonly status: 'searching' | 'connecting' | 'knocking' | 'open' | 'closed';
  readonly closure: Closure | null;
  /** Null until a guest has been let in. */
  readonly id: string | null;
  /** Until the room is open: what is being looked for, or empty for any room. */
  readonly name: string;
  readonly private: boolean;
  readonly hosting: boolean;
  /** The port of a room that you host. */
  readonly port: number | null;
  readonly seats: number;
  readonly members: readonly MemberView[];
  /** `waiting` comes before the seated players' first game, and `over` between their games. */
  readonly phase: 'waiting' | 'playing' | 'over';
  /** Those who wait for the host to admit them. */
  readonly knocks: readonly { readonly name: string; readonly address: Address }[];
  /** A guest's link to the host, or the host's to the first other player. Null while there is none. */
  readonly link: LinkStats | null;
  /** Whether a guest has lost touch with the host. */
  readonly hostAway: boolean;
}

export interface MemberView {
  readonly id: number;
  /** Unique in the room. */
  readonly name: string;
  readonly isYou: boolean;
  readonly isHost: boolean;
  /** Null for a spectator. */
  readonly seat: number | null;
  readonly ready: boolean;
  readonly present: boolean;
  /** Against the present opponents. */
  readonly wins: number;
  /** Only the host sees these. */
  readonly link: (LinkStats & { readonly address: Address }) | null;
}

/** Why the host turns someone away or puts them out. */
export const DISMISSALS = ['full', 'crowded', 'denied', 'removed', 'flooding', 'replaced', 'host-left'] as const;
export type Dismissal = (typeof DISMISSALS)[number];

/** A room that has been found already. `id` is null when only its address is known. */
export interface KnownRoom {
  readonly id: string | null;
  readonly name: string;
  readonly addresses: readonly Address[];
}

export type Closure =
  | { readonly reason: Dismissal | 'left' | 'no-answer' | 'host-lost' | 'bad-host' }
  /** Join `room` again with the session of that game. */
  | { readonly reason: 'other-game'; readonly game: string; readonly room: KnownRoom }
  | { readonly reason: 'version'; readonly ours: number; readonly theirs: number };

export const ROOM_REFUSALS = [
  'not-in-room',
  'not-a-player',
  'game-in-progress',
  'no-free-seat',
  'host-keeps-seat',
  'not-host',
  'no-such-member',
  'still-playing',
  'nobody-knocking',
  'chat-too-long',
  'too-fast',
] as const;
export type RoomRefusal = (typeof ROOM_REFUSALS)[number];

export type RoomCommand =
  | { readonly type: 'ready' | 'unready' | 'sit' | 'stand' }
  | { readonly type: 'say'; readonly text: string }
  /** With an empty name, the first who knocked. */
  | { readonly type: 'admit' | 'deny'; readonly name: string }
  /** `mute` hides that member's chat from you, until `unmute`. */
  | { readonly type: 'remove' | 'mute' | 'unmute'; readonly name: string };

/** What happens in a room, in the form that line mode prints. */
export type RoomNotice =
  | { readonly event: 'hosting'; readonly room: string; readonly port: number; readonly addresses: readonly string[] }
  | { readonly event: 'searching' | 'knocking'; readonly room: string }
  | { readonly event: 'joined'; readonly name: string; readonly role: 'player' | 'spectator'; readonly you: boolean }
  | { readonly event: 'left' | 'away' | 'back' | 'sat' | 'stood' | 'muted' | 'unmuted'; readonly name: string }
  /** `again` when it is for a rematch. */
  | { readonly event: 'ready'; readonly name: string; readonly ready: boolean; readonly again: boolean }
  | { readonly event: 'chat'; readonly from: string; readonly text: string }
  | { readonly event: 'knock'; readonly name: string; readonly address: string }
  /** Someone with another protocol version tried to join. */
  | { readonly event: 'mismatch'; readonly ours: number; readonly theirs: number; readonly address: string }
  | ({ readonly event: 'closed' } & Closure)
  | { readonly event: 'error'; readonly code: RoomRefusal };
