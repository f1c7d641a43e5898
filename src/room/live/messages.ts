import { deflateRawSync, inflateRawSync } from 'node:zlib';
import * as v from 'valibot';
import { cleanedText } from '../../protocol/schemas.ts';
import { MAX_NAME_LENGTH, MAX_SEATS } from '../limits.ts';
import { token, whole } from '../messages.ts';

const MAX_WORLD_BYTES = 256 * 1024;

export const namesSchema = v.pipe(v.array(cleanedText(MAX_NAME_LENGTH)), v.maxLength(MAX_SEATS));
const frameFields = { round: token, beat: v.pipe(v.number(), v.safeInteger()), world: v.instance(Uint8Array) };

export const liveHostSchema = v.variant('type', [
  /** `heard` is the number of this guest's last input that the world includes. */
  v.object({ type: v.literal('frame'), ...frameFields, heard: whole }),
  v.object({ type: v.literal('end'), ...frameFields, names: namesSchema }),
]);

export const liveGuestSchema = v.object({ round: token, number: whole, input: v.unknown() });

export type LiveHostMessage = v.InferOutput<typeof liveHostSchema>;
export type LiveGuestMessage = v.InferOutput<typeof liveGuestSchema>;

/** Deflated, a whole world fits one datagram. So no frame depends on another, and any one serves a late joiner. */
export function packWorld(world: unknown): Uint8Array<ArrayBuffer> {
  return deflateRawSync(JSON.stringify(world));
}

/** Null unless the bytes hold such a world. */
export function unpackWorld<World>(schema: v.GenericSchema<unknown, World>, bytes: Uint8Array): World | null {
  try {
    const text = inflateRawSync(bytes, { maxOutputLength: MAX_WORLD_BYTES }).toString();
    return v.parse(schema, JSON.parse(text), { abortEarly: true });
  } catch {
    return null;
  }
}
