import { formatAddress } from './address.ts';
import type { Address } from './api.ts';
import { type Frame, FrameType, HEADER_BYTES, writeFrame } from './frame.ts';
import { HANDSHAKES, HANDSHAKES_PER_HOST, MAX_HALF_OPEN } from './limits.ts';
import { type Response, respond } from './noise.ts';
import { KEY_BYTES, type KeyPair, newKeyPair } from './primitives.ts';
import { HostRateLimit } from './rate-limit.ts';
import { RecentMap } from './recent-map.ts';
import { CONFIRMATION_BYTES, Session } from './session.ts';

export const ID_BYTES = 4;

export function idBytes(id: number): Buffer {
  const bytes = Buffer.alloc(ID_BYTES);
  bytes.writeUInt32BE(id);
  return bytes;
}

interface HalfOpen {
  readonly localId: number;
  readonly remoteId: number;
  readonly address: Address;
  readonly response: Response;
}

export interface Sessions {
  has(id: number): boolean;
  unusedId(): number;
}

/** The answering side of handshakes. Strangers can cost it only so much memory and arithmetic. */
export class Responder {
  private readonly fixed: KeyPair;
  private readonly sessions: Sessions;
  private readonly byHello = new RecentMap<string, HalfOpen>(MAX_HALF_OPEN);
  private readonly byId = new RecentMap<number, HalfOpen>(MAX_HALF_OPEN);
  private readonly budget = new HostRateLimit(HANDSHAKES, HANDSHAKES_PER_HOST);

  constructor(fixed: KeyPair, sessions: Sessions) {
    this.fixed = fixed;
    this.sessions = sessions;
  }

  /** The WELCOME, which is under three times the size of the HELLO. */
  answer(hello: Frame, from: Address, now: number): Buffer | null {
    if (hello.body.length !== KEY_BYTES + ID_BYTES) return null;
    // The dialler names the session that it means to replace. While that one lives, it needs no other.
    if (this.sessions.has(hello.body.readUInt32BE(KEY_BYTES))) return null;
    const key = `${formatAddress(from)} ${hello.datagram.toString('base64')}`;
    const known = this.byHello.get(key);
    const halfOpen = known && this.byId.has(known.localId) ? known : this.begin(hello, from, now);
    if (!halfOpen) return null;
    this.byHello.set(key, halfOpen);
    this.byId.set(halfOpen.localId, halfOpen);
    return writeFrame(FrameType.welcome, hello.id, halfOpen.response.second);
  }

  awaits(id: number): boolean {
    return this.byId.has(id);
  }

  /** The address is the one that the WELCOME went to, which the CONFIRM proves. */
  complete(confirm: Frame, from: Address, now: number): { session: Session; address: Address } | null {
    const halfOpen = this.byId.get(confirm.id);
    if (!halfOpen || !this.budget.take(from.host, now)) return null;
    const finished = halfOpen.response.finish(confirm.body.subarray(0, CONFIRMATION_BYTES));
    if (!finished) return null;
    const { localId, remoteId, address } = halfOpen;
    this.byId.delete(localId);
    return { session: new Session(localId, remoteId, finished.keys, null), address };
  }

  private begin(hello: Frame, address: Address, now: number): HalfOpen | null {
    if (!this.budget.take(address.host, now)) return null;
    const localId = this.sessions.unusedId();
    const own = { fixed: this.fixed, ephemeral: newKeyPair() };
    const response = respond(own, hello.datagram.subarray(0, HEADER_BYTES), hello.body, idBytes(localId));
    return response && { localId, remoteId: hello.id, address, response };
  }
}
