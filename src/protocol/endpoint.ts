import { formatAddress } from './address.ts';
import type { Address, Clock, Dialer, DialOptions, Endpoint, EndpointOptions } from './api.ts';
import { Connection } from './connection.ts';
import { type DialerHost, Redialer } from './dialer.ts';
import { type Frame, FrameType, PROTOCOL_VERSION, readFrame, type Transmit, writeFrame } from './frame.ts';
import { MAX_LINKS, MAX_LINKS_PER_HOST } from './limits.ts';
import { DrivenLink } from './link.ts';
import { type KeyPair, keyPairFrom, randomId } from './primitives.ts';
import { RateLimit } from './rate-limit.ts';
import { RecentMap } from './recent-map.ts';
import { Responder } from './responder.ts';
import type { Session } from './session.ts';

export function createEndpoint(options: EndpointOptions): Endpoint {
  return new SocketEndpoint(options);
}

/** Sorts a socket's datagrams among its links, diallers and half-open handshakes. */
class SocketEndpoint implements Endpoint, DialerHost {
  readonly key: string;
  readonly clock: Clock;
  readonly fixed: KeyPair;
  readonly transmit: Transmit;
  private readonly options: EndpointOptions;
  private readonly responder: Responder;
  private readonly links = new Map<number, DrivenLink>();
  private readonly byRemoteId = new Map<number, DrivenLink>();
  private readonly dialers = new Set<Redialer>();
  private readonly mismatched = new RecentMap<string, number>(64);
  private readonly mismatchReports = new RateLimit(0.2, 5);
  private readonly refusals = new RateLimit(2000, 2000);
  private closing = false;
  private closed = false;

  constructor(options: EndpointOptions) {
    this.options = options;
    this.clock = options.clock;
    this.fixed = keyPairFrom(options.secret);
    this.key = this.fixed.publicKey.toString('hex');
    this.transmit = (datagram, to) => options.socket.send(datagram, to);
    this.responder = new Responder(this.fixed, { has: (id) => this.links.has(id), unusedId: () => this.unusedId() });
    options.socket.onDatagram((datagram, from) => {
      const frame = readFrame(datagram);
      if (frame?.version === PROTOCOL_VERSION) this.receive(frame, from);
      else if (frame) this.receiveOtherVersion(frame, from);
    });
  }

  dial(options: DialOptions): Dialer {
    const dialer = new Redialer(this, options);
    this.dialers.add(dialer);
    if (this.closing) dialer.stop();
    return dialer;
  }

  close(done?: () => void): void {
    this.closing = true;
    for (const dialer of this.dialers) dialer.stop();
    let open = this.links.size + 1;
    const oneClosed = (): void => {
      if (--open > 0) return;
      if (!this.closed) this.options.socket.close();
      this.closed = true;
      done?.();
    };
    for (const link of [...this.links.values()]) link.close(oneClosed);
    oneClosed();
  }

  unusedId(): number {
    const id = randomId();
    return this.links.has(id) || this.responder.awaits(id) ? this.unusedId() : id;
  }

  adopt(session: Session, address: Address): DrivenLink {
    const link = new DrivenLink(new Connection(session, address, this.transmit, this.clock.now()), this.clock);
    this.links.set(session.localId, link);
    this.byRemoteId.set(session.remoteId, link);
    link.onGone(() => {
      this.links.delete(session.localId);
      this.byRemoteId.delete(session.remoteId);
    });
    return link;
  }

  release(dialer: Redialer): void {
    this.dialers.delete(dialer);
  }

  private get accepting(): boolean {
    return this.options.onLink !== undefined && !this.closing;
  }

  private receive(frame: Frame, from: Address): void {
    switch (frame.type) {
      case FrameType.data:
      case FrameType.confirm:
        this.receiveSealed(frame, from);
        break;
      case FrameType.hello: {
        const welcome = this.accepting && this.responder.answer(frame, from, this.clock.now());
        if (welcome) this.transmit(welcome, from);
        break;
      }
      case FrameType.welcome:
        for (const dialer of this.dialers) dialer.welcome(frame);
        break;
      case FrameType.unknownSession:
        this.byRemoteId.get(frame.id)?.disowned();
        for (const dialer of this.dialers) dialer.disowned(frame.id);
        break;
    }
  }

  private receiveSealed(frame: Frame, from: Address): void {
    const link = this.links.get(frame.id);
    if (link) link.receive(frame, from);
    else if (frame.type === FrameType.confirm && this.responder.awaits(frame.id)) this.accept(frame, from);
    else this.refuse(FrameType.unknownSession, frame, from);
  }

  private accept(confirm: Frame, from: Address): void {
    const completed = this.accepting && this.responder.complete(confirm, from, this.clock.now());
    if (!completed || !this.makeRoom(completed.address)) return;
    const link = this.adopt(completed.session, completed.address);
    this.options.onLink?.(link);
    if (!link.gone) link.receive(confirm, from);
  }

  /** When full, gives up the link that has been away longest. Its peer can dial again. */
  private makeRoom({ host }: Address): boolean {
    const all = [...this.links.values()];
    const neighbours = all.filter((link) => link.address.host === host);
    if (all.length < MAX_LINKS && neighbours.length < MAX_LINKS_PER_HOST) return true;
    const [stalest] = (neighbours.length < MAX_LINKS_PER_HOST ? all : neighbours)
      .filter((link) => link.connection.liveness.away)
      .sort((a, b) => b.silence() - a.silence());
    stalest?.overflow();
    stalest?.disowned();
    return stalest !== undefined;
  }

  private receiveOtherVersion(frame: Frame, from: Address): void {
    if (frame.type === FrameType.otherVersion) {
      if ([...this.dialers].some((dialer) => dialer.sent(frame.id))) this.reportMismatch(frame, from);
    } else if (this.accepting && (frame.type === FrameType.hello || frame.type === FrameType.data)) {
      this.refuse(FrameType.otherVersion, frame, from);
      this.reportMismatch(frame, from);
    }
  }

  private reportMismatch({ version }: Frame, address: Address): void {
    const key = formatAddress(address);
    if (this.mismatched.get(key) === version || !this.mismatchReports.take(this.clock.now())) return;
    this.mismatched.set(key, version);
    this.options.onVersionMismatch?.({ ours: PROTOCOL_VERSION, theirs: version, address });
  }

  private refuse(type: number, frame: Frame, from: Address): void {
    if (this.refusals.take(this.clock.now())) this.transmit(writeFrame(type, frame.id), from);
  }
}
