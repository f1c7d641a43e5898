import { cleanText } from '../protocol/text.ts';
import { MAX_MEMBERS, MAX_NAME_LENGTH } from './limits.ts';
import type { Member, RoomChange, RoomState, Round } from './messages.ts';
import type { RoomNotice, RoomView } from './view.ts';

/** The host is always member 0, in seat 0. */
export const HOST_ID = 0;

/** Every member applies the host's changes with this. */
export function applyChange(state: RoomState, change: RoomChange): RoomState {
  switch (change.type) {
    case 'member': {
      const index = state.members.findIndex(({ id }) => id === change.member.id);
      const members = index < 0 ? [...state.members, change.member] : state.members.with(index, change.member);
      return { ...state, members: members.slice(0, MAX_MEMBERS) };
    }
    case 'gone':
      return { ...state, members: state.members.filter(({ id }) => id !== change.id) };
    case 'round': {
      const begins = change.round.id !== state.round?.id;
      const members = begins ? state.members.map((member) => ({ ...member, ready: false })) : state.members;
      return { ...state, round: change.round, members };
    }
  }
}

/** What to tell the member `you` about the difference between two states. */
export function noticesBetween(before: RoomState, after: RoomState, you: number): RoomNotice[] {
  const earlier = new Map(before.members.map((member) => [member.id, member]));
  const notices: RoomNotice[] = [];
  for (const member of after.members) {
    const { id, name, seat, ready, present } = member;
    const was = earlier.get(id);
    earlier.delete(id);
    if (!was) notices.push({ event: 'joined', name, role: seat === null ? 'spectator' : 'player', you: id === you });
    if (was && was.present !== present) notices.push({ event: present ? 'back' : 'away', name });
    if (was && was.seat !== seat) notices.push({ event: seat === null ? 'stood' : 'sat', name });
    if ((was?.ready ?? false) !== ready && seat !== null && !isPlaying(after)) {
      notices.push({ event: 'ready', name, ready, again: phaseOf(after) === 'over' });
    }
  }
  for (const { name } of earlier.values()) notices.push({ event: 'left', name });
  return notices;
}

export function memberById(state: RoomState, id: number): Member | undefined {
  return state.members.find((member) => member.id === id);
}

export function seated(state: RoomState): (Member & { readonly seat: number })[] {
  return state.members.flatMap(({ seat, ...member }) => (seat === null ? [] : [{ ...member, seat }]));
}

export function freeSeat(state: RoomState): number | null {
  for (let seat = 0; seat < state.seats; seat++) if (!state.members.some((member) => member.seat === seat)) return seat;
  return null;
}

export function isPlaying(state: RoomState): boolean {
  return state.round?.winners === null;
}

/** Whether this member has a place in the round that is being played. */
export function isInPlay(state: RoomState, id: number): boolean {
  return isPlaying(state) && state.round?.players.some((player) => player.id === id) === true;
}

export function phaseOf(state: RoomState): RoomView['phase'] {
  if (isPlaying(state)) return 'playing';
  const players = state.round?.players ?? [];
  const sameLineUp = players.every(({ id, seat }) => memberById(state, id)?.seat === seat);
  return sameLineUp && players.length === seated(state).length ? 'over' : 'waiting';
}

export function winsIn(round: Round, id: number): number {
  const player = round.players.find((candidate) => candidate.id === id);
  return player ? player.wins + Number(round.winners?.includes(player.seat) ?? false) : 0;
}

/** The score and the streak go on while the same people keep their seats. */
export function nextRound(state: RoomState, id: string): Round {
  const last = phaseOf(state) === 'over' ? state.round : null;
  const players = seated(state).map(({ id, name, seat }) => ({ id, name, seat, wins: last ? winsIn(last, id) : 0 }));
  return { id, streak: last ? last.streak + 1 : 0, players, winners: null };
}

export const foldName = (name: string): string => name.normalize('NFKC').toLowerCase();

export function sameName(a: string, b: string): boolean {
  return foldName(a) === foldName(b);
}

/** `wanted`, with a number after it if one of `others` has that name. */
export function uniqueName(wanted: string, others: readonly { readonly name: string }[]): string {
  let name = wanted || '?';
  for (let number = 2; others.some((other) => sameName(other.name, name)); number++) {
    const suffix = ` ${number}`;
    name = cleanText(wanted || '?', MAX_NAME_LENGTH - suffix.length) + suffix;
  }
  return name;
}
