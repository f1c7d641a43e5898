import type { Member, Request, RoomState } from './messages.ts';
import { freeSeat, HOST_ID, isInPlay, isPlaying, seated } from './state.ts';
import type { RoomRefusal } from './view.ts';

/** How a game uses a room's seats. */
export interface Seating {
  readonly seats: number;
  /** The fewest players with whom a round can begin. */
  readonly least: number;
  /** Whether a free seat can be taken while a round is in play. */
  readonly dropIn: boolean;
  /** Whether a round waits for a player who has gone, and can be resumed. Otherwise their seat is freed. */
  readonly holdsSeats: boolean;
}

export function openSeat(state: RoomState, seating: Seating): number | null {
  return isPlaying(state) && !seating.dropIn ? null : freeSeat(state);
}

export function isSeatHeld(state: RoomState, seating: Seating, id: number): boolean {
  return seating.holdsSeats && isInPlay(state, id);
}

export function mayStart(state: RoomState, seating: Seating): boolean {
  const players = seated(state);
  return (
    !isPlaying(state) && players.length >= seating.least && players.every(({ ready, present }) => ready && present)
  );
}

/** The member as their request leaves them. */
export function reseat(
  state: RoomState,
  seating: Seating,
  member: Member,
  request: Exclude<Request['type'], 'say'>,
): Member | RoomRefusal {
  if (request === 'sit') {
    const seat = member.seat ?? openSeat(state, seating);
    return seat === null ? 'no-free-seat' : { ...member, seat };
  }
  if (member.seat === null) return 'not-a-player';
  if (request !== 'stand') return isPlaying(state) ? 'game-in-progress' : { ...member, ready: request === 'ready' };
  if (member.id === HOST_ID) return 'host-keeps-seat';
  return isPlaying(state) && !seating.dropIn ? 'game-in-progress' : { ...member, seat: null, ready: false };
}
