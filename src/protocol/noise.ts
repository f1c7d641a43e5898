/**
 * Noise_XX_25519_ChaChaPoly_SHA256 (noiseprotocol.org, revision 34):
 *   -> e
 *   <- e, ee, s, es
 *   -> s, se
 * Reading a forged message returns null and changes nothing, so the real one can still follow.
 */
import { agree, decrypt, deriveTwoKeys, encrypt, KEY_BYTES, type KeyPair, sha256, TAG_BYTES } from './primitives.ts';

const PROTOCOL_NAME = Buffer.from('Noise_XX_25519_ChaChaPoly_SHA256');
const SEALED_KEY_BYTES = KEY_BYTES + TAG_BYTES;
export const NOTHING = Buffer.alloc(0);

export interface SessionKeys {
  readonly sendKey: Buffer;
  readonly receiveKey: Buffer;
  readonly peerKey: Buffer;
}

export interface OwnKeys {
  readonly fixed: KeyPair;
  readonly ephemeral: KeyPair;
}

class SymmetricState {
  private chainingKey: Buffer = PROTOCOL_NAME;
  private hash: Buffer = PROTOCOL_NAME;
  private key: Buffer = NOTHING;
  private counter = 0;

  copy(): SymmetricState {
    return Object.assign(new SymmetricState(), this);
  }

  mixHash(data: Uint8Array): void {
    this.hash = sha256(this.hash, data);
  }

  mixAgreement(own: KeyPair, theirs: Buffer): void {
    [this.chainingKey, this.key] = deriveTwoKeys(this.chainingKey, agree(own.privateKey, theirs));
    this.counter = 0;
  }

  seal(plaintext: Uint8Array): Buffer {
    const sealed = encrypt(this.key, this.counter++, this.hash, plaintext);
    this.mixHash(sealed);
    return sealed;
  }

  open(sealed: Buffer): Buffer {
    const plaintext = decrypt(this.key, this.counter++, this.hash, sealed);
    if (!plaintext) throw new Error('Forged handshake message');
    this.mixHash(sealed);
    return plaintext;
  }

  split(): [Buffer, Buffer] {
    return deriveTwoKeys(this.chainingKey, NOTHING);
  }
}

function afterFirstMessage(prologue: Uint8Array, message: Buffer): SymmetricState {
  const state = new SymmetricState();
  state.mixHash(prologue);
  state.mixHash(message.subarray(0, KEY_BYTES));
  state.mixHash(message.subarray(KEY_BYTES));
  return state;
}

function unlessForged<Result>(read: () => Result): Result | null {
  try {
    return read();
  } catch {
    return null;
  }
}

export interface Initiation {
  readonly first: Buffer;
  finish(second: Buffer, payload: Uint8Array): { received: Buffer; third: Buffer; keys: SessionKeys } | null;
}

export function initiate(own: OwnKeys, prologue: Uint8Array, firstPayload: Uint8Array): Initiation {
  const first = Buffer.concat([own.ephemeral.publicKey, firstPayload]);
  return {
    first,
    finish: (second, payload) =>
      unlessForged(() => {
        const state = afterFirstMessage(prologue, first);
        const theirEphemeral = second.subarray(0, KEY_BYTES);
        state.mixHash(theirEphemeral);
        state.mixAgreement(own.ephemeral, theirEphemeral);
        const peerKey = state.open(second.subarray(KEY_BYTES, KEY_BYTES + SEALED_KEY_BYTES));
        state.mixAgreement(own.ephemeral, peerKey);
        const received = state.open(second.subarray(KEY_BYTES + SEALED_KEY_BYTES));

        const sealedKey = state.seal(own.fixed.publicKey);
        state.mixAgreement(own.fixed, theirEphemeral);
        const third = Buffer.concat([sealedKey, state.seal(payload)]);
        const [sendKey, receiveKey] = state.split();
        return { received, third, keys: { sendKey, receiveKey, peerKey } };
      }),
  };
}

export interface Response {
  readonly second: Buffer;
  finish(third: Buffer): { received: Buffer; keys: SessionKeys } | null;
}

export function respond(own: OwnKeys, prologue: Uint8Array, first: Buffer, payload: Uint8Array): Response | null {
  return unlessForged(() => {
    const answered = afterFirstMessage(prologue, first);
    const theirEphemeral = first.subarray(0, KEY_BYTES);
    answered.mixHash(own.ephemeral.publicKey);
    answered.mixAgreement(own.ephemeral, theirEphemeral);
    const sealedKey = answered.seal(own.fixed.publicKey);
    answered.mixAgreement(own.fixed, theirEphemeral);
    return {
      second: Buffer.concat([own.ephemeral.publicKey, sealedKey, answered.seal(payload)]),
      finish: (third) =>
        unlessForged(() => {
          const state = answered.copy();
          const peerKey = state.open(third.subarray(0, SEALED_KEY_BYTES));
          state.mixAgreement(own.ephemeral, peerKey);
          const received = state.open(third.subarray(SEALED_KEY_BYTES));
          const [receiveKey, sendKey] = state.split();
          return { received, keys: { sendKey, receiveKey, peerKey } };
        }),
    };
  });
}
