import * as v from 'valibot';
import { decodeCbor, encodeCbor } from '../protocol/cbor.ts';
import {
  type Frame,
  FrameType,
  HEADER_BYTES,
  MAX_DATAGRAM_BYTES,
  PROTOCOL_VERSION,
  writeFrame,
} from '../protocol/frame.ts';
import { sha256 } from '../protocol/primitives.ts';
import { cleanedText } from '../protocol/schemas.ts';
import { MAX_NICKNAME, MAX_ROOM_NAME, type RoomDescription } from './room.ts';

export const MDNS_SERVICE = 'lan-gomoku';
/** A request is padded to this, so that the longest description stays within the amplification limit. */
export const REQUEST_BYTES = 256;
export const ANY_ROOM = 0;
/** The token of a response that nobody asked for. */
export const UNASKED = 0;

const TAG_BYTES = 4;
const TAGS_AT = TAG_BYTES + 2;
const MOST_TAGS = Math.floor((MAX_DATAGRAM_BYTES - HEADER_BYTES - TAGS_AT) / TAG_BYTES);

/** A room's id in four bytes. */
export const tagOf = (roomId: string): number => sha256(Buffer.from(roomId)).readUInt32BE();

/** Asks the room tagged `wanted`, or any room, to answer, unless its tag is among `known`. */
export function hostRequest(token: number, wanted: number, known: readonly number[] = []): Buffer {
  const tags = known.slice(0, MOST_TAGS);
  const body = Buffer.alloc(Math.max(REQUEST_BYTES - HEADER_BYTES, TAGS_AT + tags.length * TAG_BYTES));
  let at = body.writeUInt16BE(tags.length, body.writeUInt32BE(wanted));
  for (const tag of tags) at = body.writeUInt32BE(tag, at);
  return writeFrame(FrameType.hostRequest, token, body);
}

/** Another version's request is always answered, so that its user learns why the room cannot be joined. */
export function asksFor(tag: number, { version, body }: Frame): boolean {
  if (version !== PROTOCOL_VERSION) return true;
  if (body.length < TAGS_AT || ![ANY_ROOM, tag].includes(body.readUInt32BE())) return false;
  const end = Math.min(body.length, TAGS_AT + body.readUInt16BE(TAG_BYTES) * TAG_BYTES);
  for (let at = TAGS_AT; at + TAG_BYTES <= end; at += TAG_BYTES) if (body.readUInt32BE(at) === tag) return false;
  return true;
}

export const RoomId = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));
const Count = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(999));
export const Word = v.pipe(v.string(), v.regex(/^[a-z][\w-]{0,15}$/i));

export const Details = v.pipe(
  v.record(Word, v.union([cleanedText(24), v.pipe(v.number(), v.finite())])),
  v.maxEntries(8),
);

const Description = v.object({
  id: RoomId,
  name: cleanedText(MAX_ROOM_NAME),
  host: cleanedText(MAX_NICKNAME),
  game: Word,
  details: Details,
  state: v.picklist(['waiting', 'playing']),
  private: v.boolean(),
  players: Count,
  seats: Count,
  watchers: Count,
});

/** What every version promises to send. */
const Identity = v.pick(Description, ['id', 'name', 'host']);
const UNKNOWN = { game: '', details: {}, state: 'waiting', private: false, players: 0, seats: 0, watchers: 0 } as const;

export const writeDescription = (room: RoomDescription): Uint8Array => encodeCbor(v.parse(Description, room));

export function readDescription({ version, body }: Frame): RoomDescription | null {
  const result = v.safeParse(version === PROTOCOL_VERSION ? Description : Identity, decodeCbor(body));
  return result.success ? { ...UNKNOWN, ...result.output } : null;
}
