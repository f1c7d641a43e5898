import type { Clock } from '../protocol/api.ts';
import { cleanText } from '../protocol/text.ts';
import { MAX_CHAT_LENGTH } from './limits.ts';
import type { ChatLine, Member, Request, RoomState, Round } from './messages.ts';
import { foldName, HOST_ID, noticesBetween, phaseOf, sameName, winsIn } from './state.ts';
import type { MemberView, RoomCommand, RoomNotice, RoomRefusal, RoomView } from './view.ts';

export interface RoomListener {
  /** The view has changed. */
  changed?(): void;
  notice?(notice: RoomNotice): void;
  /** A round begins. The host hears of it before the members, so that it can save first; it must send nothing yet. */
  started?(round: Round): void;
  /** This member has been let in over a new link, and may have missed game messages. A guest hears only of itself. */
  entered?(id: number): void;
  /** Someone asks the host for a seat and none is free. Freeing one now lets them in. */
  seatWanted?(): void;
  /** A member is leaving who says that they never heard of the round, and so cannot come back to it. */
  missedStart?(id: number): void;
  /** A message of the game's own, which the game must check. */
  game?(body: unknown, from: number): void;
}

export interface HostCommand {
  readonly type: 'admit' | 'deny' | 'remove';
  readonly name: string;
}

/** What a room is to its host and to its guests alike. It knows nothing of the game that is played in it. */
export abstract class Room {
  readonly clock: Clock;
  /** Null until a guest has been let in. */
  abstract state: RoomState | null;
  abstract readonly secret: Uint8Array;
  you = HOST_ID;
  private readonly listeners: RoomListener[] = [];
  /** By name, since someone who comes in again has a new id. */
  private readonly muted = new Set<string>();

  constructor(clock: Clock) {
    this.clock = clock;
  }

  /** Starts to host or to join. Listen first. */
  abstract open(): void;
  abstract view(): RoomView;
  /** Milliseconds since a member was last heard, as far as this machine can tell. */
  abstract silence(id: number): number;
  abstract close(): Promise<void>;
  protected abstract request(request: Request): RoomRefusal | null;
  protected abstract rule(command: HostCommand): RoomRefusal | null;

  listen(listener: RoomListener): void {
    this.listeners.push(listener);
  }

  send(command: RoomCommand): void {
    const code = this.obey(command);
    if (code) this.notify({ event: 'error', code });
  }

  private obey(command: RoomCommand): RoomRefusal | null {
    switch (command.type) {
      case 'mute':
      case 'unmute':
        return this.mute(command.name, command.type === 'mute');
      case 'admit':
      case 'deny':
      case 'remove':
        return this.rule({ type: command.type, name: command.name });
      case 'say': {
        const text = cleanText(command.text, MAX_CHAT_LENGTH);
        if (text !== cleanText(command.text, 2 * MAX_CHAT_LENGTH)) return 'chat-too-long';
        return text ? this.request({ type: 'say', text }) : null;
      }
      default:
        return this.request({ type: command.type });
    }
  }

  private mute(name: string, muted: boolean): RoomRefusal | null {
    const member = this.otherMember(name);
    if (!member) return 'no-such-member';
    if (muted) this.muted.add(foldName(member.name));
    else this.muted.delete(foldName(member.name));
    this.notify({ event: muted ? 'muted' : 'unmuted', name: member.name });
    return null;
  }

  protected otherMember(name: string): Member | undefined {
    return this.state?.members.find((member) => member.id !== this.you && sameName(member.name, name));
  }

  protected tell(call: (listener: RoomListener) => void): void {
    for (const listener of this.listeners) call(listener);
  }

  protected notify(notice: RoomNotice): void {
    this.tell((listener) => listener.notice?.(notice));
  }

  protected announceChange(before: RoomState, after: RoomState): void {
    for (const notice of noticesBetween(before, after, this.you)) this.notify(notice);
    this.tell((listener) => listener.changed?.());
  }

  protected hear({ member, from, text }: ChatLine): void {
    if (member === this.you || !this.muted.has(foldName(from))) this.notify({ event: 'chat', from, text });
  }

  protected sharedView(
    linkOf: (id: number) => MemberView['link'],
  ): Pick<RoomView, 'id' | 'private' | 'seats' | 'members' | 'phase'> {
    const { state } = this;
    if (!state) return { id: null, private: false, seats: 0, members: [], phase: 'waiting' };
    const phase = phaseOf(state);
    const members = state.members.map((member) => ({
      ...member,
      isYou: member.id === this.you,
      isHost: member.id === HOST_ID,
      wins: state.round && phase !== 'waiting' ? winsIn(state.round, member.id) : 0,
      link: linkOf(member.id),
    }));
    return { id: state.id, private: state.private, seats: state.seats, members, phase };
  }
}
