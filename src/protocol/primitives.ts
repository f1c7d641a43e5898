/** X25519, ChaCha20-Poly1305 and SHA-256 from node:crypto, in the shapes that Noise asks for. */
import {
  createCipheriv,
  createDecipheriv,
  createHash,
  createHmac,
  createPrivateKey,
  createPublicKey,
  diffieHellman,
  generateKeyPairSync,
  type KeyObject,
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

/** What goes before a raw X25519 private key to make it PKCS #8 (RFC 8410). */
const PKCS8_PREFIX = Buffer.from('302e020100300506032b656e04220420', 'hex');
const BASE_POINT = Buffer.alloc(KEY_BYTES).fill(9, 0, 1);

const pairOf = (privateKey: KeyObject): KeyPair => ({ privateKey, publicKey: agree(privateKey, BASE_POINT) });

export const keyPairFrom = (secret: Uint8Array): KeyPair =>
  pairOf(createPrivateKey({ key: Buffer.concat([PKCS8_PREFIX, secret]), format: 'der', type: 'pkcs8' }));

export const newKeyPair = (): KeyPair => pairOf(generateKeyPairSync('x25519').privateKey);

/** By way of JWK, which Node reads many times faster than DER. */
export const importPublicKey = (crv: 'X25519' | 'Ed25519', raw: Buffer): KeyObject =>
  createPublicKey({ format: 'jwk', key: { kty: 'OKP', crv, x: raw.toString('base64url') } });

/** Never 0, which stands for "none" on the wire. */
export const randomId = (): number => randomInt(1, 2 ** 32);

/** Throws for a public key of low order. */
export function agree(privateKey: KeyObject, publicKey: Buffer): Buffer {
  return diffieHellman({ privateKey, publicKey: importPublicKey('X25519', publicKey) });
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
