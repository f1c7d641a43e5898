import * as v from 'valibot';
import { seek } from '../discovery/seek.ts';
import type { Address, Cancel, Dialer, Endpoint, Link, Network } from '../protocol/api.ts';
import { createEndpoint } from '../protocol/endpoint.ts';
import { cleanText } from '../protocol/text.ts';
import { findRoom, type Wanted } from './find.ts';
import { asResumed } from './hosting.ts';
import { newId, newSecret } from './ids.ts';
import { MAX_ROOM_NAME_LENGTH, SILENT_HOST_MS } from './limits.ts';
import {
  type GuestMessage,
  type HostMessage,
  hostMessageSchema,
  type Request,
  type RoomChange,
  type RoomState,
} from './messages.ts';
import { Room } from './room.ts';
import { applyChange, HOST_ID, isPlaying, memberById } from './state.ts';
import type { Closure, KnownRoom, RoomRefusal, RoomView } from './view.ts';

/** All that a guest needs to regain their seat. */
export interface JoinedRoom {
  readonly secret: Uint8Array;
  readonly state: RoomState;
  readonly you: number;
  readonly hostKey: string;
  readonly address: Address;
}

export interface GuestRoomOptions {
  readonly network: Network;
  readonly game: string;
  /** As in the game's `Seating`: whether a round waits for a host who has gone. */
  readonly holdsSeats: boolean;
  /** Whether this player has yet to learn how their game ended, although the room may say that it has. */
  readonly awaitsResult?: () => boolean;
  readonly name: string;
  readonly watch: boolean;
  readonly target: KnownRoom | Pick<Wanted, 'name' | 'machine'>;
  readonly saved?: JoinedRoom;
}

/** A member who follows the host, and finds them again whenever the link breaks. */
export class GuestRoom extends Room {
  state: RoomState | null;
  readonly secret: Uint8Array;
  private readonly options: GuestRoomOptions;
  private readonly endpoint: Endpoint;
  private readonly run = newId();
  /** Requests that the host has not answered, by number. They are sent again over each new link. */
  private readonly outbox = new Map<number, Request>();
  private requests = 0;
  private heard = 0;
  private status: RoomView['status'] = 'searching';
  private closure: Closure | null = null;
  private found: KnownRoom | null = null;
  private dialer: Dialer | null = null;
  private link: Link | null = null;
  /** Whether the host has let this very link in. */
  private admitted = false;
  /** Ends whatever is being done to reach the host. */
  private reaching: Cancel[] = [];
  private closing: Promise<void> | null = null;

  /** Throws a `NetworkError` if no socket can be had. */
  constructor(options: GuestRoomOptions) {
    super(options.network.clock);
    this.options = options;
    this.state = options.saved?.state ?? null;
    this.you = options.saved?.you ?? -1;
    this.secret = options.saved?.secret ?? newSecret();
    this.endpoint = createEndpoint({
      socket: options.network.open(),
      clock: this.clock,
      secret: this.secret,
      // Such a frame is not authenticated, so it must not end a room that has worked.
      onVersionMismatch: ({ ours, theirs }) => {
        if (!this.link) this.abort({ reason: 'version', ours, theirs });
      },
    });
  }

  open(): void {
    const { network, target, game, watch } = this.options;
    if ('addresses' in target) this.dial(target);
    else {
      this.notify({ event: 'searching', room: this.view().name });
      this.reaching.push(findRoom(network, { ...target, game, watch }, (room) => this.dial(room)));
    }
  }

  /** Whether the host has been told, or is about to be, that this guest is ready. */
  get isReady(): boolean {
    const readying = [...this.outbox.values()].some(({ type }) => type === 'ready');
    return readying || (this.state !== null && memberById(this.state, this.you)?.ready === true);
  }

  /** Whether the host may be holding a game for this guest. Being ready counts, since the start may have been missed. */
  private get hasStake(): boolean {
    if (this.options.awaitsResult?.()) return true;
    return this.state !== null && this.options.holdsSeats && (isPlaying(this.state) || this.isReady);
  }

  saved(): JoinedRoom | null {
    const hostKey = this.link?.peerKey ?? this.options.saved?.hostKey;
    const address = this.link?.address ?? this.options.saved?.address;
    if (!this.state || !hostKey || !address) return null;
    const { secret, you } = this;
    // The outbox dies with the program, but the host may have had its `ready` all the same.
    const me = memberById(this.state, you);
    const state = me ? applyChange(this.state, { type: 'member', member: { ...me, ready: this.isReady } }) : this.state;
    return { secret, state: asResumed(state, you), you, hostKey, address };
  }

  view(): RoomView {
    const { target } = this.options;
    return {
      ...this.sharedView(() => null),
      status: this.status,
      closure: this.closure,
      name:
        this.state?.name ??
        this.found?.name ??
        (('machine' in target && target.machine?.host) || cleanText(target.name, MAX_ROOM_NAME_LENGTH)),
      hosting: false,
      port: null,
      knocks: [],
      link: this.link && { ...this.link.stats },
      hostAway: this.state !== null && !memberById(this.state, HOST_ID)?.present,
    };
  }

  silence(id: number): number {
    return id === HOST_ID && this.admitted ? (this.link?.silence() ?? 0) : 0;
  }

  /** Sends a message of the game's own. It is lost if the link is replaced, which `entered` then reports. */
  sendToHost(body: unknown): void {
    this.post({ type: 'game', body });
  }

  /** For input that the next call replaces, and that is not worth repeating. */
  sendLatestToHost(body: unknown): void {
    if (this.admitted) this.link?.sendLatest({ type: 'game', body });
  }

  abort(closure: Closure): void {
    if (this.closure) return;
    this.shut(closure);
    this.notify({ event: 'closed', ...closure });
    this.tell((listener) => listener.changed?.());
  }

  close(): Promise<void> {
    if (!this.closure) this.shut({ reason: 'left' });
    return this.closing ?? Promise.resolve();
  }

  protected request(request: Request): RoomRefusal | null {
    if (this.closure) return 'not-in-room';
    const number = ++this.requests;
    this.outbox.set(number, request);
    // A listener saves the seat before the host can hear that this guest is ready.
    this.tell((listener) => listener.changed?.());
    this.post({ type: 'request', number, request });
    return null;
  }

  protected rule(): RoomRefusal {
    return 'not-host';
  }

  private post(message: GuestMessage): void {
    if (this.admitted) this.link?.send(message);
  }

  private shut(closure: Closure): void {
    this.post({ type: 'leave', round: this.state?.round?.id ?? null });
    this.closure = closure;
    this.status = 'closed';
    this.admitted = false;
    this.stopReaching();
    this.dialer?.stop();
    this.closing = new Promise((resolve) => this.endpoint.close(resolve));
  }

  private dial(room: KnownRoom): void {
    this.found = room;
    this.status = this.state ? 'open' : 'connecting';
    const peerKey = this.options.saved?.hostKey;
    this.dialer = this.endpoint.dial({ addresses: room.addresses, peerKey, onLink: (link) => this.adopt(link) });
    this.reachHost();
    this.tell((listener) => listener.changed?.());
  }

  /** Looks for the room's new address, and gives up in the end unless there is a game to wait for. */
  private reachHost(): void {
    this.stopReaching();
    const id = this.state?.id ?? this.found?.id;
    if (id) this.reaching.push(seek(this.options.network, id, (address) => this.dialer?.suggest(address)));
    const giveUp = (): void => {
      if (!this.hasStake) this.abort({ reason: this.state ? 'host-lost' : 'no-answer' });
    };
    this.reaching.push(this.clock.after(SILENT_HOST_MS, giveUp));
  }

  private stopReaching(): void {
    for (const cancel of this.reaching.splice(0)) cancel();
  }

  private adopt(link: Link): void {
    this.link?.close();
    this.link = link;
    this.admitted = false;
    const { game, name, watch } = this.options;
    const seat = this.state && memberById(this.state, this.you)?.seat;
    const role = this.state ? (seat === null ? 'spectator' : 'either') : watch ? 'spectator' : 'player';
    link.send({ type: 'HOST_IN_REQUEST', game, name, role, run: this.run, heard: this.heard } satisfies GuestMessage);
    link.listen({
      message: (value) => {
        const parsed = v.safeParse(hostMessageSchema, value, { abortEarly: true });
        if (parsed.success) this.receive(parsed.output);
      },
      presence: (present) => this.setHostPresent(present),
      closed: () => {
        this.admitted = false;
        this.setHostPresent(false);
      },
    });
  }

  private setHostPresent(present: boolean): void {
    if (!present) this.reachHost();
    else if (this.admitted || this.status === 'knocking') this.stopReaching();
    const host = this.state && memberById(this.state, HOST_ID);
    if (this.state && host && (this.admitted || !present)) {
      this.update(this.state, applyChange(this.state, { type: 'member', member: { ...host, present } }));
    }
  }

  private receive(message: HostMessage): void {
    switch (message.type) {
      case 'dismiss':
        this.abort({ reason: message.reason });
        break;
      case 'other-game':
        if (this.found) this.abort({ reason: 'other-game', game: message.game, room: this.found });
        break;
      case 'wait':
        this.stopReaching();
        this.status = 'knocking';
        this.notify({ event: 'knocking', room: this.view().name });
        break;
      case 'HOST_IN_RESPONSE':
        this.enter(message);
        break;
      case 'done':
        this.outbox.delete(message.number);
        if (message.refusal) this.notify({ event: 'error', code: message.refusal });
        this.tell((listener) => listener.changed?.());
        break;
      case 'chat':
        this.heard = message.line.number;
        this.hear(message.line);
        break;
      case 'game':
        if (this.admitted) this.tell((listener) => listener.game?.(message.body, HOST_ID));
        break;
      default:
        if (this.state) this.follow(this.state, message);
    }
  }

  private follow(before: RoomState, change: RoomChange): void {
    // What the host said of this guest's absence is stale by the time that it is heard.
    if (change.type === 'member' && change.member.id === this.you && !change.member.present) return;
    this.state = applyChange(before, change);
    if (change.type === 'round' && change.round.id !== before.round?.id) {
      this.tell((listener) => listener.started?.(change.round));
    }
    this.announceChange(before, this.state);
  }

  private enter({ you, room, missed, heard }: HostMessage & { type: 'HOST_IN_RESPONSE' }): void {
    this.stopReaching();
    this.status = 'open';
    this.admitted = true;
    this.you = you;
    this.heard = heard;
    // A newcomer is told of their own arrival and of who is ready, not of everyone who is here.
    const others = room.members.filter(({ id }) => id !== you).map((member) => ({ ...member, ready: false }));
    this.update(this.state ?? { ...room, members: others }, room);
    for (const line of missed) this.hear(line);
    this.tell((listener) => listener.entered?.(you));
    for (const [number, request] of this.outbox) this.post({ type: 'request', number, request });
  }

  private update(before: RoomState, after: RoomState): void {
    this.state = after;
    this.announceChange(before, after);
  }
}
