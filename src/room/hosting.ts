import type { Network, Socket } from '../protocol/api.ts';
import { cleanText } from '../protocol/text.ts';
import { newId, newSecret } from './ids.ts';
import { MAX_NAME_LENGTH, MAX_ROOM_NAME_LENGTH } from './limits.ts';
import type { RoomState } from './messages.ts';
import type { Seating } from './seating.ts';
import { HOST_ID } from './state.ts';
import type { VisitorKey } from './visitors.ts';

/** All that a host needs to open a room, or to open it again. */
export interface HostedRoom {
  readonly secret: Uint8Array;
  readonly state: RoomState;
  /** The keys with which members regain their places. */
  readonly keys: readonly VisitorKey[];
}

export interface HostRoomOptions {
  readonly network: Network;
  readonly socket: Socket;
  /** The game's name on the wire and in lists. */
  readonly game: string;
  readonly seating: Seating;
  /** What lists show of the settings. */
  readonly details: Readonly<Record<string, string | number>>;
  readonly room: HostedRoom;
  /** Whether this player has yet to confirm how their game ended. */
  readonly awaitsResult?: (id: number) => boolean;
}

export interface RoomPlan {
  readonly hostName: string;
  /** The host's name by default. */
  readonly name?: string;
  readonly private?: boolean;
  readonly seats: number;
  readonly settings: unknown;
}

export function newRoom(plan: RoomPlan): HostedRoom {
  const hostName = cleanText(plan.hostName, MAX_NAME_LENGTH);
  const state: RoomState = {
    id: newId(),
    name: cleanText(plan.name ?? '', MAX_ROOM_NAME_LENGTH) || hostName,
    private: plan.private ?? false,
    seats: plan.seats,
    settings: plan.settings,
    members: [{ id: HOST_ID, name: hostName, seat: 0, ready: false, present: true }],
    round: null,
  };
  return { secret: newSecret(), state, keys: [] };
}

/** The room as the member `you` will find it after a restart: only the players, and the others absent. */
export function asResumed(state: RoomState, you: number): RoomState {
  const members = state.members
    .filter(({ id, seat }) => seat !== null || id === you)
    .map((member) => ({ ...member, present: member.id === you }));
  return { ...state, members };
}
