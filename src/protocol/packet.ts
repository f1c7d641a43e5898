/** What a DATA frame holds once it is decrypted. docs/protocol.md has the layout. */

export const ChunkKind = { part: 0, end: 1, latest: 2 } as const;

export interface Chunk {
  readonly kind: number;
  readonly sequence: number;
  readonly bytes: Uint8Array;
}

/** Every chunk before `next` has arrived, and so has chunk `next + 1 + i` for each bit `i` of `beyond`. */
export interface Receipt {
  readonly next: number;
  readonly beyond: number;
}

/** Lets the peer measure the path: the newest frame heard, how long ago that was, and the share lost. */
export interface Echo {
  readonly counter: number;
  readonly heldMs: number;
  readonly loss: number;
}

export interface Signals {
  readonly wantsAnswer?: boolean;
  readonly closing?: boolean;
  readonly challenge?: number | undefined;
  readonly response?: number | undefined;
}

export interface Packet {
  readonly signals: Signals;
  readonly receipt: Receipt;
  readonly echo: Echo;
  readonly chunks: readonly Chunk[];
}

const Flag = { wantsAnswer: 1, closing: 2, challenge: 4, response: 8 } as const;
const FIXED_BYTES = 14;
const TOKEN_BYTES = 4;
const CHUNK_HEADER_BYTES = 7;
const HELD_STEPS_PER_MS = 16;
const HELD_TOO_LONG = 0xffff;

export const MAX_CHUNK_BYTES = 1024;
/** What is left for chunks in the fullest frame, a CONFIRM with both tokens. */
export const CHUNK_ROOM = 1080;
export const sizeOf = (chunk: Chunk): number => CHUNK_HEADER_BYTES + chunk.bytes.length;

export function writePacket({ signals, receipt, echo, chunks }: Packet): Buffer {
  const packet = Buffer.allocUnsafe(chunks.reduce((sum, chunk) => sum + sizeOf(chunk), FIXED_BYTES + 2 * TOKEN_BYTES));
  let at = packet.writeUInt8(
    (signals.wantsAnswer ? Flag.wantsAnswer : 0) |
      (signals.closing ? Flag.closing : 0) |
      (signals.challenge === undefined ? 0 : Flag.challenge) |
      (signals.response === undefined ? 0 : Flag.response),
  );
  at = packet.writeUInt32BE(receipt.next, at);
  at = packet.writeUInt32BE(receipt.beyond, at);
  at = packet.writeUInt16BE(echo.counter & 0xffff, at);
  at = packet.writeUInt16BE(Math.min(HELD_TOO_LONG, Math.floor(echo.heldMs * HELD_STEPS_PER_MS)), at);
  at = packet.writeUInt8(Math.round(echo.loss * 255), at);
  if (signals.challenge !== undefined) at = packet.writeUInt32BE(signals.challenge, at);
  if (signals.response !== undefined) at = packet.writeUInt32BE(signals.response, at);
  for (const { kind, sequence, bytes } of chunks) {
    at = packet.writeUInt8(kind, at);
    at = packet.writeUInt32BE(sequence, at);
    at = packet.writeUInt16BE(bytes.length, at);
    packet.set(bytes, at);
    at += bytes.length;
  }
  return packet.subarray(0, at);
}

export function readPacket(packet: Buffer): Packet | null {
  const flags = packet[0] ?? 0;
  const responseAt = FIXED_BYTES + (flags & Flag.challenge ? TOKEN_BYTES : 0);
  let at = responseAt + (flags & Flag.response ? TOKEN_BYTES : 0);
  const chunks: Chunk[] = [];
  while (at + CHUNK_HEADER_BYTES <= packet.length) {
    const start = at + CHUNK_HEADER_BYTES;
    const end = start + packet.readUInt16BE(at + 5);
    const kind = packet.readUInt8(at);
    if (kind > ChunkKind.latest) return null;
    chunks.push({ kind, sequence: packet.readUInt32BE(at + 1), bytes: packet.subarray(start, end) });
    at = end;
  }
  if (at !== packet.length) return null;
  const held = packet.readUInt16BE(11);
  return {
    signals: {
      wantsAnswer: (flags & Flag.wantsAnswer) !== 0,
      closing: (flags & Flag.closing) !== 0,
      challenge: flags & Flag.challenge ? packet.readUInt32BE(FIXED_BYTES) : undefined,
      response: flags & Flag.response ? packet.readUInt32BE(responseAt) : undefined,
    },
    receipt: { next: packet.readUInt32BE(1), beyond: packet.readUInt32BE(5) },
    echo: {
      counter: packet.readUInt16BE(9),
      heldMs: held === HELD_TOO_LONG ? Number.POSITIVE_INFINITY : held / HELD_STEPS_PER_MS,
      loss: packet.readUInt8(13) / 255,
    },
    chunks,
  };
}
