/** What one peer, or a crowd of strangers, can make an endpoint hold or do. docs/protocol.md lists these. */

export const MAX_MESSAGE_BYTES = 512 * 1024;
export const MAX_LATEST_BYTES = 32 * 1024;
/** For each direction of a link. */
export const MAX_QUEUED_BYTES = 2 * 1024 * 1024;
export const MAX_QUEUED_CHUNKS = 8192;
/** Chunks on their way at once. A receipt has one bit for each. */
export const WINDOW = 32;

/** Frames and messages together. Past this a link stops reading, and its peer has to repeat itself. */
export const INTAKE = { perSecond: 2000, burst: 4000 } as const;

export const MAX_LINKS = 256;
export const MAX_LINKS_PER_HOST = 128;
export const MAX_HALF_OPEN = 256;
export const HANDSHAKES = { perSecond: 200, burst: 256 } as const;
export const HANDSHAKES_PER_HOST = { perSecond: 30, burst: 128 } as const;
