import { generateKeyPairSync, type KeyObject, sign, verify } from 'node:crypto';
import * as v from 'valibot';
import { decodeCbor, encodeCbor } from '../../protocol/cbor.ts';
import { type Frame, FrameType, writeFrame } from '../../protocol/frame.ts';
import { importPublicKey, KEY_BYTES } from '../../protocol/primitives.ts';
import { cleanedText } from '../../protocol/schemas.ts';
import { MAX_NAME_LENGTH } from '../limits.ts';
import { MAX_LINE_LENGTH } from './limits.ts';

const SIGNATURE_BYTES = 64;

export const Serial = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(0xffff_ffff));
const Key = v.pipe(
  v.instance(Uint8Array),
  v.length(KEY_BYTES),
  v.transform((bytes) => Buffer.from(bytes).toString('hex')),
);

/** The lobby's one public message: who someone is, with a question, an answer or a line of chat at times. */
const Beacon = v.object({
  id: Key,
  link: Key,
  serial: Serial,
  name: cleanedText(MAX_NAME_LENGTH),
  state: v.picklist(['idle', 'playing', 'gone']),
  /** Lines are numbered from 0. A newcomer starts at `recent`, and `posts` is the next number. */
  posts: Serial,
  recent: Serial,
  ask: v.optional(Serial),
  echo: v.optional(Serial),
  want: v.optional(Serial),
  post: v.optional(v.tuple([Serial, cleanedText(MAX_LINE_LENGTH)])),
});
export type Beacon = v.InferOutput<typeof Beacon>;
export type Extras = Pick<Beacon, 'ask' | 'echo' | 'want' | 'post'>;

/** An Ed25519 key for one visit to the lobby, so that nobody can speak in this person's name. */
export class Signer {
  readonly id: string;
  private readonly privateKey: KeyObject;
  private serial = 0;

  constructor() {
    const { privateKey, publicKey } = generateKeyPairSync('ed25519');
    this.privateKey = privateKey;
    this.id = publicKey.export({ format: 'der', type: 'spki' }).subarray(-KEY_BYTES).toString('hex');
  }

  write(beacon: Omit<Beacon, 'id' | 'serial'>): Buffer {
    const keys = { id: Buffer.from(this.id, 'hex'), link: Buffer.from(beacon.link, 'hex') };
    const body = encodeCbor({ ...beacon, ...keys, serial: this.serial++ });
    return writeFrame(FrameType.lobbyBeacon, 0, sign(null, body, this.privateKey), body);
  }
}

/** The signature is left to `isAuthentic`, which costs far more and is not needed for a duplicate. */
export function readBeacon({ body }: Frame): Beacon | null {
  const result = v.safeParse(Beacon, decodeCbor(body.subarray(SIGNATURE_BYTES)));
  return result.success ? result.output : null;
}

export function isAuthentic({ body }: Frame, { id }: Beacon): boolean {
  const key = importPublicKey('Ed25519', Buffer.from(id, 'hex'));
  return verify(null, body.subarray(SIGNATURE_BYTES), key, body.subarray(0, SIGNATURE_BYTES));
}
