export const MAX_PEOPLE = 200;
export const MAX_PEOPLE_PER_HOST = 64;
/** In code points. The longest line still fits one datagram. */
export const MAX_LINE_LENGTH = 200;
/** How many of a person's lines someone who was cut off can catch up on. */
export const POST_HISTORY = 32;
export const CHALLENGE_MS = 60_000;

/** Chat, whispers and challenges together. Past this your own program refuses. */
export const SPEAKING_RATE = { burst: 8, perSecond: 1 } as const;
/** Past this a modified program's words are dropped. The burst leaves room to catch up after an outage. */
export const HEARING_RATE = { burst: 2 * POST_HISTORY, perSecond: 1.5 } as const;
/** Keys are free to make, so there is a limit for each machine too, and one for the whole lobby. */
export const HOST_HEARING_RATE = { burst: 200, perSecond: 5 } as const;
export const LOBBY_HEARING_RATE = { burst: 1000, perSecond: 50 } as const;
/** From one person to another. Past this they are declined unseen. */
export const CHALLENGE_RATE = { burst: 3, perSecond: 1 / 20 } as const;
