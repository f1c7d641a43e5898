import type { Cancel, Network, Socket } from '../protocol/api.ts';
import { AMPLIFICATION_LIMIT, FrameType, writeFrame } from '../protocol/frame.ts';
import { DISCOVERY_PORT, SEARCH_PORTS } from '../protocol/ports.ts';
import { repeat } from '../protocol/timers.ts';
import { broadcast, listen } from './broadcast.ts';
import { asksFor, MDNS_SERVICE, tagOf, UNASKED, writeDescription } from './messages.ts';
import type { RoomDescription } from './room.ts';

const OPENING_GAPS_MS = [15, 35, 70, 130, 250];
const CHANGE_GAPS_MS = [40, 120];
/** Changes that come together are announced together. */
const CHANGE_DELAY_MS = 30;
const STOP_COPIES = 3;

export interface Advertisement {
  /** Call it whenever `describe` may give something new. It costs nothing when nothing changed. */
  changed(): void;
  /** Tells a search on that machine where the room is now, for networks that block broadcast. */
  announceTo(host: string): void;
  /** Call it before closing the socket, which it leaves open. */
  stop(): void;
}

/** Answers from the room's own socket, so that an answer's source is the address to join. */
export function advertise(network: Network, socket: Socket, describe: () => RoomDescription): Advertisement {
  const { clock } = network;
  const tag = tagOf(describe().id);
  const response = (token: number): Buffer => writeFrame(FrameType.hostResponse, token, writeDescription(describe()));
  let announced = response(UNASKED);
  const announce = (gapsMs: number[]): Cancel =>
    repeat(clock, gapsMs, null, () => broadcast(network, socket, announced));

  const stopListening = listen(network, socket, (frame, from) => {
    if (frame.type !== FrameType.hostRequest || !asksFor(tag, frame)) return;
    const answer = response(frame.id);
    if (answer.length <= AMPLIFICATION_LIMIT * frame.datagram.length) socket.send(answer, from);
  });
  const unpublish = network.mdns.publish(MDNS_SERVICE, socket.port);
  let stopAnnouncing = announce(OPENING_GAPS_MS);
  let cancelCheck: Cancel | null = null;
  let stopped = false;
  let turn = 0;

  return {
    changed() {
      if (stopped) return;
      cancelCheck ??= clock.after(CHANGE_DELAY_MS, () => {
        cancelCheck = null;
        const current = response(UNASKED);
        if (current.equals(announced)) return;
        announced = current;
        stopAnnouncing();
        stopAnnouncing = announce(CHANGE_GAPS_MS);
      });
    },
    announceTo(host) {
      if (stopped) return;
      // Only one program hears unicast to the shared port, so the searches' own ports take turns too.
      const own = SEARCH_PORTS.filter((_, index) => index === 0 || index === turn % SEARCH_PORTS.length);
      turn++;
      for (const port of [DISCOVERY_PORT, ...own]) socket.send(response(UNASKED), { host, port });
    },
    stop() {
      if (stopped) return;
      stopped = true;
      for (const cancel of [stopListening, unpublish, stopAnnouncing, cancelCheck]) cancel?.();
      for (let copy = 0; copy < STOP_COPIES; copy++) broadcast(network, socket, writeFrame(FrameType.hostStop, tag));
    },
  };
}
