import * as v from 'valibot';
import type { Cancel, Clock, Link } from '../protocol/api.ts';
import { RateLimit } from '../protocol/rate-limit.ts';
import { FLOOD_RATE, REQUEST_RATE, SILENT_MEMBER_MS } from './limits.ts';
import { type GuestMessage, guestMessageSchema, type HostMessage } from './messages.ts';

export interface ConnectionHandlers {
  /** Null for anything that is not a guest's message. */
  message(message: GuestMessage | null): void;
  presence(present: boolean): void;
  /** The guest has closed the link, or has been silent for long. */
  lost(closed: boolean): void;
}

/** The host's end of one guest's link, with its limits. */
export class Connection {
  readonly link: Link;
  readonly floodLimit = new RateLimit(FLOOD_RATE.perSecond, FLOOD_RATE.burst);
  readonly requestLimit = new RateLimit(REQUEST_RATE.perSecond, REQUEST_RATE.burst);
  /** Passed from the door to the room when the guest is let in. */
  handlers: ConnectionHandlers;
  private readonly clock: Clock;
  private cancelWait: Cancel | null = null;

  constructor(link: Link, clock: Clock, handlers: ConnectionHandlers) {
    this.link = link;
    this.handlers = handlers;
    this.clock = clock;
  }

  listen(): void {
    this.link.listen({
      message: (value) => {
        const parsed = v.safeParse(guestMessageSchema, value, { abortEarly: true });
        this.handlers.message(parsed.success ? parsed.output : null);
      },
      presence: (present) => {
        if (present) this.stopWaiting();
        else this.startWaiting();
        this.handlers.presence(present);
      },
      closed: () => this.handlers.lost(true),
    });
  }

  /** Gives the guest a while to speak, after which they count as lost. */
  startWaiting(): void {
    this.stopWaiting();
    this.cancelWait = this.clock.after(SILENT_MEMBER_MS, () => this.handlers.lost(false));
  }

  stopWaiting(): void {
    this.cancelWait?.();
    this.cancelWait = null;
  }

  send(message: HostMessage, pace?: 'urgent' | 'relaxed'): void {
    this.link.send(message, pace);
  }

  close(lastWord?: HostMessage): void {
    this.stopWaiting();
    if (lastWord) this.send(lastWord);
    this.link.close();
  }
}
