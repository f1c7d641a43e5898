import type { Address } from './api.ts';

export const PROTOCOL_VERSION = 1;
export const MAX_DATAGRAM_BYTES = 1199;
/** What an address that has not proved itself may be sent, for each byte that came from it. */
export const AMPLIFICATION_LIMIT = 3;

const MAGIC = 0x474d;
/** Magic, version, type and id. Every version of the protocol starts its frames this way. */
export const HEADER_BYTES = 8;

export const FrameType = {
  hello: 1,
  welcome: 2,
  confirm: 3,
  data: 4,
  unknownSession: 5,
  otherVersion: 6,
  hostRequest: 16,
  hostResponse: 17,
  hostStop: 18,
  lobbyBeacon: 32,
} as const;

export interface Frame {
  readonly version: number;
  readonly type: number;
  /** A session id, or a token that the answer repeats. */
  readonly id: number;
  readonly body: Buffer;
  readonly datagram: Buffer;
}

export type Transmit = (datagram: Uint8Array, to: Address) => void;

export function writeFrame(type: number, id: number, ...body: readonly Uint8Array[]): Buffer {
  const header = Buffer.allocUnsafe(HEADER_BYTES);
  header.writeUInt16BE(MAGIC, 0);
  header.writeUInt8(PROTOCOL_VERSION, 2);
  header.writeUInt8(type, 3);
  header.writeUInt32BE(id, 4);
  return Buffer.concat([header, ...body]);
}

export function readFrame(bytes: Uint8Array): Frame | null {
  if (bytes.length < HEADER_BYTES || bytes.length > MAX_DATAGRAM_BYTES) return null;
  const datagram = Buffer.isBuffer(bytes) ? bytes : Buffer.from(bytes);
  if (datagram.readUInt16BE(0) !== MAGIC) return null;
  return {
    version: datagram.readUInt8(2),
    type: datagram.readUInt8(3),
    id: datagram.readUInt32BE(4),
    body: datagram.subarray(HEADER_BYTES),
    datagram,
  };
}
