import type { Address } from '../protocol/api.ts';

export const MAX_ROOM_NAME = 40;
export const MAX_NICKNAME = 24;

/** What a room tells anyone who asks. */
export interface RoomDescription {
  /** Random, and the same after the host restarts or moves. Up to 64 letters, digits, `-` and `_`. */
  readonly id: string;
  readonly name: string;
  /** The host's nickname. */
  readonly host: string;
  readonly game: string;
  /** Up to 8 facts about the game, such as its rule and size. */
  readonly details: Readonly<Record<string, string | number>>;
  readonly state: 'waiting' | 'playing';
  readonly private: boolean;
  readonly players: number;
  readonly seats: number;
  readonly watchers: number;
}

export interface ListedRoom extends RoomDescription {
  /** The first of `addresses`. */
  readonly address: Address;
  /** Every address at which it answers, the best first. */
  readonly addresses: readonly Address[];
  /** Of its protocol. */
  readonly version: number;
  /** False for another version, of which only the id and the names may be known. */
  readonly compatible: boolean;
}
