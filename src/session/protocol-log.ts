import { appendFileSync } from 'node:fs';
import { PROTOCOL_VERSION } from '../protocol/frame.ts';
import { writeError } from '../records/save.ts';
import type { RoomView } from '../room/view.ts';

export interface Logged {
  view(): { readonly room?: RoomView | null; readonly log: unknown };
  subscribe(listener: () => void): () => void;
  onEvent(listener: (event: { readonly event: string }) => void): () => void;
}

/** Left out of the log: what people said to each other, and errors' inner causes. */
const PRIVATE_FIELDS = ['text', 'cause'];

/**
 * Opens a file for a bug report, or throws. The result writes a session's events to it, and its links' state.
 * Secrets and keys never reach an event, so none can reach the log.
 */
export function openProtocolLog(path: string | undefined): <Session extends Logged>(session: Session) => Session {
  if (path === undefined) return (session) => session;
  const write = (entry: object): void => {
    const line = JSON.stringify({ time: new Date(), ...entry }, (key, value: unknown) =>
      PRIVATE_FIELDS.includes(key) ? undefined : value,
    );
    appendFileSync(path, `${line}\n`);
  };
  try {
    write({ event: 'log', protocol: PROTOCOL_VERSION, node: process.version, platform: process.platform });
  } catch (error) {
    throw writeError(error, path);
  }
  const tryToWrite = (entry: object): void => {
    try {
      write(entry);
    } catch {
      // A log that cannot be written must not stop the game.
    }
  };
  return (session) => {
    let logged = '';
    session.onEvent(tryToWrite);
    session.subscribe(() => {
      const { room } = session.view();
      if (!room) return;
      const links = describeLinks(room);
      if (JSON.stringify(links) !== logged) tryToWrite({ event: 'links', ...links });
      logged = JSON.stringify(links);
    });
    return session;
  };
}

function describeLinks(room: RoomView): object {
  const rounded = (link: RoomView['link']): object | null =>
    link && { ...link, roundTripMs: Math.round(link.roundTripMs), loss: Number(link.loss.toFixed(2)) };
  const members = room.members.flatMap(({ name, link }) => (link ? [{ name, ...rounded(link) }] : []));
  return room.hosting ? { members } : { status: room.status, host: rounded(room.link) };
}
