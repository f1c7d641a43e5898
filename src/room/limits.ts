export const MAX_NAME_LENGTH = 20;
export const MAX_ROOM_NAME_LENGTH = 32;
export const MAX_CHAT_LENGTH = 300;
export const MAX_SEATS = 8;
export const MAX_MEMBERS = 64;
/** Links that have not been let in yet, knocking or not. */
export const MAX_CALLERS = 64;
export const MAX_KNOCKS = 8;
/** How many past members the host remembers, to know them if they come back. */
export const MAX_VISITORS = 1024;
/** How many lines a member who was cut off can catch up on. */
export const CHAT_HISTORY = 100;

/** Past this a request is refused. */
export const REQUEST_RATE = { burst: 30, perSecond: 2 } as const;
/** Past this the member is put out. A player's part in the game does not count. */
export const FLOOD_RATE = { burst: 300, perSecond: 20 } as const;

/** How long a silent member stays, unless a game holds their seat. */
export const SILENT_MEMBER_MS = 10_000;
/** How long a guest with no game at stake waits for a host that does not answer. */
export const SILENT_HOST_MS = 10_000;
/** How long an unconfirmed result shields a player from removal. A silent one has been dropped by then. */
export const RESULT_DELIVERY_MS = 15_000;
