import { randomBytes } from 'node:crypto';
import * as v from 'valibot';
import { Details, RoomId, Word } from '../../discovery/messages.ts';
import type { Address, Cancel, Clock, Dialer, Endpoint, Link, Socket } from '../../protocol/api.ts';
import { createEndpoint } from '../../protocol/endpoint.ts';
import { KEY_BYTES } from '../../protocol/primitives.ts';
import { cleanedText, Port } from '../../protocol/schemas.ts';
import { Serial } from './beacon.ts';
import { MAX_LINE_LENGTH } from './limits.ts';
import type { Peer } from './peer.ts';

/** A link that has had nothing to carry for this long is closed, so that an idle lobby has none. */
const IDLE_MS = 10_000;
const MOST_UNCONFIRMED = 64;

const Letter = v.variant('kind', [
  v.object({ kind: v.literal('whisper'), text: cleanedText(MAX_LINE_LENGTH) }),
  v.object({ kind: v.literal('challenge'), room: RoomId, port: Port, game: Word, details: Details }),
  v.object({ kind: v.picklist(['accept', 'decline', 'withdraw']), room: RoomId }),
]);
export type Letter = v.InferOutput<typeof Letter>;

const Envelope = v.object({ from: v.string(), to: v.string(), number: Serial, letter: Letter });
const Confirmation = v.object({ confirmed: Serial });

export interface MailOffice {
  ownId(): string;
  person(id: string): Peer | undefined;
  received(from: Peer, letter: Letter): void;
  /** Someone whom we have not met yet has proved this address. */
  strangerAt(address: Address): void;
}

interface Route {
  readonly dialer: Dialer;
  link: Link | null;
  unconfirmed: v.InferOutput<typeof Envelope>[];
  cancelIdle?: Cancel;
}

/** Private messages. Each goes by an encrypted link straight to its one reader, and is read once. */
export class Mail {
  private readonly endpoint: Endpoint;
  private readonly clock: Clock;
  private readonly office: MailOffice;
  private readonly routes = new Map<Peer, Route>();

  constructor(socket: Socket, clock: Clock, office: MailOffice) {
    this.clock = clock;
    this.office = office;
    this.endpoint = createEndpoint({
      socket,
      clock,
      secret: randomBytes(KEY_BYTES),
      onLink: (link) => this.read(link),
    });
  }

  get key(): string {
    return this.endpoint.key;
  }

  /** False when they have stopped confirming. */
  send(to: Peer, letter: Letter): boolean {
    const route = this.routes.get(to) ?? this.openRoute(to);
    if (route.unconfirmed.length >= MOST_UNCONFIRMED) return false;
    const envelope = { from: this.office.ownId(), to: to.id, number: to.mail.sent++, letter };
    route.cancelIdle?.();
    route.unconfirmed.push(envelope);
    route.link?.send(envelope);
    return true;
  }

  follow(peer: Peer): void {
    this.routes.get(peer)?.dialer.suggest(peer.address);
  }

  /** Gives back the letters that may not have arrived. */
  abandon(peer: Peer): Letter[] {
    const route = this.routes.get(peer);
    this.routes.delete(peer);
    route?.cancelIdle?.();
    route?.dialer.stop();
    route?.link?.close();
    return route?.unconfirmed.map(({ letter }) => letter) ?? [];
  }

  /** Closes the socket too. */
  close(done: () => void): void {
    for (const peer of this.routes.keys()) this.abandon(peer);
    this.endpoint.close(done);
  }

  private openRoute(peer: Peer): Route {
    const onLink = (link: Link): void => {
      route.link = link;
      link.listen({ message: (value) => this.confirm(peer, route, value), presence() {}, closed() {} });
      for (const envelope of route.unconfirmed) link.send(envelope);
    };
    const dialer = this.endpoint.dial({ addresses: [peer.address], peerKey: peer.beacon.link, onLink });
    const route: Route = { dialer, link: null, unconfirmed: [] };
    this.routes.set(peer, route);
    return route;
  }

  private confirm(peer: Peer, route: Route, value: unknown): void {
    if (!v.is(Confirmation, value)) return;
    route.unconfirmed = route.unconfirmed.filter(({ number }) => number > value.confirmed);
    route.cancelIdle?.();
    if (route.unconfirmed.length === 0) route.cancelIdle = this.clock.after(IDLE_MS, () => this.abandon(peer));
  }

  /** A sender whose link is closed dials again and repeats what was not confirmed. */
  private read(link: Link): void {
    link.listen({
      message: (value) => {
        const { success, output: envelope } = v.safeParse(Envelope, value);
        const peer = success && envelope.to === this.office.ownId() ? this.office.person(envelope.from) : undefined;
        if (!success || peer?.beacon.link !== link.peerKey) {
          if (success) this.office.strangerAt(link.address);
          link.close();
          return;
        }
        link.send({ confirmed: envelope.number });
        if (envelope.number < peer.mail.received) return;
        peer.mail.received = envelope.number + 1;
        this.office.received(peer, envelope.letter);
      },
      presence: (present) => present || link.close(),
      closed() {},
    });
  }
}
