/** X25519, ChaCha20-Poly1305 and SHA-256 from node:crypto, in the shapes that Noise asks for. */
import {
  createCipheriv,
  createDecipheriv,
  createHash,
  createHmac,
  createPrivateKey,
  createPublicKey,
  diffieHellman,
  type KeyObject,
  randomBytes,
  randomInt,
} from 'node:crypto';

export const KEY_BYTES = 32;
export const TAG_BYTES = 16;
const CIPHER = 'chacha20-poly1305';
const CIPHER_OPTIONS = { authTagLength: TAG_BYTES };

export interface KeyPair {
  readonly privateKey: KeyObject;
  readonly publicKey: Buffer;
}

// Keys go in and out as JWK, which OpenSSL handles some ten times faster than DER.
const jwk = (key: { x: string; d?: string }) =>
  ({ format: 'jwk', key: { kty: 'OKP', crv: 'X25519', ...key } }) as const;
const BASE_POINT = Buffer.alloc(KEY_BYTES).fill(9, 0, 1);

export function keyPairFrom(secret: Uint8Array): KeyPair {
  const privateKey = createPrivateKey(jwk({ d: Buffer.from(secret).toString('base64url'), x: '' }));
  return { privateKey, publicKey: agree(privateKey, BASE_POINT) };
}

export const newKeyPair = (): KeyPair => keyPairFrom(randomBytes(KEY_BYTES));

/** Never 0, which stands for "none" on the wire. */
export const randomId = (): number => randomInt(1, 2 ** 32);

/** Throws for a public key of low order. */
export function agree(privateKey: KeyObject, publicKey: Buffer): Buffer {
  return diffieHellman({ privateKey, publicKey: createPublicKey(jwk({ x: publicKey.toString('base64url') })) });
}

export const sha256 = (...parts: Uint8Array[]): Buffer => createHash('sha256').update(Buffer.concat(parts)).digest();

export function deriveTwoKeys(chainingKey: Buffer, material: Uint8Array): [Buffer, Buffer] {
  const hmac = (key: Buffer, data: Uint8Array): Buffer => createHmac('sha256', key).update(data).digest();
  const extracted = hmac(chainingKey, material);
  const first = hmac(extracted, Buffer.of(1));
  return [first, hmac(extracted, Buffer.concat([first, Buffer.of(2)]))];
}

const nonce = Buffer.alloc(12);

function nonceFor(counter: number): Buffer {
  nonce.writeUIntLE(counter, 4, 6);
  return nonce;
}

export function encrypt(key: Buffer, counter: number, associated: Uint8Array, plaintext: Uint8Array): Buffer {
  const cipher = createCipheriv(CIPHER, key, nonceFor(counter), CIPHER_OPTIONS);
  if (associated.length > 0) cipher.setAAD(associated, { plaintextLength: plaintext.length });
  return Buffer.concat([cipher.update(plaintext), cipher.final(), cipher.getAuthTag()]);
}

/** Null for anything that `encrypt` did not make from the same key, counter and associated data. */
export function decrypt(key: Buffer, counter: number, associated: Uint8Array, sealed: Buffer): Buffer | null {
  const length = sealed.length - TAG_BYTES;
  if (length < 0) return null;
  const decipher = createDecipheriv(CIPHER, key, nonceFor(counter), CIPHER_OPTIONS);
  if (associated.length > 0) decipher.setAAD(associated, { plaintextLength: length });
  decipher.setAuthTag(sealed.subarray(length));
  const plaintext = decipher.update(sealed.subarray(0, length));
  try {
    decipher.final();
    return plaintext;
  } catch {
    return null;
  }
}
