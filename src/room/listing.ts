import type { RoomDescription } from '../discovery/room.ts';
import type { RoomState } from './messages.ts';
import { HOST_ID, isPlaying, memberById, seated } from './state.ts';

/** With `seatOnOffer`, an absent player's seat is shown as free. */
export function listingOf(
  state: RoomState,
  game: string,
  details: RoomDescription['details'],
  seatOnOffer: boolean,
): RoomDescription {
  const players = seated(state).length;
  const offered = Number(seatOnOffer && isPlaying(state));
  return {
    id: state.id,
    name: state.name,
    host: memberById(state, HOST_ID)?.name ?? '',
    game,
    details,
    state: isPlaying(state) && !offered ? 'playing' : 'waiting',
    private: state.private,
    players: players - offered,
    seats: state.seats,
    watchers: state.members.length - players,
  };
}
