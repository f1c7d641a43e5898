import { setTimeout as sleep } from 'node:timers/promises';
import { isArcadeGame } from '../../arcade/names.ts';
import type { Closure, RoomNotice, RoomView } from '../../room/view.ts';
import { hasNoInput, type LineProgram, printer, runLines } from './console.ts';
import { forScripts } from './reports.ts';

/** What line mode does alike for a session of any game. */

/** When the input ends before the room has answered, how long its answer is still awaited. */
const ANSWER_PATIENCE_MS = 12_000;

interface Watched<View> {
  view(): View;
  subscribe(listener: () => void): () => void;
}

export function until<View>(watched: Watched<View>, holds: (view: View) => boolean): Promise<void> {
  return new Promise((resolve) => {
    const check = (): void => {
      if (!holds(watched.view())) return;
      stop();
      resolve();
    };
    const stop = watched.subscribe(check);
    check();
  });
}

/** Whether the room plays an arcade game, whose own session is to join it instead. */
export function leadsToArcade(closure: Closure | null | undefined): boolean {
  return closure?.reason === 'other-game' && isArcadeGame(closure.game);
}

const isClosure = (event: { readonly event: string }): event is RoomNotice & { event: 'closed' } =>
  event.event === 'closed';

export function printEvents<Event extends { readonly event: string }>(
  session: { onEvent(listener: (event: Event) => void): unknown },
  json: boolean,
  describe: (event: Event) => string,
): void {
  const print = printer(json);
  session.onEvent((event) => {
    // In words, a refusal at the door is printed once, as the command's own failure.
    if (isClosure(event) && (leadsToArcade(event) || (!json && event.reason !== 'host-left'))) return;
    const words = describe(event);
    print(forScripts(event, words), words);
  });
}

export interface SessionLines extends Pick<LineProgram, 'read' | 'drain'> {
  /** A spectator or a house player needs no input, and goes on when it ends. */
  readonly unattended?: boolean;
}

/** Feeds a session its lines, then closes it. Says why if its room closed first. `drain` is for one with no room. */
export async function runSessionLines(
  session: Watched<{ readonly room: RoomView | null }> & { close(): Promise<void> },
  { read, drain = () => Promise.resolve(), unattended }: SessionLines,
): Promise<Closure | null> {
  const answered = (): Promise<void> =>
    Promise.race([
      until(session, ({ room }) => room?.status !== 'searching' && room?.status !== 'connecting'),
      sleep(ANSWER_PATIENCE_MS, undefined, { ref: false }),
    ]);
  const drainInRoom = unattended || hasNoInput() ? undefined : answered;
  await runLines({
    read,
    drain: session.view().room ? drainInRoom : drain,
    ended: until(session, ({ room }) => room?.status === 'closed'),
    handsOver: () => leadsToArcade(session.view().room?.closure),
  }).finally(() => session.close());
  const closure = session.view().room?.closure ?? null;
  return closure?.reason === 'left' ? null : closure;
}
