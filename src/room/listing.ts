import type { RoomDescription } from '../discovery/room.ts';
import type { RoomState } from './messages.ts';
import { HOST_ID, isPlaying, memberById, seated } from './state.ts';

export function listingOf(state: RoomState, game: string, details: RoomDescription['details']): RoomDescription {
  const players = seated(state).length;
  return {
    id: state.id,
    name: state.name,
    host: memberById(state, HOST_ID)?.name ?? '',
    game,
    details,
    state: isPlaying(state) ? 'playing' : 'waiting',
    private: state.private,
    players,
    seats: state.seats,
    watchers: state.members.length - players,
  };
}
