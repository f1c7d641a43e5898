import { type Frame, FrameType, writeFrame } from './frame.ts';
import { NOTHING, type SessionKeys } from './noise.ts';
import { decrypt, encrypt } from './primitives.ts';

const COUNTER_BYTES = 6;
const REPLAY_WINDOW = 256;
/** The third Noise message, with no payload. */
export const CONFIRMATION_BYTES = 64;

export interface Opened {
  readonly counter: number;
  readonly plaintext: Buffer;
}

/** What a handshake leaves behind: it seals DATA frames, and opens each of the peer's once. */
export class Session {
  readonly localId: number;
  readonly remoteId: number;
  readonly peerKey: string;
  /** The counter of the next frame sealed. */
  nextCounter = 0;
  private readonly keys: SessionKeys;
  private confirmation: Buffer | null;
  private highest = -1;
  private readonly seen: number[] = new Array(REPLAY_WINDOW).fill(-1);

  /** The side that dialled puts `confirmation` in every frame until it hears that the handshake is over. */
  constructor(localId: number, remoteId: number, keys: SessionKeys, confirmation: Buffer | null) {
    this.localId = localId;
    this.remoteId = remoteId;
    this.peerKey = keys.peerKey.toString('hex');
    this.keys = keys;
    this.confirmation = confirmation;
  }

  seal(plaintext: Uint8Array): Buffer {
    const counter = Buffer.allocUnsafe(COUNTER_BYTES);
    counter.writeUIntBE(this.nextCounter, 0, COUNTER_BYTES);
    const sealed = encrypt(this.keys.sendKey, this.nextCounter++, NOTHING, plaintext);
    return this.confirmation
      ? writeFrame(FrameType.confirm, this.remoteId, this.confirmation, counter, sealed)
      : writeFrame(FrameType.data, this.remoteId, counter, sealed);
  }

  open({ type, body }: Frame): Opened | null {
    const start = type === FrameType.confirm ? CONFIRMATION_BYTES : 0;
    if (body.length < start + COUNTER_BYTES) return null;
    const counter = body.readUIntBE(start, COUNTER_BYTES);
    if (counter <= this.highest - REPLAY_WINDOW || this.seen[counter % REPLAY_WINDOW] === counter) return null;
    const plaintext = decrypt(this.keys.receiveKey, counter, NOTHING, body.subarray(start + COUNTER_BYTES));
    if (!plaintext) return null;
    this.seen[counter % REPLAY_WINDOW] = counter;
    this.highest = Math.max(this.highest, counter);
    this.confirmation = null;
    return { counter, plaintext };
  }
}
